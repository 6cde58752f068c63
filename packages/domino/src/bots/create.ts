import { checkBotName, checkOptions } from "@tartaria/core/engine";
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

/** A bot, for any seat of any number of matches. Throws `unknown-bot` or `invalid-option`. */
export function createBot(name: BotName, options: BotOptions = {}): Bot {
  checkBotName(name, BOTS);
  checkOptions(options, ["samples", "extensions"]);
  const { extensions, samples } = options;
  checkEffort("samples", samples);
  const strategy: Strategy = {
    random: randomBot,
    greedy,
    blocker,
    sampler: sampling(SAMPLER, samples),
    expert: sampling(EXPERT, samples),
  }[name];
  let known: Ruleset | undefined;
  const rulesetOf = (rules: Rules): Ruleset => {
    if (known?.rules !== rules) known = makeRuleset(rules, extensions);
    return known;
  };
  return (view, legal, random) => strategy(view, legal, random, rulesetOf(view.rules));
}
