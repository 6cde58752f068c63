import { LRUCache } from "lru-cache";
import type { MapArt } from "./map-art.js";
import { drawBackground, MapPainter } from "./map-painter.js";
import { type Frame, Painter } from "./painter.js";
import { release, surface } from "./surface.js";
import { frameAt, type Rhythm } from "./tiles.js";
import { RIPPLES, touchUp } from "./touch-ups.js";
import { SIDE } from "./units.js";

/** A square of a map, drawn once if it stands still, or once for each state of its animations. */
interface Patch {
  /** By the frame that each of its rhythms is at. An empty patch has none. */
  readonly pictures: LRUCache<string, HTMLCanvasElement>;
  rhythms: readonly Rhythm[];
  isEmpty: boolean;
}

const PATCH_TILES = 8;
const PATCH = PATCH_TILES * SIDE;
/** More than the largest view shows. */
const MOST_PATCHES = 48;
/** The pixels that all the pictures of a patch may have: four pictures of 32-pixel tiles, or one of 64. */
const MOST_PATCH_PIXELS = 512 ** 2;
const MOST_PICTURES = 8;

/** The layers of a map under the figures, or those over them. Only the patches last seen are kept. */
export class Scenery {
  private readonly art: MapArt;
  private readonly level: "under" | "over";
  private readonly patches = new LRUCache<number, Patch>({
    max: MOST_PATCHES,
    dispose: ({ pictures }) => pictures.forEach(release),
  });

  constructor(art: MapArt, level: "under" | "over") {
    this.art = art;
    this.level = level;
  }

  /** Draws what is in a frame. Every painter that it is given must have the same detail. */
  draw(painter: Painter, frame: Frame, milliseconds: number): void {
    const { area } = this.art;
    const right = Math.min(frame.x + frame.width, area.width * SIDE);
    const bottom = Math.min(frame.y + frame.height, area.height * SIDE);
    const firstColumn = Math.max(0, Math.floor(frame.x / PATCH));
    for (let row = Math.max(0, Math.floor(frame.y / PATCH)); row * PATCH < bottom; row++) {
      for (let column = firstColumn; column * PATCH < right; column++) {
        const picture = this.picture(painter, column, row, milliseconds);
        if (picture) painter.context.drawImage(picture, column * PATCH, row * PATCH, PATCH, PATCH);
      }
    }
  }

  private picture(
    { sheets, detail }: Painter,
    column: number,
    row: number,
    milliseconds: number,
  ): HTMLCanvasElement | undefined {
    const { art, level, patches } = this;
    const side = PATCH * detail;
    const max = Math.min(MOST_PICTURES, Math.floor(MOST_PATCH_PIXELS / side ** 2));
    const key = row * art.area.width + column;
    const patch = patches.get(key) ?? {
      pictures: new LRUCache({ max }),
      rhythms: [],
      isEmpty: false,
    };
    patches.set(key, patch);
    if (patch.isEmpty) return undefined;
    const state = (): string => patch.rhythms.map((rhythm) => frameAt(rhythm, milliseconds)).join();
    const known = patch.pictures.get(state());
    if (known) return known;

    const spare = patch.pictures.size >= max ? patch.pictures.pop() : undefined;
    const painter = new Painter(surface(side, side, spare), sheets, detail);
    const [x, y] = [column * PATCH_TILES, row * PATCH_TILES];
    const cells = { x, y, width: PATCH_TILES, height: PATCH_TILES };
    const map = new MapPainter(painter, art, milliseconds);
    painter.lookFrom(column * PATCH, row * PATCH);
    if (level === "under") drawBackground(painter, art);
    map.layers(art[level], cells);
    if (level === "under" && touchUp(painter, art, cells, milliseconds)) map.rhythms.add(RIPPLES);
    patch.rhythms = [...map.rhythms];
    patch.isEmpty = level === "over" && !map.hasDrawn;
    if (patch.isEmpty) return undefined;
    patch.pictures.set(state(), painter.context.canvas);
    return painter.context.canvas;
  }
}
