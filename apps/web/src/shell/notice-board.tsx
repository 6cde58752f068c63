import { keepOutOfTheWay } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton, SIGNS } from "./icon.js";
import { say } from "./language.js";
import { dismiss, notices } from "./notices.js";

/** The notices, over the part of the screen where they hide least. */
export function NoticeBoard(): JSX.Element {
  const board = useRef<HTMLElement>(null);
  const shown = notices.value;
  useLayoutEffect(() => {
    if (!board.current || shown.length === 0) return undefined;
    return keepOutOfTheWay(board.current, document.documentElement);
  }, [shown]);
  return (
    <aside
      ref={board}
      class="notices"
      aria-live="polite"
      aria-label={say({ en: "Notices", es: "Avisos" })}
    >
      {shown.map((notice) => (
        <div key={notice.text.en} class={notice.problem ? "notice problem" : "notice"}>
          <p>{say(notice.text)}</p>
          {notice.action && (
            <button type="button" onClick={() => [dismiss(notice), notice.action?.run()]}>
              {say(notice.action.label)}
            </button>
          )}
          <IconButton
            shape={SIGNS.close}
            label={say({ en: "Close", es: "Cerrar" })}
            onClick={() => dismiss(notice)}
          />
        </div>
      ))}
    </aside>
  );
}
