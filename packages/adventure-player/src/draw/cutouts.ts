import type { Bounds } from "@tartaria/adventure";
import { LRUCache } from "lru-cache";
import { readableSurface, release } from "./surface.js";

/** A rectangle of an image, in that image's pixels. */
export interface Piece extends Bounds {
  readonly image: ImageBitmap;
  /** A colour of the image that stands for no paint, as `#rrggbb`. */
  readonly transparent?: string;
}

/** How the colours of a piece are changed. */
export interface Recoloring {
  /** The colour to multiply it by. */
  readonly tint?: string;
  /** Whether to make it solid white, for the flash of a hit. */
  readonly flash?: boolean;
}

/** Enough for two of the largest images that a world may have. */
const MOST_PIXELS = 2 * 4096 ** 2;
/** A canvas counts for at least this, which also limits how many are kept. */
const LEAST_PIXELS = 128 ** 2;

/** Recoloured copies of pieces of images. Those longest unused are dropped, to bound their memory. */
export class Cutouts {
  private readonly imageIds = new Map<ImageBitmap, number>();
  private readonly kept = new LRUCache<string, HTMLCanvasElement>({
    maxSize: MOST_PIXELS,
    sizeCalculation: ({ width, height }) => Math.max(LEAST_PIXELS, width * height),
    dispose: release,
  });

  /** A piece on a canvas of its own, without its transparent colour. */
  get(piece: Piece, { tint, flash }: Recoloring = {}): HTMLCanvasElement {
    const { kept, imageIds } = this;
    const { image, x, y, width, height, transparent } = piece;
    if (!imageIds.has(image)) imageIds.set(image, imageIds.size);
    const key = [imageIds.get(image), x, y, width, height, transparent, tint, flash].join();
    const cutout = kept.get(key) ?? cutOut(piece, { tint, flash });
    kept.set(key, cutout);
    return cutout;
  }

  /** Drops them all. */
  clear(): void {
    this.kept.clear();
    this.imageIds.clear();
  }
}

function cutOut(piece: Piece, { tint, flash }: Recoloring): HTMLCanvasElement {
  const { image, x, y, width, height, transparent } = piece;
  const context = readableSurface(width, height);
  context.drawImage(image, -x, -y);
  if (transparent || tint) {
    const whole = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    if (transparent) erase(whole.data, channelsOf(transparent));
    if (tint) multiply(whole.data, channelsOf(tint));
    context.putImageData(whole, 0, 0);
  }
  if (flash) {
    context.globalCompositeOperation = "source-in";
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
  }
  return context.canvas;
}

function channelsOf(color: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(color.slice(-6), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function erase(pixels: Uint8ClampedArray, [red, green, blue]: readonly number[]): void {
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue)
      pixels[at + 3] = 0;
  }
}

function multiply(pixels: Uint8ClampedArray, tint: readonly number[]): void {
  for (const [channel, level] of tint.entries()) {
    for (let at = channel; at < pixels.length; at += 4)
      pixels[at] = ((pixels[at] ?? 0) * level) / 255;
  }
}
