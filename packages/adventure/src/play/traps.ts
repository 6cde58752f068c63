import type { Frozen, State } from "../state.js";
import { distance, middleOf, TILE } from "../units.js";
import type { Thing } from "../world/area.js";
import { type Context, entry } from "./context.js";
import { hurtHero, isTangible, wound } from "./harm.js";
import { covers } from "./live-map.js";
import { raisedShield } from "./shields.js";

/** What a trap is doing. It hurts only while `striking`, and always gives a `warning` first. */
export type TrapStage = "resting" | "warning" | "striking";

const WARNING_TICKS = 45;
const STRIKING_TICKS = 20;
/** The health that a blow takes from an enemy, whatever its armour. */
const WOUND = 10;
const EARSHOT = 8 * TILE;

/** What a trap is doing at a beat. */
export function stageAt({ beat = 0 }: Pick<Frozen<State>, "beat">, trap: Thing): TrapStage {
  const left = ticksLeft(beat, trap);
  if (left > WARNING_TICKS + STRIKING_TICKS) return "resting";
  return left > STRIKING_TICKS ? "warning" : "striking";
}

/** A tick of the map's traps. */
export function runTraps(context: Context): void {
  const { state, world, liveMap, events } = context;
  const { hero } = state;
  if (liveMap.traps.length === 0) return;
  const beat = (state.beat ?? 0) + 1;
  state.beat = beat;
  let isHeard = false;
  for (const trap of liveMap.traps) {
    if (stageAt(state, trap) !== "striking") continue;
    if (hero.safe === 0 && covers(trap, hero)) {
      events.push({ type: "trapped" });
      hurtHero(context, 1, { x: hero.x + hero.facing.x, y: hero.y + hero.facing.y });
    }
    if (ticksLeft(beat, trap) !== STRIKING_TICKS) continue;
    isHeard ||= distance(hero, middleOf(trap)) < EARSHOT;
    for (const enemy of state.enemies) {
      const kind = entry(world.content.enemies, enemy.kind);
      // One that has not noticed the hero keeps clear, or a map would empty itself.
      const isSpared = kind.boss || enemy.mode === "idle" || raisedShield(context, enemy);
      if (!isSpared && covers(trap, enemy) && isTangible(context, kind, enemy))
        wound(context, kind, enemy, WOUND);
    }
  }
  if (isHeard) events.push({ type: "trap-struck" });
}

// The ticks to the end of a trap's round, which closes with its blow. Its lag comes before the first round.
function ticksLeft(beat: number, { strikes = 1, lags = 0 }: Thing): number {
  return beat < lags ? strikes + lags - beat : strikes - ((beat - lags) % strikes);
}
