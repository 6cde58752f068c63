// Ground, water and walls that join up with their like. Each has 47 tiles, one for every way that
// its eight neighbours can matter.
import { type Picture, paint, SIDE, speckle } from "./picture.js";

/** A pixel's colour, given how far inside the edge it is, and whether the tile is open to the south. */
export type Texture = (x: number, y: number, depth: number, southOpen: boolean) => number;

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const CORNERS = [
  { bit: 16, sides: NORTH | EAST, x: SIDE, y: 0 },
  { bit: 32, sides: SOUTH | EAST, x: SIDE, y: SIDE },
  { bit: 64, sides: SOUTH | WEST, x: 0, y: SIDE },
  { bit: 128, sides: NORTH | WEST, x: 0, y: 0 },
];

/** Which neighbours are alike, as bits: N, E, S, W, NE, SE, SW, NW. A corner counts only with both its sides. */
export const MASKS = Array.from({ length: 256 }, (_, mask) => mask).filter((mask) =>
  CORNERS.every(({ bit, sides }) => !(mask & bit) || (mask & sides) === sides),
);

/** The tile of a texture for one of the {@link MASKS}, with outer corners of a radius. */
export function joined(texture: Texture, mask: number, radius: number): Picture {
  return paint((column, row) => {
    const [x, y] = [column + 0.5, row + 0.5];
    const edges = [y, SIDE - x, SIDE - y, x].filter((_, side) => !(mask & (1 << side)));
    const corners = CORNERS.flatMap((corner) => {
      const [across, down] = [Math.abs(x - corner.x), Math.abs(y - corner.y)];
      if ((mask & corner.sides) === corner.sides)
        return mask & corner.bit ? [] : Math.sqrt(across ** 2 + down ** 2);
      const rounded = !(mask & corner.sides) && across < radius && down < radius;
      return rounded ? radius - Math.sqrt((radius - across) ** 2 + (radius - down) ** 2) : [];
    });
    return texture(column, row, Math.min(SIDE, ...edges, ...corners), !(mask & SOUTH));
  });
}

/** Ground that frays into what is under it. */
function soft(base: number, specks: readonly number[], rim = base): Texture {
  return (x, y, depth) => {
    const frayed = depth - speckle(x >> 1, y >> 1, 1) / 60;
    if (frayed < 0.6) return 0;
    return frayed < 1.5 ? rim : (specks[speckle(x, y, base)] ?? base);
  };
}

/** A block seen from above, with a face where it is open to the south. */
function block(top: Picture["at"], rim: number, face: Picture["at"]): Texture {
  return (x, y, depth, southOpen) => {
    if (depth < 0) return 0;
    if (depth < 1) return 0xf;
    if (southOpen && y > 4) return face(x, y);
    return depth < 3 || (southOpen && y > 2) ? rim : top(x, y);
  };
}

function bricks(light: number, base: number, mortar: number): Picture["at"] {
  return (x, y) => {
    if (y % 4 === 1 || (x + 4 * ((y + 3) >> 2)) % 8 === 0) return mortar;
    return y % 4 === 2 ? light : base;
  };
}

const crags =
  (light: number, base: number, dark: number): Picture["at"] =>
  (x, y) => {
    const ridge = (x + (speckle(x >> 2, y >> 2, 3) % 3)) % 5;
    return ridge === 0 || y > 13 ? dark : ridge === 1 && y < 11 ? light : base;
  };

const dotted =
  (base: number, dot: number): Picture["at"] =>
  (x, y) =>
    speckle(x >> 1, y, 7) < 5 ? dot : base;

/** Water with a bank and a line of foam. */
export const water: Texture = (x, y, depth) => {
  const shore = depth - speckle(x >> 2, y >> 2, 2) / 140;
  if (shore < 0.3) return 0;
  if (shore < 1.4) return 0xb;
  if (shore < 2.4) return 0x1;
  if (shore < 4.4) return 0x9;
  if (shore < 6.4) return 0x6;
  return (y === 4 && x > 2 && x < 7) || (y === 12 && x > 9 && x < 13) ? 0x6 : 0x8;
};

/** The grounds that can be walked on. */
export const GROUNDS = {
  moss: soft(0x6, [0x7, 0x8]),
  gloom: soft(0xc, [0xb, 0xf, 0xf]),
  sand: soft(0xd, [0x1, 0x1, 0x5, 0x4]),
  path: soft(0xd, [0xb, 0xb, 0xb, 0x1], 0xb),
  paving: (x, y, depth) => (depth < 0 ? 0 : depth < 1 ? 0xc : bricks(0x1, 0xd, 0xb)(x, y)),
} satisfies Record<string, Texture>;

/** The walls. */
export const WALLS = {
  cliff: block(dotted(0xb, 0xd), 0xd, crags(0x4, 0xe, 0xc)),
  rock: block(dotted(0xf, 0xc), 0xe, crags(0x4, 0xe, 0xf)),
  masonry: block(dotted(0xc, 0x6), 0xd, bricks(0xd, 0xb, 0xc)),
  timber: block(
    () => 0xf,
    0xe,
    (x, y) => (x % 8 === 0 || y > 12 ? 0xe : 0xd),
  ),
} satisfies Record<string, Texture>;
