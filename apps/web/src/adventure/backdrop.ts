import { restore, start, TILE } from "@tartaria/adventure";
import { tileMiddle } from "./draw/painter.js";
import type { Subject } from "./draw/renderer.js";
import { prefersCalm } from "./settings.js";
import { world } from "./world.js";

const SQUARE = "tartaria/johto-square";

/** What shows behind the title: Max in Johto, with the view drifting over the roofs. Give it the ticks that pass. */
export function titleScene(): (ticks: number) => Subject {
  const fresh = start({ seed: "title", world }).snapshot();
  const { map = fresh.map, x = 0, y = 0 } = world.things.get(SQUARE) ?? {};
  const hero = { ...fresh.hero, x: x * TILE, y: (y - 3) * TILE, facing: { x: 0, y: 1 } };
  const game = restore({ ...fresh, map, hero }, world);
  const view = game.view();
  const middle = tileMiddle({ x: x - 2, y: y - 5 });
  let time = 0;
  return (ticks) => {
    if (!prefersCalm()) time += ticks;
    const focus = { x: middle.x + 90 * Math.sin(time / 420), y: middle.y };
    return { game, view, goal: null, way: [], leaving: 0, focus };
  };
}
