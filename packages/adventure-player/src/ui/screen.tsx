import type { Localized } from "@tartaria/core";
import { IconButton, keepOutOfTheWay, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import type { Director } from "../director.js";
import type { Host } from "../element/host.js";
import { Viewport } from "./viewport.js";

/** A world that is being played, or the reason why it cannot be. With neither, it is being loaded. */
export interface Showing {
  readonly director?: Director;
  readonly problem?: Localized;
}

interface ScreenProps {
  readonly host: Host;
  readonly showing: Showing;
}

/** All that is in the element. */
export function Screen({ host, showing: { director, problem } }: ScreenProps): JSX.Element {
  const { say, language } = host;
  return (
    <div class="screen" lang={language.value}>
      {director && <Guarded director={director} />}
      {problem && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list is scrolled with the keys.
        <section class="problems" tabIndex={0}>
          <h1>{say({ en: "This world cannot be played", es: "No se puede jugar este mundo" })}</h1>
          <p role="alert">{say(problem)}</p>
        </section>
      )}
      {!director && !problem && <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>}
      <NoticeBoard host={host} />
    </div>
  );
}

function Guarded({ director }: { readonly director: Director }): JSX.Element | null {
  const [fault] = useErrorBoundary((error) => queueMicrotask(() => director.host.fail(error)));
  return fault ? null : <Viewport director={director} />;
}

function NoticeBoard({ host: { notices, say } }: { readonly host: Host }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const shown = notices.shown.value;
  useLayoutEffect(() => {
    if (!board.current?.parentElement || shown.length === 0) return undefined;
    return keepOutOfTheWay(board.current, board.current.parentElement);
  }, [shown]);
  return (
    <div ref={board} class="notices" aria-live="polite">
      {shown.map((notice) => (
        <div key={notice.text.en} class={notice.problem ? "notice problem" : "notice"}>
          <p>{say(notice.text)}</p>
          {notice.undo && (
            <button type="button" onClick={() => [notices.dismiss(notice), notice.undo?.()]}>
              {say({ en: "Undo", es: "Deshacer" })}
            </button>
          )}
          <IconButton
            shape={SIGNS.close}
            label={say({ en: "Close", es: "Cerrar" })}
            onClick={() => notices.dismiss(notice)}
          />
        </div>
      ))}
    </div>
  );
}
