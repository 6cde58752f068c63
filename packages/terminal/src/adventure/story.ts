// A whole game, told in words.
import { type Event, type Journey, narrate } from "@tartaria/adventure";
import { summarize } from "@tartaria/adventure/front-end";
import type { Played } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";
import type { Io } from "../io.js";

/** A game's events, and then a sentence on how far it has come, which ends with `more`. */
export function tellStory(io: Io, { game, events }: Played<Journey, Event>, more = ""): string {
  return `${narrate(events, io.language, game.world)}\n${io.say(summarize(game))}${more}.\n`;
}

/** Narrates a recording that has been run. */
export async function showReplay(
  io: Io,
  played: Played<Journey, Event>,
  { json }: { readonly json?: boolean },
): Promise<void> {
  if (!json) return io.print(tellStory(io, played));
  for (const event of played.events) await io.printJson(event);
}

/** What the log keeps of a game. */
export function recordOf(io: Io, game: Journey, text: string): LogRecord {
  return createRecord({ game: "adventure", summary: io.say(summarize(game)), text });
}
