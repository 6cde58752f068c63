import { type Event, type Journey, narrate } from "@tartaria/adventure";
import { summarize } from "@tartaria/adventure/front-end";
import type { Played } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";

/** Narrates a recording that has been run. */
export function showReplay(
  io: Io,
  { game, events }: Played<Journey, Event>,
  { json }: { readonly json?: boolean },
): Promise<void> {
  if (json)
    return events.reduce(
      (printed, event) => printed.then(() => io.printJson(event)),
      Promise.resolve(),
    );
  return io.print(`${narrate(events, io.language, game.world)}\n${io.say(summarize(game))}.\n`);
}
