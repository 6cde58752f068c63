// Houses, and the landmarks that are larger than a tile.
import {
  collage,
  draw,
  grounded,
  inked,
  mirrored,
  oval,
  type Picture,
  type Piece,
  paint,
  recolor,
  SHADE,
  SIDE,
  speckle,
  times,
  turned,
} from "./picture.js";
import { bricks } from "./terrain.js";

/** What a house is made of. */
export interface Build {
  readonly roof: (x: number, y: number) => number;
  readonly wall: (x: number, y: number) => number;
  readonly window: Picture;
}

const WALL_HEIGHT = 21;
const DOOR = inked(
  mirrored(`..eee .e4e4 e4ue4 e4ue4 e4ue4 ccccc e4ue4 e4ue4 e4ue4 ccccc e4ue4 e4ue4 ttttt`),
);
const CHIMNEY = inked(`dddddd bffffb rrrrrr .bbrb. .rbbr. .bbrb. .rbbr.`);
const SHUTTERED = draw(`
  .ffffffff. 6f919e99f6 6f199e99f6 6feeeeeef6 6f999e98f6 6f998e88f6 .23725372. .eeeeeeee.`);
const LEADED = draw(`
  ...ffff... ..f5155f.. .f515c55f. .f555c55f. .fccccccf. .f554c44f. .f444c44f. dddddddddd`);

const shingles =
  (color: number): Build["roof"] =>
  (x, y) =>
    y % 4 === 3 || ((x + 3 * (y >> 2)) % 6 === 0 && y % 4 > 0) ? color | SHADE : color;
const halfTimber: Build["wall"] = (x, y) => {
  if (y > WALL_HEIGHT - 4) return bricks(0xb, 0xc)(x, y + 1);
  return (x + 1) % 16 < 2 || y === 4 ? 0xe : 0x1;
};

/** The builds of the two towns. */
export const BUILDS = {
  thatched: {
    roof: (x, y) => {
      const straw = (y + (speckle(x, 0, 2) % 2)) % 7;
      return straw === 6 ? 0x14 : straw > 3 || speckle(x, y >> 2, 1) < 18 ? 0x4 : 0x5;
    },
    wall: halfTimber,
    window: SHUTTERED,
  },
  tiled: { roof: shingles(0x2), wall: halfTimber, window: SHUTTERED },
  slate: { roof: shingles(0x8), wall: bricks(0xd, 0x1d), window: LEADED },
  tarred: { roof: shingles(0x6), wall: (x) => (x % 4 === 0 ? 0x1e : 0xe), window: LEADED },
} satisfies Record<string, Build>;

/** A house with its door in the middle. A wide one has a gable over the door. */
export function house({ roof, wall, window }: Build, columns: number, rows: number): Picture {
  const [width, height] = [columns * SIDE, rows * SIDE];
  const eaves = height - WALL_HEIGHT - 1;
  const front = paint((x, y) => wall(x + 3, y) | (y < 4 ? SHADE : 0), width - 6, WALL_HEIGHT);
  const slope = paint(
    (x, y) => {
      const inset = Math.min(x, width - 3 - x) - Math.max(0, 6 - y / 2);
      if (inset < 0) return 0;
      return roof(x, y) | (y < 2 || inset < 2 || y > eaves - 6 ? SHADE : 0);
    },
    width - 2,
    eaves - 3,
  );
  const gable = paint(
    (x, y) => {
      const inset = y + 1 - Math.abs(x - 14.5);
      return inset < 0 ? 0 : inset < 3 ? 0xe : wall(8, 6) | (inset < 5 ? SHADE : 0);
    },
    30,
    16,
  );
  const middle = width / 2;
  const windows = times(columns, (column): Piece => [window, column * SIDE + 3, eaves + 7]);
  const dormer: Piece[] = [
    [inked(gable), middle - 16, eaves - 15],
    [inked(`.55. 5155 5554 .44.`), middle - 3, eaves - 6],
  ];
  return collage(
    width,
    height,
    [inked(front), 2, eaves - 1],
    [inked(slope), 0, 3],
    [CHIMNEY, width - 18, 0],
    ...(columns > 3 ? dormer : []),
    ...windows.filter((_, column) => column !== columns >> 1),
    [DOOR, middle - 6, height - 15],
  );
}

// A round tower that widens towards its foot, lit from the left.
function tower(top: number, foot: number, height: number, color: Picture["at"]): Picture {
  return paint(
    (x, y) => {
      const across = (x + 0.5 - foot / 2) / ((top + ((foot - top) * y) / height) / 2);
      return Math.abs(across) > 1 ? 0 : color(x, y) | (across > 0.4 ? SHADE : 0);
    },
    foot,
    height,
  );
}

