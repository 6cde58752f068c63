import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../shell/language.js";
import "./playback.css";

/** The words for one event. */
export interface Told {
  readonly heading?: string;
  readonly lines: readonly string[];
  /** Sets the event off from ordinary ones. */
  readonly tone?: "good" | "bad";
}

const MOST_SHOWN = 300;

/** What has been told so far, with the newest in sight. */
export function Narration({ told }: { readonly told: readonly Told[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // An element beside it, such as the score sheet, is drawn a moment later and may take some of its room.
    queueMicrotask(() => box.current?.scrollTo(0, box.current.scrollHeight));
  }, [told.length]);
  const first = Math.max(0, told.length - MOST_SHOWN);
  return (
    <div
      ref={box}
      class="narration panel"
      role="log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
      tabIndex={0}
      aria-label={say({ en: "Narration", es: "Narración" })}
    >
      {told.slice(first).map(
        ({ heading, lines, tone }, index) =>
          (heading || lines.length > 0) && (
            <div key={first + index} class={tone}>
              {heading && <h2>{heading}</h2>}
              {lines.map((line, row) => (
                <p key={row}>{line}</p>
              ))}
            </div>
          ),
      )}
    </div>
  );
}
