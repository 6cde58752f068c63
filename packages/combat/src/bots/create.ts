import { checkBotName, checkOptions } from "@tartaria/core/engine";
import type { Bot } from "../play.js";
import type { Extensions } from "../traits.js";
import { createExpert } from "./expert.js";

/** The bots, from the weakest to the strongest. `expert` chooses by the exact odds. */
export const BOTS = ["random", "expert"] as const;

/** One of {@link BOTS}. */
export type BotName = (typeof BOTS)[number];

/** What a bot may need besides its view. */
export interface BotOptions {
  /** The match's extensions, if its rules name any. */
  readonly extensions?: Extensions;
}

/** A bot, for any seat of any number of matches. Throws `unknown-bot` or `invalid-option`. */
export function createBot(name: BotName, options: BotOptions = {}): Bot {
  checkBotName(name, BOTS);
  checkOptions(options, ["extensions"]);
  if (name === "expert") return createExpert(options.extensions);
  return (_, legal, random) => random.pick(legal);
}
