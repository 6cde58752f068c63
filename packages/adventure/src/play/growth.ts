import type { Frozen, State } from "../state.js";
import { type Content, type Item, STATS, type Stats } from "../world/content.js";

/** The items that count now: those that are worn, and those with no slot. */
export function itemsInUse({ items }: Content, state: Frozen<State>): Item[] {
  const inUse: Item[] = [];
  for (const id in state.items) {
    const item = items[id];
    if (item && state.items[id] && (!item.slot || state.worn[item.slot] === id)) inUse.push(item);
  }
  return inUse;
}

/** What the hero's items and skills come to. */
export function statsOf(content: Content, state: Frozen<State>): Stats {
  const sources = [...itemsInUse(content, state), ...state.skills.map((id) => content.skills[id])];
  const stats = {} as Record<keyof Stats, number>;
  for (const stat of STATS) stats[stat] = stat === "speed" ? content.hero.speed : 0;
  for (const source of sources) {
    for (const [stat, amount] of Object.entries(source?.stats ?? {}))
      stats[stat as keyof Stats] += amount;
  }
  return stats;
}

/** The level, from 1, that some experience brings. */
export function levelOf({ levels }: Content, xp: number): number {
  return 1 + levels.filter((needed) => xp >= needed).length;
}

/** The skill points that are not yet spent. */
export function skillPoints(content: Content, state: Frozen<State>): number {
  return Math.max(0, levelOf(content, state.xp) - 1 - state.skills.length);
}

/** The skills that could be learnt now. */
export function learnable(content: Content, state: Frozen<State>): string[] {
  if (skillPoints(content, state) === 0) return [];
  return Object.entries(content.skills)
    .filter(
      ([id, { needs }]) => !state.skills.includes(id) && (!needs || state.skills.includes(needs)),
    )
    .map(([id]) => id);
}
