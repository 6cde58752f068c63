import type { Frozen, State } from "../state.js";
import { distance, middleOf, PIXEL, tileOf, towards } from "../units.js";
import type { Point, Thing } from "../world/area.js";
import type { Content } from "../world/content.js";
import { alignment } from "./archery.js";
import type { Context } from "./context.js";
import { continueDialogue, dialogueOf, startDialogue } from "./dialogue.js";
import { type Cast, castLine, findCast, strike } from "./fishing.js";
import { cutBush, openChest } from "./loot.js";
import { inSight } from "./motion.js";
import type { Scene } from "./scene.js";

const REACH = 27 * PIXEL;
/** A thing that is straight ahead counts as this much nearer. */
const FACING_BONUS = 12 * PIXEL;

/** What `interact` would use now: a thing, or the water, which wins if it is what the hero faces. */
export function inReach({ world, state, scene, stats }: Context): Thing | Cast | undefined {
  const { hero } = state;
  const thing = nearestThing(world.content, state, scene);
  const cast = stats.angling > 0 ? findCast(scene, hero) : undefined;
  if (!thing || !cast) return thing ?? cast;
  const faced = (place: Point): number => alignment(hero, hero.facing, place);
  return faced(cast.float) > faced(middleOf(thing)) ? cast : thing;
}

// The nearest in reach, favouring the one that is faced.
function nearestThing(content: Content, state: Frozen<State>, scene: Scene): Thing | undefined {
  const { hero } = state;
  const ahead = towards({ x: 0, y: 0 }, hero.facing, FACING_BONUS);
  const aim = { x: hero.x + ahead.x, y: hero.y + ahead.y };
  let best: Thing | undefined;
  for (let row = tileOf(hero.y) - 2; row <= tileOf(hero.y) + 2; row++) {
    for (let column = tileOf(hero.x) - 2; column <= tileOf(hero.x) + 2; column++) {
      const thing = scene.solids.get(row * scene.area.width + column);
      if (!thing || !isUsable(content, state, thing)) continue;
      const place = middleOf(thing);
      if (distance(hero, place) > REACH || !inSight(scene, hero, place)) continue;
      if (!best || distance(aim, place) < distance(aim, middleOf(best))) best = thing;
    }
  }
  return best;
}

/** The `interact` input. With nothing in reach it does nothing. */
export function interact(context: Context): void {
  const { state, world } = context;
  if (state.talk) return continueDialogue(context);
  if (state.fishing) return strike(context);
  const target = inReach(context);
  if (!target) return;
  if ("float" in target) return castLine(context, target);
  const dialogue = dialogueOf(world.content, target);
  if (target.kind === "chest") openChest(context, target);
  else if (target.kind === "bush") cutBush(context, target);
  else if (dialogue) startDialogue(context, dialogue);
}

function isUsable(content: Content, state: Frozen<State>, thing: Thing): boolean {
  if (thing.kind === "chest" || thing.kind === "bush") return !state.spent[thing.id];
  return dialogueOf(content, thing) !== undefined;
}
