import { Random } from "@tartaria/core";
import type { EnemyEvent, Event, Milestone } from "../events.js";
import type { Enemy, Frozen, State } from "../state.js";
import type { Stats } from "../world/content.js";
import type { World } from "../world/world.js";
import type { LiveMap } from "./live-map.js";

/** A game, as its rules work on it. */
export interface Context {
  readonly world: World;
  readonly state: State;
  liveMap: LiveMap;
  stats: Stats;
  /** This tick's events. */
  events: Event[];
  /** Whether a fact has changed in this tick, so that the live map, stats and quests must catch up. */
  changed: boolean;
}

/** What a rule that changes nothing needs of a game. A `Journey` has it too. */
export interface Scene {
  readonly world: World;
  readonly state: Frozen<State>;
  readonly liveMap: LiveMap;
  readonly stats: Stats;
}

/** A whole number below a bound. The state keeps only a count, so a save needs no generator's insides. */
export function roll({ state }: Context, bound: number): number {
  return new Random(state.seed, `adventure ${state.rolls++}`).below(bound);
}

/** Tells of something that an enemy did or suffered. */
export function signal(
  { events }: Context,
  type: EnemyEvent["type"],
  enemy: Enemy,
  amount = 0,
): void {
  events.push({ type, enemy: enemy.kind, amount, x: enemy.x, y: enemy.y });
}

/** Tells of a milestone, and writes it in the journal. */
export function achieve({ state, events }: Context, milestone: Milestone): void {
  events.push(milestone);
  state.journal.push({ ...milestone, tick: state.tick });
}

/** An entry that a checked world must have. A missing one is a bug, and throws a `RangeError`. */
export function entry<Value>(table: Readonly<Record<string, Value>>, id: string): Value {
  const value = table[id];
  if (value === undefined) throw new RangeError(`No entry ${id}`);
  return value;
}
