import { restore, start, TILE, type World } from "@tartaria/adventure";
import { prefersCalm } from "./calm.js";
import { tileMiddle } from "./draw/painter.js";
import type { Subject } from "./draw/renderer.js";

/** What shows behind the title: the hero, with the view drifting over him. Give it the ticks that pass. */
export function titleScene(world: World): (ticks: number) => Subject {
  const fresh = start({ seed: "title", world }).snapshot();
  const scene = world.content.presentation?.title;
  const at = world.things.get(scene?.at ?? "") ?? world.things.get(world.content.start);
  const { map = fresh.map, x = 0, y = 0 } = at ?? {};
  const [right, down] = scene?.hero ?? [0, 0];
  const place = { x: Math.max(0, x + right) * TILE, y: Math.max(0, y + down) * TILE };
  const hero = { ...fresh.hero, ...(scene && place), facing: { x: 0, y: 1 } };
  const game = restore({ ...fresh, map, hero }, world);
  const view = game.view();
  const middle = tileMiddle({ x: x + (scene?.view?.[0] ?? 0), y: y + (scene?.view?.[1] ?? 0) });
  let time = 0;
  return (ticks) => {
    if (!prefersCalm()) time += ticks;
    const focus = { x: middle.x + 90 * Math.sin(time / 420), y: middle.y };
    return { game, view, goal: null, way: [], leaving: 0, focus };
  };
}
