import type { Localized } from "@tartaria/core";
import { LanguageContext, NoticeBoard } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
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
      <LanguageContext.Provider value={language.value}>
        {director && <Guarded director={director} />}
        {problem && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list is scrolled with the keys.
          <section class="problems" tabIndex={0}>
            <h1>
              {say({ en: "This world cannot be played", es: "No se puede jugar este mundo" })}
            </h1>
            <p role="alert">{say(problem)}</p>
          </section>
        )}
        {!director && !problem && <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>}
        <NoticeBoard of={host.notices} />
      </LanguageContext.Provider>
    </div>
  );
}

function Guarded({ director }: { readonly director: Director }): JSX.Element | null {
  const [fault] = useErrorBoundary((error) => queueMicrotask(() => director.host.fail(error)));
  return fault ? null : <Viewport director={director} />;
}
