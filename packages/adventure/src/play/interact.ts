import type { Frozen, Hero, State } from "../state.js";
import { distance, middleOf, PIXEL, TILE, tileOf, towards } from "../units.js";
import type { Point, Thing } from "../world/area.js";
import type { Content } from "../world/content.js";
import { alignment } from "./archery.js";
import type { Context } from "./context.js";
import { continueDialogue, dialogueOf, startDialogue } from "./dialogue.js";
import { type Cast, castLine, findCast, strike } from "./fishing.js";
import { isSwitch, type LiveMap } from "./live-map.js";
import { cutBush, openChest } from "./loot.js";
import { inSight } from "./motion.js";
import { switchOn } from "./switches.js";

const REACH = 27 * PIXEL;
const REACH_OVER_COUNTER = 2.5 * TILE;
/** A thing that is straight ahead counts as this much nearer. */
const FACING_BONUS = 12 * PIXEL;

/** What `interact` would use now: a thing, or the water, which wins if it is what the hero faces. */
export function inReach({ world, state, liveMap, stats }: Context): Thing | Cast | undefined {
  const { hero } = state;
  const thing = nearestThing(world.content, state, liveMap);
  const cast = stats.angling > 0 ? findCast(liveMap, hero) : undefined;
  if (!thing || !cast) return thing ?? cast;
  const faced = (place: Point): number => alignment(hero, hero.facing, place);
  return faced(cast.float) > faced(middleOf(thing)) ? cast : thing;
}

// The nearest in reach, favouring the one that is faced.
function nearestThing(content: Content, state: Frozen<State>, liveMap: LiveMap): Thing | undefined {
  const { hero } = state;
  const ahead = towards({ x: 0, y: 0 }, hero.facing, FACING_BONUS);
  const aim = { x: hero.x + ahead.x, y: hero.y + ahead.y };
  let best: Thing | undefined;
  for (let row = tileOf(hero.y) - 2; row <= tileOf(hero.y) + 2; row++) {
    for (let column = tileOf(hero.x) - 2; column <= tileOf(hero.x) + 2; column++) {
      const thing = liveMap.solids.get(row * liveMap.area.width + column);
      if (!thing || !isUsable(content, state, thing)) continue;
      const place = middleOf(thing);
      if (!canReach(liveMap, hero, thing)) continue;
      if (!best || distance(aim, place) < distance(aim, middleOf(best))) best = thing;
    }
  }
  return best;
}

// Across a counter the hero must face the person, or he would talk to them from half the room.
function canReach(liveMap: LiveMap, hero: Frozen<Hero>, thing: Thing): boolean {
  const place = middleOf(thing);
  const gap = distance(hero, place);
  if (inSight(liveMap, hero, place) && gap <= REACH) return true;
  const faces = (place.x - hero.x) * hero.facing.x + (place.y - hero.y) * hero.facing.y > 0;
  return thing.counter === true && faces && gap <= REACH_OVER_COUNTER;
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
  else switchOn(context, target);
}

function isUsable(content: Content, state: Frozen<State>, thing: Thing): boolean {
  if (thing.kind === "chest" || thing.kind === "bush") return !state.spent[thing.id];
  return dialogueOf(content, thing) !== undefined || isSwitch(thing);
}
