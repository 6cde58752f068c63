import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./playback.css";

interface TheatreProps {
  readonly look?: string;
  /** The stage, and then what goes beside it. */
  readonly children: ComponentChildren;
}

/** The frame of a game. On a small screen it scrolls until the whole stage is in sight. */
export function Theatre({ look = "", children }: TheatreProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    box.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} class={`theatre ${look}`}>
      {children}
    </div>
  );
}
