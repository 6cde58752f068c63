import type { Area } from "@tartaria/adventure";
import { SIDE } from "./painter.js";
import { gidAt } from "./scenery.js";
import { type Sheets, surface } from "./sheets.js";

/** A map with more tiles across than this is drawn small. */
const LARGE = 64;
const SMALL_SIDE = 4;

/** Draws a whole map on a canvas. */
export function drawChart(
  canvas: HTMLCanvasElement,
  { width, height, tiled }: Area,
  { tiles }: Sheets,
): void {
  const side = width > LARGE ? SMALL_SIDE : SIDE;
  const columns = tiles.width / SIDE;
  const shrunk = surface(columns * side, (tiles.height / SIDE) * side);
  Object.assign(shrunk, { imageSmoothingEnabled: true, imageSmoothingQuality: "medium" });
  shrunk.drawImage(tiles, 0, 0, shrunk.canvas.width, shrunk.canvas.height);
  const context = surface(width * side, height * side, canvas);
  for (const layer of tiled.layers) {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const id = gidAt(layer, column, row) - 1;
        const [x, y] = [(id % columns) * side, Math.floor(id / columns) * side];
        if (id >= 0)
          context.drawImage(shrunk.canvas, x, y, side, side, column * side, row * side, side, side);
      }
    }
  }
}
