/** Pixels as indices into the 16 colours, of which 0 is clear. {@link SHADE} may be added to any. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** 0 outside the picture. */
  readonly at: (x: number, y: number) => number;
}

/**
 * The 16 colours of the borrowed art, in warmer tones. A drawing names one by its hex digit, and
 * the same one in shadow by a letter from `g` to `v`.
 */
export const PALETTE: readonly number[] = [
  0x000000, 0xfff8e8, 0xdc4440, 0xf4a4ac, 0xec9850, 0xf8dc5c, 0x34845c, 0x7cbc50, 0x3068b8,
  0x90dcf0, 0x8c54c0, 0xa094a4, 0x504264, 0xecd4ac, 0x985838, 0x1c1628,
];

/** Added to a colour, it puts it in shadow. Alone, it is a shadow on whatever is underneath. */
export const SHADE = 16;

/** The side of a tile. */
export const SIDE = 16;

/** A picture from a function of each pixel. */
export function paint(at: Picture["at"], width = SIDE, height = SIDE): Picture {
  const pixels = Uint8Array.from({ length: width * height }, (_, index) =>
    at(index % width, Math.floor(index / width)),
  );
  return { width, height, at: (x, y) => (x >= 0 && x < width ? (pixels[y * width + x] ?? 0) : 0) };
}

/** A picture from rows of colours, with `.` for clear. */
export function draw(drawing: string): Picture {
  const rows = drawing.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return paint((x, y) => Number.parseInt(rows[y]?.[x] ?? ".", 32) || 0, width, rows.length);
}

/** A drawing with a line round it. */
export function inked(drawing: string | Picture, ink = 0xf): Picture {
  const { width, height, at } = typeof drawing === "string" ? draw(drawing) : drawing;
  const beside = (x: number, y: number): number =>
    at(x - 1, y) || at(x + 1, y) || at(x, y - 1) || at(x, y + 1);
  return paint((x, y) => at(x - 1, y - 1) || (beside(x - 1, y - 1) && ink), width + 2, height + 2);
}

/** A whole from a drawing of its left half. */
export function mirrored(half: string): Picture {
  const { width, height, at } = draw(half);
  return paint((x, y) => at(Math.min(x, 2 * width - 1 - x), y), 2 * width, height);
}

/** A picture that faces the other way. */
export function flipped({ width, height, at }: Picture): Picture {
  return paint((x, y) => at(width - 1 - x, y), width, height);
}

/** A picture with colours exchanged, as in `7b 6c`: 7 becomes b, and 6 becomes c. */
export function recolor({ width, height, at }: Picture, swaps: string): Picture {
  const pairs = swaps
    .split(" ")
    .map((pair) => [...pair].map((digit) => Number.parseInt(digit, 32)));
  return paint((x, y) => pairs.find(([from]) => from === at(x, y))?.[1] ?? at(x, y), width, height);
}

/** A picture standing at the bottom middle of a frame of whole tiles. */
export function frame(picture: Picture, columns = 1, rows = 1): Picture {
  const [width, height] = [columns * SIDE, rows * SIDE];
  return collage(width, height, [picture, (width - picture.width) >> 1, height - picture.height]);
}

/** A picture, and where its top left corner goes. */
export type Piece = readonly [picture: Picture, x: number, y: number];

/** Pictures laid on each other, the last on top. */
export function collage(width: number, height: number, ...pieces: readonly Piece[]): Picture {
  const lay = (under: number, color: number): number =>
    color === SHADE ? under | SHADE : color || under;
  return paint(
    (x, y) => pieces.reduce((under, [{ at }, left, top]) => lay(under, at(x - left, y - top)), 0),
    width,
    height,
  );
}

/** An ellipse of one colour. */
export function oval(width: number, height: number, color: number): Picture {
  const within = (x: number, y: number): boolean =>
    Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) <= 1;
  return paint((x, y) => (within(x, y) ? color : 0), width, height);
}

/** A picture with a shadow at its foot. */
export function grounded(picture: Picture, spread = picture.width, depth = 5): Picture {
  const width = Math.max(spread, picture.width);
  return collage(
    width,
    picture.height,
    [oval(spread, depth, SHADE), (width - spread) >> 1, picture.height - depth],
    [picture, (width - picture.width) >> 1, 0],
  );
}

/** A square picture from a function of how far each pixel is ahead of the middle, and aside. */
export function turned(
  side: number,
  angle: number,
  at: (ahead: number, aside: number) => number,
): Picture {
  const [cos, sin, middle] = [Math.cos(angle), Math.sin(angle), (side - 1) / 2];
  return paint(
    (x, y) => at((x - middle) * cos + (y - middle) * sin, (y - middle) * cos - (x - middle) * sin),
    side,
    side,
  );
}

/** So many of something, each made from its number. */
export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A number below 100 that looks random, and is always the same for a pixel. */
export function speckle(x: number, y: number, salt: number): number {
  const mixed = Math.imul(x * 374761 + y * 668265 + salt * 95273 + 12345, 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 8) % 100;
}
