import { bringIntoView } from "@tartaria/element-kit";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./playback.css";

interface TheatreProps {
  /** Each new value brings the stage back into sight: it has something new that must be seen. */
  readonly subject?: unknown;
  /** The stage, and then what goes beside it. */
  readonly children: ComponentChildren;
}

/** The frame of a game. On a small screen it scrolls until the whole stage is in sight. */
export function Theatre({ subject, children }: TheatreProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void scrollTo(0, 0), []);
  useEffect(() => bringIntoView(box.current?.firstElementChild), [subject]);
  useEffect(() => {
    // A board has no height until it has drawn itself, which it does before the next frame.
    requestAnimationFrame(() => {
      bringIntoView(box.current?.firstElementChild);
      // A game may open paused, or with a message under its stage.
      bringIntoView(box.current?.querySelector(".transport.paused:first-child, .message"));
    });
  }, []);
  return (
    <div ref={box} class="theatre">
      {children}
    </div>
  );
}
