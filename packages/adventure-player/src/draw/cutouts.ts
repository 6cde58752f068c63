import type { Bounds } from "@tartaria/adventure";
import { readableSurface } from "./surface.js";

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
  private readonly kept = new Map<string, HTMLCanvasElement>();
  private readonly imageIds = new Map<ImageBitmap, number>();
  private pixels = 0;

  /** A piece on a canvas of its own, without its transparent colour. */
  get(piece: Piece, { tint, flash }: Recoloring = {}): HTMLCanvasElement {
    const { kept, imageIds } = this;
    const { image, x, y, width, height, transparent } = piece;
    if (!imageIds.has(image)) imageIds.set(image, imageIds.size);
    const key = [imageIds.get(image), x, y, width, height, transparent, tint, flash].join();
    const known = kept.get(key);
    const cutout = known ?? cutOut(piece, { tint, flash });
    if (!known) this.pixels += costOf(cutout);
    // A map keeps the order of insertion, so its first key is the one longest unused.
    kept.delete(key);
    kept.set(key, cutout);
    for (const [oldest, canvas] of kept) {
      if (this.pixels <= MOST_PIXELS) break;
      kept.delete(oldest);
      this.pixels -= costOf(canvas);
      // Without its pixels, it is freed now and not at some later collection.
      canvas.width = 0;
    }
    return cutout;
  }

  /** Drops them all. */
  clear(): void {
    this.kept.clear();
    this.imageIds.clear();
    this.pixels = 0;
  }
}

function costOf({ width, height }: HTMLCanvasElement): number {
  return Math.max(LEAST_PIXELS, width * height);
}

function cutOut(piece: Piece, { tint, flash }: Recoloring): HTMLCanvasElement {
  const { image, x, y, width, height, transparent } = piece;
  const context = readableSurface(width, height);
  context.drawImage(image, -x, -y);
  if (transparent) changePixels(context, (pixels) => erase(pixels, channelsOf(transparent)));
  if (tint) changePixels(context, (pixels) => multiply(pixels, channelsOf(tint)));
  if (flash) {
    context.globalCompositeOperation = "source-in";
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
  }
  return context.canvas;
}

function changePixels(
  context: CanvasRenderingContext2D,
  change: (pixels: Uint8ClampedArray) => void,
): void {
  const whole = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  change(whole.data);
  context.putImageData(whole, 0, 0);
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
