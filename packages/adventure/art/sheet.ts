// Pictures as PNG.
import { PNG } from "pngjs";
import { PALETTE, type Picture, type Piece, SHADE } from "./picture.js";

/** Where a frame is on a sheet. */
type Box = [x: number, y: number, width: number, height: number];

const SHEET_WIDTH = 512;
const SHADOW = { color: 0x181440, opacity: 0.26 };

/** An image of pictures that do not overlap. */
export function render(width: number, height: number, pieces: readonly Piece[]): PNG {
  const image = new PNG({ width, height });
  for (const [picture, left, top] of pieces) {
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++)
        image.data.set(rgba(picture.at(x, y)), 4 * ((top + y) * width + left + x));
    }
  }
  return image;
}

/** An image's file. Flat colours pack smallest with no filter. */
export function encode(image: PNG): Buffer {
  return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 });
}

/** Runs of frames on one sheet, in shelves, and where each frame went. */
export function pack(runs: Record<string, readonly Picture[]>): {
  image: PNG;
  boxes: Record<string, Box[]>;
} {
  const pieces: Piece[] = [];
  let [x, y, bottom] = [0, 0, 0];
  // A clear pixel between frames keeps a neighbour out of one that is scaled.
  const place = (picture: Picture): Box => {
    if (x + picture.width > SHEET_WIDTH) [x, y] = [0, bottom + 1];
    const box: Box = [x, y, picture.width, picture.height];
    pieces.push([picture, x, y]);
    x += picture.width + 1;
    bottom = Math.max(bottom, y + picture.height);
    return box;
  };
  const boxes = Object.entries(runs).map(([name, frames]) => [name, frames.map(place)]);
  return { image: render(SHEET_WIDTH, bottom, pieces), boxes: Object.fromEntries(boxes) };
}

function rgba(pixel: number): number[] {
  const channels = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];
  const shadow = channels(SHADOW.color);
  if (pixel === 0) return [0, 0, 0, 0];
  if (pixel === SHADE) return [...shadow, Math.round(255 * SHADOW.opacity)];
  const share = pixel > SHADE ? SHADOW.opacity : 0;
  const mixed = channels(PALETTE[pixel % SHADE] ?? 0).map((value, channel) =>
    Math.round(value + ((shadow[channel] ?? 0) - value) * share),
  );
  return [...mixed, 255];
}
