// Whether each switch is on, and how far each light reaches. It needs no art of a world's, and shows in the dark.
import { dotsAround } from "./dots.js";
import { INK, isNear, type Painter, tileMiddle } from "./painter.js";
import type { Shot } from "./shot.js";

/** A switch with less than this share of its time left is about to go off. */
const LAST_SHARE = 0.25;

/** A close ring at the very edge of each light, and a sparse one where a switch's would be. */
export function drawReaches(painter: Painter, { view, frame }: Shot): void {
  const unlit = view.switches.flatMap(({ thing, left }) => (left === 0 ? thing : []));
  for (const thing of [...unlit, ...view.lights]) {
    const { shines } = thing;
    const at = tileMiddle(thing);
    if (!shines || !isNear(frame, at, shines)) continue;
    if (unlit.includes(thing)) painter.dots(`${INK.sand}90`, dotsAround(at, shines, 9), 1);
    else painter.dots(INK.yellow, dotsAround(at, shines, 2), 1);
  }
}

/** Under each switch, a bullseye while it is off, a gauge of its time while it is on, and a tick once its group is done. */
export function drawGauges(painter: Painter, { game, view, frame }: Shot): void {
  for (const { thing, left } of view.switches) {
    const { x, y } = tileMiddle(thing);
    if (!isNear(frame, { x, y }, 16)) continue;
    if (game.state.flags[thing.sets ?? ""]) painter.sprite("done", 0, x, y + 11);
    else if (left === 0) painter.sprite("unlit", 0, x, y + 11);
    else {
      painter.box(INK.white, x - 9, y + 9, 18, 6);
      painter.box(INK.black, x - 8, y + 10, 16, 4);
      painter.box(left < LAST_SHARE ? INK.red : INK.yellow, x - 7, y + 11, Math.ceil(14 * left), 2);
    }
  }
}
