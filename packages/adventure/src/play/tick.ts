import type { Move } from "../inputs.js";
import { perTick, scaled, tileOf } from "../units.js";
import { handleBow, moveShots } from "./archery.js";
import type { Context } from "./context.js";
import { startDialogue } from "./dialogue.js";
import { advanceQuests } from "./effects.js";
import { moveEnemies } from "./enemies.js";
import { waitForBite } from "./fishing.js";
import { statsOf } from "./growth.js";
import { wakeIfFallen } from "./harm.js";
import { covers } from "./live-map.js";
import { slide, walk } from "./motion.js";
import { runSwitches } from "./switches.js";
import { runTraps } from "./traps.js";
import { setScene, travel } from "./travel.js";

/** The percent of speed that is kept with the bow drawn, before any skill. */
const DRAWN_PACE = 60;
// Quests can start and finish each other, and zones can teleport, but only a faulty world forever.
const MOST_ROUNDS = 20;

/** A tick in which the world moves. */
export function stepWorld(context: Context, move: Move): void {
  const { state } = context;
  const { hero } = state;
  const column = tileOf(hero.x);
  const row = tileOf(hero.y);
  if (hero.safe > 0) hero.safe--;
  if (hero.reload > 0) hero.reload--;
  if (hero.ward > 0) hero.ward--;
  waitForBite(context, move.x !== 0 || move.y !== 0 || move.draw);
  moveHero(context, move);
  handleBow(context, move.draw);
  if (column !== tileOf(hero.x) || row !== tileOf(hero.y)) {
    const exit = context.liveMap.exits.find((thing) => covers(thing, hero));
    if (exit?.to) travel(context, exit.to);
    else noticeZones(context);
  }
  moveShots(context);
  moveEnemies(context);
  runSwitches(context);
  runTraps(context);
  wakeIfFallen(context);
}

/** Lets the quests, the live map and the stats catch up with whatever has changed. */
export function settle(context: Context): void {
  for (let round = 0; context.changed && round < MOST_ROUNDS; round++) {
    context.changed = false;
    advanceQuests(context);
    context.stats = statsOf(context.world.content, context.state);
    setScene(context);
    noticeZones(context);
  }
  if (!context.changed) return;
  context.changed = false;
  context.stats = statsOf(context.world.content, context.state);
  setScene(context);
}

function moveHero({ state: { hero }, liveMap, stats }: Context, { x, y }: Move): void {
  if (hero.reeling > 0) {
    hero.reeling--;
    slide(liveMap, hero, hero.push);
  } else if (x !== 0 || y !== 0) {
    // A drawn bow keeps its aim, so the hero can back away and sidestep.
    if (hero.draw === 0) hero.facing = { x: x | 0, y: y | 0 };
    const percent = hero.draw === 0 ? 100 : Math.min(100, DRAWN_PACE + stats.steady);
    walk(liveMap, hero, scaled(x, y, (perTick(stats.speed) * percent) / 100));
  }
}

function noticeZones(context: Context): void {
  const { state, liveMap, events } = context;
  const inside = liveMap.zones.filter((zone) => covers(zone, state.hero));
  const before = state.zones;
  // A zone's words wait for whoever is speaking, and so does its entry.
  const entered = inside.filter(({ id, talk }) => !before.includes(id) && !(talk && state.talk));
  state.zones = inside
    .filter((zone) => before.includes(zone.id) || entered.includes(zone))
    .map(({ id }) => id);
  for (const { title, refuge, talk } of entered) {
    if (title) events.push({ type: "arrived", text: `zone.${title}` });
    if (refuge) state.refuge = refuge;
    if (talk) startDialogue(context, talk);
  }
}
