// What a fight is read by: shields, and the ground of traps.
import { collage, draw, inked, type Picture, paint, speckle, times, turned } from "./picture.js";

/** A colour, from how many pixels outside a ring a place is, and how far along one of its parts, from 0 to 1. */
type Pattern = (out: number, along: number, moment: number) => number;

/** Each kind of shield has a shape of its own: planks, smoke, waves of sound, and a chain. */
const PATTERNS = {
  crash: (out, along) =>
    out < -1 || out > 2 || along > 0.72 ? 0 : out > 1 ? 0xd : out > 0 ? 0x4 : 0xe,
  light: (out, along) => {
    const tongue = 4.5 * along - 0.5;
    return out < -1.5 || out > tongue ? 0 : out > tongue - 1.4 ? 0xa : 0xc;
  },
  switches: (out, _, moment) => {
    const wave = out + 1.5 - (moment % 4) * 0.5;
    return Math.abs(wave) < 0.55 ? 0x1 : Math.abs(wave - 3) < 0.55 ? 0x9 : 0;
  },
  alone: (out, along) => {
    const link = Math.abs(out - 0.5) + 9 * Math.abs(along - 0.5);
    return link < 1.3 ? 0x1 : link < 3 ? 0x3 : Math.abs(out - 0.5) < 0.5 ? 0x3 : 0;
  },
} satisfies Record<string, Pattern>;

/** Each kind of shield at four moments, as a ring of some radius. */
export function shields(radius: number): Record<string, Picture[]> {
  const parts = Math.round(radius * 0.6);
  const ring = (pattern: Pattern, moment: number): Picture =>
    turned(2 * radius + 9, 0, (x, y) => {
      const along = ((Math.atan2(y, x) / (2 * Math.PI) + 1) * parts + moment / 4) % 1;
      return pattern(Math.hypot(x, y) - radius, along, moment);
    });
  return Object.fromEntries(
    Object.entries(PATTERNS).map(([until, pattern]) => [
      until,
      // Waves are too fine to have a line round them.
      times(4, (moment) =>
        until === "switches" ? ring(pattern, moment) : inked(ring(pattern, moment)),
      ),
    ]),
  );
}

const CRACKS = draw(`
  ................ ...f.......f.... ..fdf.....f..... .ffeff...ff..... ..fff.f.f..f.... .......f...ff...
  ......f...fdf... .....f...ffeff.. ...ff.....fff.f. .ff..f.......... .....ff......... ....fdf..f......
  ...ffefff.ff.... ....fff.....f... ................ ................`);
const SOIL = paint((x, y) => (speckle(x, y, 1) < (x % 15 && y % 15 ? 12 : 50) ? 0xe : 0x1e));
const TIP = inked(".d. .4. 44e");
const ROOT = inked("..d.. ..d.. .d4.. .44.. .4e.. .44e. ..4e. d.4e. .44ee .44eu 44eeu");

const framed = (ink: number): Picture =>
  paint((x, y) => {
    const depth = Math.min(x, y, 15 - x, 15 - y);
    return depth === 0 ? ink : (x + y) % 4 < 2 ? 0x2 : 0x12;
  });

/** A tile of a trap at each of its stages. */
export const TRAPS = {
  resting: [collage(16, 16, [SOIL, 0, 0], [CRACKS, 0, 0])],
  warning: times(2, (moment) =>
    collage(
      16,
      16,
      [framed(moment ? 0x5 : 0x1), 0, 0],
      [TIP, 1, 1 + moment],
      [TIP, 9, 4 - moment],
      [TIP, 4, 9 + moment],
    ),
  ),
  striking: times(2, (moment) =>
    collage(
      16,
      24,
      [framed(0x2), 0, 8],
      [ROOT, 0, 1 + moment],
      [ROOT, 9, 4 - moment],
      [ROOT, 4, 10 + moment],
    ),
  ),
};
