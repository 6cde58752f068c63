import type { Finding, World } from "@tartaria/adventure";
import spritesUrl from "@tartaria/adventure/world/sprites.png";
import tilesetUrl from "@tartaria/adventure/world/tileset.png";
import { Cutouts } from "./cutouts.js";
import { loadOurImage, loadOwnImages, type OwnImages, type ReadFile } from "./images.js";
import { chooseSprites, type Run, type SpriteFrame } from "./sprites.js";
import { type Box, setSmoothing, surface } from "./surface.js";
import type { TileImages } from "./tiles.js";
import { SIDE } from "./units.js";

/** The inline style of an element that shows a sprite. Its measures are in px of the art. */
export type SpriteStyle = Readonly<Record<string, string | number>>;

/** Tiles with more than this many pixels to a px are shrunk, which bounds the size of every canvas. */
const MOST_DETAIL = 4;
/** The most pixels along a side of a world's own sprite in a panel. */
const THUMBNAIL_SIDE = 128;

/** The pictures that a world is drawn from: its own, and ours for the rest. */
export class Sheets {
  /** The address of our sheet of sprites. */
  readonly url: string = spritesUrl;
  /** Our sheet of sprites. */
  readonly sprites: ImageBitmap;
  readonly tileImages: TileImages;
  /** What is wrong with the world's images. Ours stand in for those that cannot be used. */
  readonly findings: readonly Finding[];
  /** How many pixels to a px it takes to show all of the world's art. It is 1 for tiles of 16 pixels. */
  readonly detail: number;
  /** The longest side of any sprite, in px. */
  readonly longestSprite: number;
  readonly cutouts = new Cutouts();
  private readonly runs: ReadonlyMap<string, Run>;
  private readonly styles = new Map<SpriteFrame, SpriteStyle>();

  constructor(world: World, sprites: ImageBitmap, tileset: ImageBitmap, own: OwnImages) {
    this.sprites = sprites;
    this.tileImages = { own: own.bitmaps, ours: tileset };
    this.findings = own.findings;
    this.runs = chooseSprites(world, sprites, this.tileImages);
    const lengths = [...this.runs.values()].flatMap((run) => run[0]?.size ?? []);
    this.longestSprite = lengths.reduce((longest, length) => Math.max(longest, length), 0);
    const sides = [...world.areas.values()].map(({ tiled }) => Math.max(...tiled.tileSize));
    // A small tile is enlarged a whole number of times.
    const details = sides.map((side) => (side * Math.ceil(SIDE / side)) / SIDE);
    this.detail = Math.min(MOST_DETAIL, Math.max(1, ...new Set(details)));
  }

  /** A frame of a sprite. Frames go round and round. */
  frameOf(name: string, frame = 0): SpriteFrame | undefined {
    const run = this.runs.get(name);
    return run?.[Math.floor(frame) % run.length];
  }

  /** The style that shows a sprite in a panel. A world's own brings its image, and is no larger than a tile. */
  styleOf(name: string): SpriteStyle {
    const frame = this.frameOf(name);
    if (!frame) return boxStyle([0, 0, 0, 0], this.sprites);
    const { x, y, width, height } = frame;
    if (frame.origin === "ours") return boxStyle([x, y, width, height], this.sprites);
    const style = this.styles.get(frame) ?? this.thumbnailStyle(frame);
    this.styles.set(frame, style);
    return style;
  }

  /** Frees the images. Nothing can be drawn from them afterwards. */
  close(): void {
    const { own, ours } = this.tileImages;
    for (const image of [this.sprites, ours, ...own.values()]) image.close();
    this.cutouts.clear();
  }

  private thumbnailStyle(frame: SpriteFrame): SpriteStyle {
    const longest = Math.max(frame.width, frame.height);
    const shrink = Math.min(1, THUMBNAIL_SIDE / longest);
    const context = surface(Math.ceil(frame.width * shrink), Math.ceil(frame.height * shrink));
    const { canvas } = context;
    setSmoothing(context, shrink < 1);
    context.drawImage(this.cutouts.get(frame), 0, 0, canvas.width, canvas.height);
    const scale = Math.min(frame.size[0] / frame.width, SIDE / longest);
    const [width, height] = [frame.width * scale, frame.height * scale];
    return {
      ...boxStyle([0, 0, width, height], { width, height }),
      backgroundImage: `url(${canvas.toDataURL()})`,
    };
  }
}

/**
 * Fetches the pictures of a world. It rejects only if ours cannot be loaded.
 *
 * @param read - Gives the world's files. Without it, the world has no images of its own.
 */
export async function loadSheets(world: World, read?: ReadFile): Promise<Sheets> {
  const [sprites, tileset, own] = await Promise.all([
    loadOurImage(spritesUrl),
    loadOurImage(tilesetUrl),
    read ? loadOwnImages(world, read) : { bitmaps: new Map(), findings: [] },
  ]);
  return new Sheets(world, sprites, tileset, own);
}

function boxStyle(
  [x, y, width, height]: Box,
  sheet: Pick<ImageBitmap, "width" | "height">,
): SpriteStyle {
  return {
    "--x": x,
    "--y": y,
    "--w": width,
    "--h": height,
    "--sheet-width": sheet.width,
    "--sheet-height": sheet.height,
  };
}
