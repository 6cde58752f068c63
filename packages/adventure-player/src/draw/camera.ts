import type { Area, Point } from "@tartaria/adventure";
import type { Frame } from "./painter.js";
import { SIDE } from "./units.js";

/** The canvas for some room on the screen. */
export interface Fit {
  /** In px. */
  readonly width: number;
  readonly height: number;
  /** The canvas's pixels to a px. */
  readonly detail: number;
  /** The screen's own pixels to one of the canvas's, which is always a whole number. */
  readonly zoom: number;
}

/** About fourteen tiles fit the shorter side. */
const SHORT_SIDE = 228;
/** No more is shown, since enemies far from the hero stand still. */
const LARGEST = { width: 640, height: 520 };
/** How far past a map's edge the view may go, to keep the hero clear of the gauges and buttons. */
const OVERHANG = 32;

/** The canvas that fills a room, given in the screen's own pixels, for art of some detail. */
export function fitTo(width: number, height: number, artDetail: number): Fit {
  const zoomFor = (detail: number): number =>
    Math.max(
      1,
      Math.round(Math.min(width, height) / SHORT_SIDE / detail),
      Math.ceil(width / LARGEST.width / detail),
      Math.ceil(height / LARGEST.height / detail),
    );
  // In a room too small for all of its pixels, the art is shrunk.
  const detail = Math.min(artDetail, zoomFor(1));
  const zoom = zoomFor(detail);
  const inPx = (pixels: number): number => Math.ceil(pixels / zoom / detail) || 1;
  return { width: inPx(width), height: inPx(height), detail, zoom };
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
