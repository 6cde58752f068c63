import { ANY, badOption, checkBotName, checkOptions } from "@tartaria/core/engine";
import type { Bot } from "../match/play.js";
import type { Extensions } from "../rules/choices.js";
import type { Rules } from "../rules/rules.js";
import { makeRuleset, type Ruleset } from "../rules/ruleset.js";
import { blocker } from "./blocker.js";
import { checkEffort } from "./effort.js";
import { EXPERT, SAMPLER, sampling } from "./ratings.js";
import { greedy, randomBot, type Strategy } from "./simple.js";

/** The bots, from the weakest to the strongest. */
export const BOTS = ["random", "greedy", "blocker", "sampler", "expert"] as const;

/** One of {@link BOTS}. */
export type BotName = (typeof BOTS)[number];

/** What a bot may need besides its view. */
export interface BotOptions {
  /** The match's extensions, if its rules name any. */
  readonly extensions?: Extensions;
  /** How many guesses at the hidden tiles `sampler` and `expert` make for a play. */
  readonly samples?: number;
}

/** What {@link createBot} takes. */
export interface CreateBotOptions extends BotOptions {
  /**
   * Asked very often while `sampler` or `expert` thinks. Once it returns true, the bot answers with the best
   * move that it has found so far. A move that is cut short depends on when, and not only on the seed.
   */
  readonly shouldStop?: () => boolean;
}

/** A bot, for any seat of any number of matches. Throws `unknown-bot` or `invalid-option`. */
export function createBot(name: BotName, options: CreateBotOptions = {}): Bot {
  const found = checkBotName(name, BOTS);
  checkOptions(options, ["samples", "extensions", "shouldStop"]);
  const { extensions, samples, shouldStop } = options;
  if (shouldStop !== undefined && typeof shouldStop !== "function") {
    throw badOption("shouldStop", ANY.function, shouldStop);
  }
  checkEffort("samples", samples);
  const strategy: Strategy = {
    random: randomBot,
    greedy,
    blocker,
    sampler: sampling(SAMPLER, samples, shouldStop),
    expert: sampling(EXPERT, samples, shouldStop),
  }[found];
  let known: Ruleset | undefined;
  const rulesetOf = (rules: Rules): Ruleset => {
    if (known?.rules !== rules) known = makeRuleset(rules, extensions);
    return known;
  };
  return (view, legal, random) => strategy(view, legal, random, rulesetOf(view.rules));
}