/** Johto's mill, at four moments of a quarter turn. */
export const WINDMILL = times(4, (moment) => {
  const sail = (ahead: number, aside: number): number => {
    if (ahead < 0 || ahead > 22 || aside < -0.8 || aside > 6) return 0;
    if (aside < 0.8) return 0xe;
    return ahead < 6 ? 0 : Math.round(ahead) % 4 === 0 ? 0x1d : 0x1;
  };
  const sails = turned(
    46,
    (moment * Math.PI) / 8,
    (x, y) => sail(x, y) || sail(y, -x) || sail(-x, -y) || sail(-y, x),
  );
  return collage(
    48,
    64,
    [grounded(inked(tower(20, 34, 38, bricks(0xd, 0x1d))), 44), 2, 24],
    [inked(tower(4, 26, 14, shingles(0x2))), 10, 11],
    [LEADED, 19, 50],
    [inked(sails), 0, 0],
    [inked(oval(4, 4, 0x4)), 21, 21],
  );
});

/** Ryndal's lighthouse. */
export const LIGHTHOUSE = collage(
  32,
  64,
  [grounded(inked(tower(16, 26, 42, (_, y) => (y % 18 < 9 ? 0x1 : 0x2))), 32), 0, 20],
  [
    inked(
      mirrored(`
        ..........2 ........222 ......22222 ....2222222 ...iiiiiiii .....c55c51 .....c55c11
        .....c55c11 .....c55c51 .....c44c55 c.c.cc44c44 ccccccccccc c.c.c.c.c.c bbbbbbbbbbb
        .rrrrrrrrrr`),
    ),
    4,
    5,
  ],
  [LEADED, 11, 42],
);

/** A fishing boat at its mooring, which rises and falls. */
export const SHIP = [0, 0, 1, 1].map((swell) => {
  const hull = paint(
    (x, y) => {
      if (x < y / 2 || x > 41 - y * 1.2) return 0;
      return y < 1 ? 0x4 : y === 2 ? 0x1 : y % 3 === 1 ? 0x1e : 0xe;
    },
    42,
    9,
  );
  const sail = (width: number, side: number): Picture =>
    paint(
      (x, y) => {
        const out = side > 0 ? x : width - 1 - x;
        return out > width * Math.sin(((y + 1) / 26) * 1.7)
          ? 0
          : y % 8 > 5
            ? 0x2
            : out < 2
              ? 0xd
              : 0x1;
      },
      width,
      26,
    );
  const rigged = collage(
    44,
    42,
    [sail(16, 1), 21, 5],
    [sail(12, -1), 6, 5],
    [paint(() => 0xe, 2, 34), 18, 0],
    [draw(swell ? "555.. .5555" : "5555. 555.5"), 20, 0],
    [hull, 1, 33],
  );
  return collage(48, 48, [oval(44, 7, 0x19), 1, 41], [inked(rigged), 1, 1 + swell]);
});

/** A market stall, with an awning of a colour. */
export function stall(color: string, wares: string): Picture {
  const whole = mirrored(`
    ..2221112221112 .22211122211122 222111222111222 222111222111222 222111222111222 iiihhhiiihhhiii
    .i..h..i..h..i. .e............. .e............. .e............. .e............. .e..aa..aa..aa.
    .e.a1aaa1aaa1aa .44444444444444 .eeeeeeeeeeeeee .eueeeueeeueeeu .eueeeueeeueeeu .uuuuuuuuuuuuuu`);
  const shaded = (Number.parseInt(color, 16) + SHADE).toString(32);
  return grounded(inked(recolor(whole, `2${color} i${shaded} a${wares}`)));
}

/** The sluice's great wheel. */
export const WHEEL = inked(
  turned(44, 0.2, (x, y) => {
    const radius = Math.hypot(x, y);
    const spoke = Math.min(Math.abs(x), Math.abs(y), Math.abs(x - y) / 1.4, Math.abs(x + y) / 1.4);
    if (radius < 5) return radius < 2.5 ? 0x5 : 0x15;
    if (radius > 13.5 && radius < 18) return radius < 15 ? 0x1e : spoke < 1.5 ? 0xb : 0x14;
    return spoke < 1.5 && radius < 22 ? 0xe : 0;
  }),
);

/** A ring of runes on a floor, which glimmer in turn. */
export const RUNES = times(4, (moment) =>
  turned(48, 0, (x, y) => {
    const radius = Math.hypot(x, y);
    const around = (Math.atan2(y, x) / Math.PI + 1) * 8;
    if (Math.abs(radius - 22.5) < 0.6 || Math.abs(radius - 15.5) < 0.6) return 0xa;
    const marked = speckle(Math.floor(around * 4), Math.round(radius / 1.5), 9) < 65;
    if (radius < 17 || radius > 21 || around % 1 > 0.55 || !marked) return 0;
    return Math.floor(around) % 4 === moment ? 0x9 : 0xa;
  }),
);

/** Smoke, for the tile above a house's top right corner. */
export const SMOKE = times(4, (moment) =>
  collage(
    SIDE,
    SIDE,
    ...times(3, (puff): Piece => {
      const age = puff + moment / 4;
      const size = Math.round(age < 2 ? 2 + 1.5 * age : 13 - 4 * age);
      return [oval(size, size, 0x1), Math.round(1 + age * age), Math.round(14 - age * 4.8)];
    }),
  ),
);
