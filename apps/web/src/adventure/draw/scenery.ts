import type { Area, TileLayer } from "@tartaria/adventure";
import { type Frame, Painter, SIDE, scatter } from "./painter.js";
import { type Sheets, surface } from "./sheets.js";

/** A square of a map, drawn once: one picture if it stands still, or one for each moment. */
interface Patch {
  readonly pictures: (HTMLCanvasElement | undefined)[];
  moves: boolean;
  empty: boolean;
}

const PATCH_TILES = 8;
const PATCH = PATCH_TILES * SIDE;
const MOST_PATCHES = 48;
const WATER = 2;
const SHADOW = "#18144042";
const CASTS_SHADOW = /^(cliff|rock|masonry|timber|house)$/;

/** Tiles that move have four moments, each this many ticks long. */
export function momentOf(time: number): number {
  return Math.floor(time / 11) % 4;
}

/** Whether a layer is drawn over whoever walks there. */
function isOverhead({ name }: TileLayer): boolean {
  return name === "tops" || name === "marks";
}

/** The tile at a place in a layer, or 0. */
export function gidAt({ gids, width, height }: TileLayer, column: number, row: number): number {
  return column >= 0 && column < width && row < height ? (gids[row * width + column] ?? 0) : 0;
}

/** The layers of a map under the figures, or those over them. Only the patches last seen are kept. */
export class Scenery {
  private readonly area: Area;
  private readonly sheets: Sheets;
  private readonly overhead: boolean;
  private readonly layers: readonly TileLayer[];
  private readonly patches = new Map<number, Patch>();

  constructor(area: Area, sheets: Sheets, overhead: boolean) {
    this.area = area;
    this.sheets = sheets;
    this.overhead = overhead;
    this.layers = area.tiled.layers.filter((layer) => isOverhead(layer) === overhead);
  }

  draw({ context }: Painter, frame: Frame, time: number): void {
    const right = Math.min(frame.x + frame.width, this.area.width * SIDE);
    const bottom = Math.min(frame.y + frame.height, this.area.height * SIDE);
    for (let row = Math.max(0, Math.floor(frame.y / PATCH)); row * PATCH < bottom; row++) {
      for (
        let column = Math.max(0, Math.floor(frame.x / PATCH));
        column * PATCH < right;
        column++
      ) {
        const picture = this.picture(column, row, momentOf(time));
        if (picture) context.drawImage(picture, column * PATCH, row * PATCH);
      }
    }
  }

  private picture(column: number, row: number, moment: number): HTMLCanvasElement | undefined {
    const { patches } = this;
    const key = row * this.area.width + column;
    const patch = patches.get(key) ?? { pictures: [], moves: false, empty: false };
    // A map keeps the order of insertion, so its first key is the one longest unseen.
    patches.delete(key);
    patches.set(key, patch);
    if (patches.size > MOST_PATCHES) patches.delete(patches.keys().next().value ?? key);
    const index = patch.moves ? moment : 0;
    patch.pictures[index] ??= this.paint(patch, column * PATCH_TILES, row * PATCH_TILES, index);
    return patch.empty ? undefined : patch.pictures[index];
  }

  private paint(patch: Patch, left: number, top: number, moment: number): HTMLCanvasElement {
    const painter = new Painter(surface(PATCH, PATCH), this.sheets);
    painter.context.translate(-left * SIDE, -top * SIDE);
    patch.empty = true;
    for (let row = top; row < top + PATCH_TILES; row++) {
      for (let column = left; column < left + PATCH_TILES; column++) {
        for (const layer of this.layers) {
          const gid = gidAt(layer, column, row);
          if (!gid) continue;
          patch.empty = false;
          if (painter.tile(gid, column * SIDE, row * SIDE, moment)) patch.moves = true;
        }
        if (!this.overhead) this.touchUp(painter, column, row, moment);
      }
    }
    return painter.context.canvas;
  }

  // What no one tile can show: the shadow of the wall next to it, and ripples far from a shore.
  private touchUp(painter: Painter, column: number, row: number, moment: number): void {
    const { terrain, width, height } = this.area;
    const tile = row * width + column;
    const [x, y] = [column * SIDE, row * SIDE];
    if (column >= width || row >= height) return;
    if (!this.castsShadow(column, row)) {
      const depth = this.castsShadow(column, row - 1) ? 4 : 0;
      painter.box(SHADOW, x, y, SIDE, depth);
      if (this.castsShadow(column - 1, row)) painter.box(SHADOW, x, y + depth, 2, SIDE - depth);
    }
    const open = [0, -1, 1, -width, width].every((step) => terrain[tile + step] === WATER);
    if (!open || scatter(column, row) > 0.55) return;
    const [across, down] = [scatter(row, column), scatter(tile, 1)];
    painter.sprite("ripple", moment + 4 * scatter(tile, 2), x + 3 + 10 * across, y + 2 + 12 * down);
  }

  private castsShadow(column: number, row: number): boolean {
    const { tiles } = this.area.tiled;
    return this.layers.some((layer) =>
      CASTS_SHADOW.test(tiles.get(gidAt(layer, column, row))?.look ?? ""),
    );
  }
}
