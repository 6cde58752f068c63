import type { Played } from "@tartaria/core";
import { checkOptions } from "@tartaria/core/engine";
import { createBot } from "./bot/autoplayer.js";
import type { Event } from "./events.js";
import type { Input } from "./inputs.js";
import type { Journey } from "./journey.js";
import { type Setup, start } from "./start.js";

/** How {@link play} plays. */
export interface PlayOptions {
  /** Gives the inputs, each after the last has been applied. By default the bot, following the story. */
  readonly bot?: (game: Journey) => Iterable<Input>;
}

/** Plays a game in one call, until its bot has no more inputs. Throws as {@link start} does. */
export function play(setup: Setup, options: PlayOptions = {}): Played<Journey, Event> {
  checkOptions(options, ["bot"]);
  const game = start(setup);
  const events: Event[] = [];
  for (const input of (options.bot ?? createBot)(game)) events.push(...game.apply(input));
  return { game, events };
}
