import type { Area } from "@tartaria/adventure";
import { prepareMap } from "./map-art.js";
import { drawBackground, MapPainter } from "./map-painter.js";
import { Painter } from "./painter.js";
import type { Sheets } from "./sheets.js";
import { setSmoothing, surface } from "./surface.js";
import { SIDE } from "./units.js";

/** A map with more tiles across than this is drawn small. */
const LARGE = 64;
const SMALL_SIDE = 4;
/** The most pixels along a side of the canvas. */
const LONGEST = 2048;
/** The map is drawn at full size in squares of this many tiles, and each is then shrunk into place. */
const SQUARE = 16;
const MS_AT_A_TIME = 100;

/** Draws a whole map on a canvas. A huge one is drawn bit by bit, until the function that is returned is called. */
export function drawChart(canvas: HTMLCanvasElement, area: Area, sheets: Sheets): () => void {
  const { width, height } = area;
  const wanted = width > LARGE ? SMALL_SIDE : SIDE * sheets.detail;
  const side = Math.min(wanted, Math.floor(LONGEST / Math.max(width, height)));
  const detail = Math.max(1, side / SIDE);
  const art = prepareMap(area, sheets);
  const layers = [...art.under, ...art.over];
  const context = surface(width * side, height * side, canvas);
  setSmoothing(context, side < SIDE);
  const scratch = document.createElement("canvas");
  const drawSquare = (x: number, y: number): void => {
    const pixels = SQUARE * SIDE * detail;
    const painter = new Painter(surface(pixels, pixels, scratch), sheets, detail);
    painter.lookFrom(x * SIDE, y * SIDE);
    drawBackground(painter, art);
    new MapPainter(painter, art, 0).layers(layers, { x, y, width: SQUARE, height: SQUARE });
    context.drawImage(scratch, x * side, y * side, SQUARE * side, SQUARE * side);
  };

  const columns = Math.ceil(width / SQUARE);
  const count = columns * Math.ceil(height / SQUARE);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const drawFrom = (first: number): void => {
    const until = performance.now() + MS_AT_A_TIME;
    let next = first;
    for (; next < count && (next === first || performance.now() < until); next++)
      drawSquare((next % columns) * SQUARE, Math.floor(next / columns) * SQUARE);
    if (next < count) timer = setTimeout(drawFrom, 0, next);
  };
  drawFrom(0);
  return () => clearTimeout(timer);
}
