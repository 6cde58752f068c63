import { narrate, replay } from "@tartaria/adventure";
import { summarize } from "@tartaria/adventure/front-end";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../bots/plugged.js";

/** Runs a recording through the model, and narrates it. */
export function showReplay(
  io: Io,
  recording: unknown,
  { json }: { readonly json?: boolean },
): Promise<void> {
  const { game, events } = replay(recording, PLUGGED.adventure.extensions);
  if (json)
    return events.reduce(
      (printed, event) => printed.then(() => io.printJson(event)),
      Promise.resolve(),
    );
  return io.print(`${narrate(events, io.language, game.world)}\n${io.say(summarize(game))}.\n`);
}
