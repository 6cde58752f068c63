import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Scrolls the page, and any list that holds an element, just far enough to show it. */
export function bringIntoView(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** A `ref` whose element is brought into view as it appears, and whenever `subject` changes. */
export function useInView<Shown extends Element>(subject: unknown): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useEffect(() => bringIntoView(ref.current), [subject]);
  return ref;
}

interface MessageProps {
  /** What it tells of. Each new value brings it into view, even if its words are the same. */
  readonly subject: unknown;
  readonly problem?: boolean;
  readonly children: ComponentChildren;
}

/** The answer to a press, set in the page. It scrolls into view, and screen readers speak it. */
export function Message({ subject, problem, children }: MessageProps): JSX.Element {
  const ref = useInView<HTMLDivElement>(subject);
  return (
    <div ref={ref} role="alert" class={problem ? "message fault" : "message"}>
      {children}
    </div>
  );
}
