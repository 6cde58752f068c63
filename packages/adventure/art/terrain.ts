// Ground, water and walls that join up with their like. Each has 47 tiles, one for every way that
// its eight neighbours can matter.
import { type Picture, paint, SHADE, SIDE, speckle } from "./picture.js";

/** A pixel's colour, given how far inside the edge it is, and whether the tile is open to the south. */
export type Texture = (x: number, y: number, depth: number, southOpen: boolean) => number;

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const ALL_SIDES = 15;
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

/** The tile of a texture for one of the {@link MASKS}. A `roundness` of 16 turns steps into a slope. */
export function joined(texture: Texture, mask: number, roundness: number): Picture {
  return paint((column, row) => {
    const [x, y] = [column + 0.5, row + 0.5];
    const edges = [y, SIDE - x, SIDE - y, x].filter((_, side) => !(mask & (1 << side)));
    const corners = CORNERS.flatMap((corner) => {
      const [across, down] = [Math.abs(x - corner.x), Math.abs(y - corner.y)];
      if ((mask & corner.sides) === corner.sides)
        return mask & corner.bit ? [] : Math.hypot(across, down);
      // Two corners of one tile have only half of it each.
      const alone = (mask & ALL_SIDES) === (ALL_SIDES ^ corner.sides);
      const radius = alone ? roundness : Math.min(roundness, SIDE / 2);
      if (mask & corner.sides || across >= radius || down >= radius) return [];
      const power = radius === SIDE ? 1.35 : 2;
      return radius - ((radius - across) ** power + (radius - down) ** power) ** (1 / power);
    });
    return texture(column, row, Math.min(SIDE, ...edges, ...corners), !(mask & SOUTH));
  });
}

/** Ground that frays into what is under it. */
function soft(base: number, specks: readonly number[], rim: number): Texture {
  return (x, y, depth) => {
    const frayed = depth - speckle(x >> 1, y >> 1, 1) / 70;
    if (frayed < 0.2) return 0;
    return frayed < 1.3 ? rim : (specks[speckle(x >> 1, y, base)] ?? base);
  };
}

/** A block seen from above, with a face where it is open to the south. */
function block(top: Texture, rim: number, face: Picture["at"]): Texture {
  return (x, y, depth, southOpen) => {
    if (depth < 0) return 0;
    if (depth < 1) return 0xf;
    if (southOpen && y > 2) return face(x, y) | (y === 3 ? SHADE : 0);
    if (depth < 3 || (southOpen && y > 0)) return rim;
    return depth < 4 ? rim | SHADE : top(x, y, depth, southOpen);
  };
}

/** Courses of stone, here and there a darker one. */
export function bricks(base: number, mortar: number): Picture["at"] {
  return (x, y) => {
    const along = x + 4 * (y >> 2);
    if (y % 4 === 3 || along % 8 === 0) return mortar;
    return speckle((along >> 3) & 1, y >> 2, 5) < 30 ? base | SHADE : base;
  };
}

const crags =
  (light: number, base: number, dark: number): Picture["at"] =>
  (x, y) => {
    const ridge = (x + (speckle(x >> 2, y >> 2, 3) % 3)) % 5;
    if (ridge === 0 || y > 13) return dark;
    return ridge === 1 && y < 10 ? light : ridge === 4 || y > 11 ? base | SHADE : base;
  };

const dotted =
  (base: number, dot: number): Picture["at"] =>
  (x, y) =>
    speckle(x >> 1, y, 7) < 4 ? dot : base;

const cobbles: Picture["at"] = (x, y) => {
  const [across, down] = [(x + 4 * (y >> 3)) % 8, y % 8];
  if (down === 7 || across === 7) return speckle(x, y, 4) < 80 ? 0xb | SHADE : 0xb;
  return down === 6 && across % 6 === 0 ? 0xb | SHADE : 0xb;
};

/** Water at one of four moments, as its foam runs up the shore and back. */
export function water(moment: number): Texture {
  const tide = [0, 0.6, 1.2, 0.6][moment] ?? 0;
  return (x, y, depth) => {
    const shore = depth + 0.45 * Math.sin(((x + y + 4 * moment) * Math.PI) / 8);
    if (depth < 0) return 0;
    if (depth < 1 + tide) return SHADE;
    if (shore < 2.3 + tide) return 0x1;
    if (shore < 4.4 + tide / 2) return 0x9;
    return shore < 6.5 || (shore < 8.5 && (x + y) % 2 === 0) ? 0x9 | SHADE : 0x8;
  };
}

/** A carpet with a gold border. */
export const carpet: Texture = (x, y, depth) => {
  if (depth < 1) return depth < 0 ? 0 : SHADE;
  if (depth > 2 && depth < 3) return 0x5;
  return depth > 4 && Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5) < 2 ? 0x6 : 0x6 | SHADE;
};

/** The grounds that can be walked on. */
export const GROUNDS = {
  moss: soft(0x6, [0x16], 0x17),
  gloom: soft(0xc, [0x1c, 0x1c, 0x1c, 0x1c], 0x16),
  sand: soft(0xd, [0x1, 0x1], 0xd),
  path: soft(0xd, [0x1d], 0x1d),
  paving: (x, y, depth) => (depth < 0 ? 0 : depth < 1 ? 0xc : depth < 2 ? 0x1d : cobbles(x, y)),
} satisfies Record<string, Texture>;

/** The walls. */
export const WALLS = {
  cliff: block(dotted(0x1b, 0xc), 0xb, crags(0x4, 0xe, 0x1c)),
  rock: block((_x, _y, depth) => (depth < 6 ? 0x1c : 0xf), 0x1e, crags(0x14, 0xe, 0xf)),
  masonry: block((_x, _y, depth) => (depth < 9 ? 0x1c : 0xf), 0x1d, bricks(0xb, 0xc)),
  timber: block(
    () => 0xf,
    0xe,
    (x, y) => (x % 16 < 2 || y > 11 ? (y === 12 ? 0xe : 0x1e) : 0xd),
  ),
} satisfies Record<string, Texture>;

/** A floor of large flags, whole or cracked. */
export function flagstone(base: number, joint: number, crack = 0): Picture {
  return paint((x, y) => {
    const cracked = crack > 0 && y < 6 && x === crack + Math.abs(y - 3);
    const seam = y % 8 === 7 || (x + 8 * (y >> 3)) % 16 === 15;
    return seam || cracked || speckle(x, y, crack) < 1 ? joint : base;
  });
}
