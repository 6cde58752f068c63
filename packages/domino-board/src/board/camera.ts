import { FrameSize, useAttention, windowOf } from "@tartaria/element-kit";
import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Box } from "./layout/geometry.js";

/** An element's size, and how the player has zoomed and panned within it. */
export interface Camera {
  readonly width: number;
  readonly height: number;
  /** The size of the whole board when those were measured. */
  readonly frame: string;
  readonly view: ZoomTransform;
  readonly zoomBy: (factor: number) => void;
  readonly panBy: (x: number, y: number) => void;
  readonly reset: () => void;
  /** Keeps the view on a part of the element, as that lies before any zoom. */
  readonly confine: (part: Box) => void;
}

/** The most that a table can be enlarged. */
export const MOST_ZOOM = 6;

/** Follows an element's size, and the wheel, drags and pinches on it. */
export function useCamera(box: RefObject<HTMLElement | null>): Camera {
  const frame = useContext(FrameSize);
  const [measured, setMeasured] = useState({ width: 0, height: 0, frame });
  const [view, setView] = useState(zoomIdentity);
  const attention = useAttention();
  const zoomer = useMemo(
    () =>
      zoom<HTMLElement, unknown>()
        .scaleExtent([1, MOST_ZOOM])
        // Until the player turns to this table, the wheel scrolls the page. A pinch comes with Ctrl.
        .filter(({ type, ctrlKey, button }: MouseEvent) =>
          type === "wheel" ? ctrlKey || attention.isHeld : !ctrlKey && !button,
        )
        .clickDistance(6)
        .on("zoom", ({ transform }) => setView(transform)),
    [attention],
  );
  const target = (): ReturnType<typeof select<HTMLElement, unknown>> =>
    select(box.current as HTMLElement);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => {
      const size: [number, number] = [element.clientWidth, element.clientHeight];
      zoomer.extent([[0, 0], size]);
      setMeasured({ width: size[0], height: size[1], frame });
    };
    const observer = new (windowOf(element).ResizeObserver)(measure);
    select(element).call(zoomer).on("dblclick.zoom", null);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, zoomer, frame]);
  return {
    ...measured,
    view,
    zoomBy: (factor) => void target().call(zoomer.scaleBy, factor),
    panBy: (x, y) => void target().call(zoomer.translateBy, x / view.k, y / view.k),
    confine: ({ x, y, width, height }) => {
      zoomer.translateExtent([
        [x, y],
        [x + width, y + height],
      ]);
      target().call(zoomer.translateBy, 0, 0);
    },
    reset: () => void target().call(zoomer.transform, zoomIdentity),
  };
}
