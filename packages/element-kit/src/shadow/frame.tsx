import { type ComponentChildren, createContext, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { windowOf } from "../elements.js";

/** The height that an element aims for when the page gives it none. */
const USUAL_ROOM = 600;

/** The size of the frame that a component is in, as a text that changes whenever that does. */
export const FrameSize = createContext("");

/**
 * The outside of an element. It measures the room that the page gives, and tells the styles by
 * classes and by `--_room`. Container queries cannot: they would keep it from growing with its content.
 */
export function Frame({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<string>();
  useLayoutEffect(() => {
    const frame = box.current as HTMLElement;
    const measure = (): void => setSize(fit(frame));
    const view = windowOf(frame);
    let request = 0;
    // A change of size within the observer's own call would be reported to the page as an error.
    const observer = new view.ResizeObserver(() => {
      view.cancelAnimationFrame(request);
      request = view.requestAnimationFrame(measure);
    });
    measure();
    for (const part of frame.children) observer.observe(part);
    return () => {
      observer.disconnect();
      view.cancelAnimationFrame(request);
    };
  }, []);
  return (
    <div ref={box} class="frame">
      <div class="gauge" />
      <div class="content">
        {size && <FrameSize.Provider value={size}>{children}</FrameSize.Provider>}
      </div>
    </div>
  );
}

/** Tells the styles a frame's size, and returns it. */
function fit(frame: HTMLElement): string {
  const [gauge, content] = frame.children;
  const [width, room] = [frame.offsetWidth, gauge?.clientHeight || USUAL_ROOM];
  const shapes = {
    narrow: width <= 600,
    wide: width >= 900,
    short: room <= 602,
    low: room < 502,
    landscape: room <= 602 && width >= 1.2 * room,
    sideways: room < 420 && width >= 480,
  };
  frame.style.setProperty("--_room", `${room}px`);
  for (const [name, holds] of Object.entries(shapes)) frame.classList.toggle(name, holds);
  frame.classList.toggle("crowded", (content?.clientHeight ?? 0) > frame.clientHeight + 1);
  return `${width}x${room}`;
}
