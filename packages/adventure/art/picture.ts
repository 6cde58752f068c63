/** Pixels as indices into the 16 colours, of which 0 is clear. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** 0 outside the picture. */
  readonly at: (x: number, y: number) => number;
}

/** The palette of the borrowed art, which ours keeps to. Drawings name a colour by its hex digit. */
export const PALETTE: readonly number[] = [
  0x000000, 0xffffff, 0xff2121, 0xff93c4, 0xff8135, 0xfff609, 0x249ca3, 0x78dc52, 0x003fad,
  0x87f2ff, 0x8e2ec4, 0xa4839f, 0x5c406c, 0xe5cdc4, 0x91463d, 0x000000,
];

/** The side of a tile. */
export const SIDE = 16;

/** A picture from a function of each pixel. */
export function paint(at: Picture["at"], width = SIDE, height = SIDE): Picture {
  return {
    width,
    height,
    at: (x, y) => (x >= 0 && y >= 0 && x < width && y < height ? at(x, y) : 0),
  };
}

/** A picture from rows of hex digits, with `.` for clear. */
export function draw(drawing: string): Picture {
  const rows = drawing.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return paint((x, y) => Number.parseInt(rows[y]?.[x] ?? ".", 16) || 0, width, rows.length);
}

/** A picture with colours exchanged, as in `7b 6c`: 7 becomes b, and 6 becomes c. */
export function recolor({ width, height, at }: Picture, swaps: string): Picture {
  const pairs = swaps
    .split(" ")
    .map((pair) => [...pair].map((digit) => Number.parseInt(digit, 16)));
  return paint((x, y) => pairs.find(([from]) => from === at(x, y))?.[1] ?? at(x, y), width, height);
}

/** A picture standing at the bottom middle of a frame of whole tiles. */
export function frame(picture: Picture, columns = 1, rows = 1): Picture {
  const left = (columns * SIDE - picture.width) >> 1;
  const top = rows * SIDE - picture.height;
  return paint((x, y) => picture.at(x - left, y - top), columns * SIDE, rows * SIDE);
}

/** One picture over another. */
export function over(top: Picture, bottom: Picture): Picture {
  return paint((x, y) => top.at(x, y) || bottom.at(x, y), bottom.width, bottom.height);
}

/** A number below 100 that looks random, and is always the same for a pixel. */
export function speckle(x: number, y: number, salt: number): number {
  const mixed = Math.imul(x * 374761 + y * 668265 + salt * 95273 + 12345, 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 8) % 100;
}
