import type { Area, Point } from "@tartaria/adventure";
import { type Frame, SIDE } from "./painter.js";

/** The canvas for some room on the screen. */
export interface Fit {
  readonly width: number;
  readonly height: number;
  /** The screen's own pixels to one of the art's, which is always a whole number. */
  readonly scale: number;
}

/** About fourteen tiles fit the shorter side. */
const SHORT_SIDE = 228;
/** No more is shown, since enemies far from the hero stand still. */
const LARGEST = { width: 640, height: 520 };
/** How far past a map's edge the view may go, to keep the hero clear of the gauges and buttons. */
const OVERHANG = 32;

/** The canvas that fills a room, given in the screen's own pixels. */
export function fitTo(width: number, height: number): Fit {
  const scale = Math.max(
    1,
    Math.round(Math.min(width, height) / SHORT_SIDE),
    Math.ceil(width / LARGEST.width),
    Math.ceil(height / LARGEST.height),
  );
  return { width: Math.ceil(width / scale) || 1, height: Math.ceil(height / scale) || 1, scale };
}

/** The part of a map to show round a place. A map that fits is centred. */
export function frameAround(focus: Point, area: Area, { width, height }: Fit): Frame {
  const along = (place: number, shown: number, tiles: number): number => {
    const spare = tiles * SIDE - shown;
    if (spare < -OVERHANG) return Math.round(spare / 2);
    return Math.round(Math.max(-OVERHANG, Math.min(spare + OVERHANG, place - shown / 2)));
  };
  return {
    x: along(focus.x, width, area.width),
    y: along(focus.y, height, area.height),
    width,
    height,
  };
}
