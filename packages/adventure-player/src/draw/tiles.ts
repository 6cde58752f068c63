// The pictures of a map's tiles.
import { pictureOf, type TiledMap, type TilePicture } from "@tartaria/adventure";
import type { Piece } from "./cutouts.js";

/** How many milliseconds each frame of an animation lasts. */
export type Rhythm = readonly number[];

/** A tile that can be drawn. */
export interface Tile extends Piece, Pick<TilePicture, "size" | "offset" | "frames" | "tileset"> {
  /** Whether it is from Tartaria's tileset, or from a copy of that. */
  readonly isOurs: boolean;
  /** Empty if it is still. Tiles of one map that move in step share one array. */
  readonly rhythm: Rhythm;
}

/** The images that tiles are cut from. */
export interface TileImages {
  /** A world's own, by path. */
  readonly own: ReadonlyMap<string, ImageBitmap>;
  /** Tartaria's tileset, for a map that uses it and has no copy. */
  readonly ours: ImageBitmap;
}

const OUR_TILESET = "tartaria";
const MOST_KNOWN = 2 ** 16;

/** The frame that an animation shows at a time. As in Tiled, it stops at a frame that has no duration. */
export function frameAt(rhythm: Rhythm, milliseconds: number): number {
  const cycle = rhythm.reduce((sum, duration) => sum + (duration > 0 ? duration : Infinity), 0);
  let left = milliseconds % cycle;
  for (const [index, duration] of rhythm.entries()) {
    if (duration <= 0 || left < duration) return index;
    left -= duration;
  }
  return 0;
}

/** Finds a map's tiles in their images. */
export class Tiles {
  readonly map: TiledMap;
  private readonly images: TileImages;
  private readonly known = new Map<number, Tile | undefined>();
  private readonly rhythms = new Map<string, Rhythm>();

  constructor(map: TiledMap, images: TileImages) {
    this.map = map;
    this.images = images;
  }

  /** A tile by its id in the map, unless it has no image. */
  get(gid: number): Tile | undefined {
    const { known } = this;
    if (!known.has(gid)) {
      if (known.size >= MOST_KNOWN) known.clear();
      known.set(gid, this.find(gid));
    }
    return known.get(gid);
  }

  /** What a tile shows at a time. */
  shownAt(tile: Tile, milliseconds: number): Piece {
    if (tile.frames.length === 0) return tile;
    return this.get(tile.frames[frameAt(tile.rhythm, milliseconds)]?.gid ?? 0) ?? tile;
  }

  /** The first tile of a class in a tileset. */
  findByLook(look: string, tileset: string): Tile | undefined {
    for (const [gid, info] of this.map.tiles) {
      if (info.look === look && this.get(gid)?.tileset === tileset) return this.get(gid);
    }
    return undefined;
  }

  private find(gid: number): Tile | undefined {
    const picture = pictureOf(this.map, gid);
    if (!picture) return undefined;
    const isOurs = picture.tileset === OUR_TILESET;
    const image = this.images.own.get(picture.image) ?? (isOurs ? this.images.ours : undefined);
    const { x, y, width, height } = picture;
    const fits = image && x + width <= image.width && y + height <= image.height;
    if (!fits || Math.min(x, y, width - 1, height - 1) < 0) return undefined;
    const durations = picture.frames.map(({ duration }) => duration);
    const rhythm = this.rhythms.get(durations.join()) ?? durations;
    this.rhythms.set(durations.join(), rhythm);
    return { ...picture, image, isOurs, rhythm };
  }
}
