import type { Facts, Frozen } from "../state.js";
import type { Quest, Stage } from "../world/content.js";
import type { Between, Branch, Effect, Test } from "../world/script.js";

const LARGEST = 1_000_000_000;

/** Whether all of some tests hold. */
export function holds(facts: Frozen<Facts>, tests: readonly Test[] = []): boolean {
  return tests.every((test) => passes(facts, test));
}

/** The first of some branches that is open. */
export function firstOpen(facts: Frozen<Facts>, branches: readonly Branch[]): Branch | undefined {
  return branches.find((branch) => holds(facts, branch.if));
}

/**
 * The stage that a quest is at, or undefined if it is done. It is worked out afresh each time, so
 * doing things early or out of order never strands it.
 */
export function stageOf(facts: Frozen<Facts>, { stages }: Quest): Stage | undefined {
  return stages[stages.findLastIndex(({ until }) => holds(facts, until)) + 1];
}

/** Does the part of an effect that changes facts. A quest that it starts is left at no stage yet. */
export function change(facts: Facts, effect: Effect): void {
  const { flags, items, standing, quests, secrets } = facts;
  if ("set" in effect) flags[effect.set] = effect.to ?? 1;
  else if ("add" in effect) flags[effect.add] = sum(flags[effect.add], effect.by ?? 1, -LARGEST);
  else if ("give" in effect) items[effect.give] = sum(items[effect.give], effect.count ?? 1);
  else if ("take" in effect) items[effect.take] = sum(items[effect.take], -(effect.count ?? 1));
  else if ("standing" in effect)
    standing[effect.standing] = sum(standing[effect.standing], effect.by, -LARGEST);
  else if ("coins" in effect) facts.coins = sum(facts.coins, effect.coins);
  else if ("lives" in effect) facts.lives = sum(facts.lives, effect.lives);
  else if ("xp" in effect) facts.xp = sum(facts.xp, effect.xp);
  else if ("start" in effect && quests[effect.start] === undefined) quests[effect.start] = "";
  else if ("secret" in effect && !secrets.includes(effect.secret)) secrets.push(effect.secret);
}

function sum(value = 0, amount = 0, least = 0): number {
  return Math.max(least, Math.min(LARGEST, value + amount));
}

function passes(facts: Frozen<Facts>, test: Test): boolean {
  if ("flag" in test) return within(facts.flags[test.flag], test);
  if ("item" in test) return within(facts.items[test.item], test);
  if ("standing" in test) return within(facts.standing[test.standing], test);
  if ("coins" in test) return facts.coins >= test.coins;
  if ("any" in test) return test.any.some((inner) => passes(facts, inner));
  const stage = facts.quests[test.quest];
  return test.is === (stage === undefined ? "new" : stage === null ? "done" : "open");
}

function within(value: number | undefined, { min, max }: Between): boolean {
  const least = min ?? (max === undefined ? 1 : -Infinity);
  return (value ?? 0) >= least && (value ?? 0) <= (max ?? Infinity);
}
