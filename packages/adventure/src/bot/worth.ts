// The bot knows no story. It tries a script on a copy of the facts, and values whatever brings a
// number closer to what some test of the world asks for.
import { listScripts } from "../check/scripts.js";
import { entry } from "../play/context.js";
import { change, firstOpen, holds } from "../play/facts.js";
import type { Facts, Frozen } from "../state.js";
import {
  type Answer,
  type Branch,
  branchesAfter,
  type Dialogue,
  type Effect,
  simpleTests,
} from "../world/script.js";
import type { World } from "../world/world.js";

type Known = Frozen<Facts>;

/** A line costs a little, so that of two equal ways the shorter wins. */
const LINE_COST = 0.001;
const SETBACK = 0.1;
const ERRAND = 0.5;

/** Judges what effects and dialogues would gain. Anything above 0 is progress. */
export class Appraiser {
  private readonly world: World;
  private readonly wantsShop: (shop: string) => boolean;
  /** The most that any test asks of each flag, item and standing. */
  private readonly asked = new Map<string, number>();

  constructor(world: World, wantsShop: (shop: string) => boolean) {
    this.world = world;
    this.wantsShop = wantsShop;
    for (const test of listScripts(world).flatMap((script) => simpleTests(script.if))) {
      if ("any" in test || "coins" in test || "quest" in test) continue;
      const key =
        "flag" in test
          ? `flag ${test.flag}`
          : "item" in test
            ? `item ${test.item}`
            : `standing ${test.standing}`;
      this.asked.set(key, Math.max(this.asked.get(key) ?? 1, test.min ?? 1));
    }
  }

  /** Whether any test of the world looks for an item. */
  asksFor(item: string): boolean {
    return this.asked.has(`item ${item}`);
  }

  /** What some effects would gain. */
  effects(facts: Known, effects: readonly Effect[] = []): number {
    return this.after(facts, effects).gain;
  }

  /** What a dialogue would gain, with the best answers. */
  dialogue(facts: Known, id: string | undefined): number {
    if (id === undefined) return 0;
    const dialogue = entry(this.world.content.dialogues, id);
    return this.branch(facts, dialogue, firstOpen(facts, dialogue.start), []);
  }

  /** The best of the answers to the line being said. */
  answer(
    facts: Known,
    talk: { dialogue: string; line: string },
    answers: readonly Answer[],
  ): Answer | undefined {
    const dialogue = entry(this.world.content.dialogues, talk.dialogue);
    const gains = answers.map((answer) => this.branch(facts, dialogue, answer, [talk.line]));
    return answers[gains.indexOf(Math.max(...gains))];
  }

  private branch(
    before: Known,
    dialogue: Dialogue,
    branch: Branch | undefined,
    said: string[],
  ): number {
    const line = branch?.goto ? entry(dialogue.lines, branch.goto) : undefined;
    if (branch?.goto && said.includes(branch.goto)) return -Infinity;
    const { facts, gain } = this.after(before, [
      ...(branch?.effects ?? []),
      ...(line?.effects ?? []),
    ]);
    if (!line || !branch?.goto) return gain;
    const answers = line.answers?.filter((answer) => holds(facts, answer.if)) ?? [];
    const ways = answers.length > 0 ? answers : [firstOpen(facts, branchesAfter(line))];
    const path = [...said, branch.goto];
    return (
      gain - LINE_COST + Math.max(...ways.map((way) => this.branch(facts, dialogue, way, path)))
    );
  }

  private after(before: Known, effects: readonly Effect[]): { facts: Known; gain: number } {
    if (effects.length === 0) return { facts: before, gain: 0 };
    const { coins, lives, xp, flags, items, standing, quests, secrets } = before;
    // Only the tables that change are copied; the others are never written.
    const touches = (...keys: string[]): boolean =>
      effects.some((effect) => keys.some((key) => key in effect));
    const facts: Facts = {
      flags: touches("set", "add") ? { ...flags } : flags,
      items: touches("give", "take") ? { ...items } : items,
      standing: touches("standing") ? { ...standing } : standing,
      quests: touches("start") ? { ...quests } : quests,
      secrets: [...secrets],
      coins,
      lives,
      xp,
    };
    let gain = 0;
    for (const effect of effects) {
      const level = this.measure(facts, effect);
      change(facts, effect);
      const rise = this.measure(facts, effect) - level;
      gain += rise > 0 ? rise : rise * SETBACK;
      if ("shop" in effect && this.wantsShop(effect.shop)) gain += ERRAND;
      if ("cue" in effect && effect.cue === "heal" && lives <= this.world.content.hero.lives / 2)
        gain += ERRAND;
    }
    return { facts, gain };
  }

  // The number that an effect moves, up to the most that is asked of it.
  private measure(facts: Known, effect: Effect): number {
    const upTo = (key: string, value: number | undefined, usual: number): number =>
      Math.min(value ?? 0, this.asked.get(key) ?? usual);
    const flag = "set" in effect ? effect.set : "add" in effect && effect.add;
    if (flag) return upTo(`flag ${flag}`, facts.flags[flag], 1);
    if ("give" in effect) {
      const forSale = entry(this.world.content.items, effect.give).price !== undefined;
      return upTo(`item ${effect.give}`, facts.items[effect.give], forSale ? 0 : 1);
    }
    if ("standing" in effect)
      return upTo(`standing ${effect.standing}`, facts.standing[effect.standing], 0);
    if ("start" in effect) return facts.quests[effect.start] === undefined ? 0 : 1;
    return "secret" in effect && facts.secrets.includes(effect.secret) ? 1 : 0;
  }
}
