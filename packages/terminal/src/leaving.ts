import { TartariaError } from "@tartaria/core";
import { choose } from "./choose.js";
import type { Io } from "./io.js";
import type { Choice } from "./select.js";

/** Has a person choose, with one more entry for leaving. Rejects with `left` if they do leave. */
export async function chooseOrLeave<Value>(
  io: Io,
  title: string,
  choices: readonly Choice<Value>[],
): Promise<Value> {
  const leave = { key: "q", label: io.say({ en: "Leave", es: "Abandonar" }), value: undefined };
  for (;;) {
    const chosen = await choose<Value | undefined>(io, title, [...choices, leave]);
    if (chosen !== undefined) return chosen;
    if (await confirmLeaving(io)) {
      throw new TartariaError("left", { en: "You left the match.", es: "Has dejado la partida." });
    }
  }
}

// Only a person at a terminal is asked to think again.
async function confirmLeaving(io: Io): Promise<boolean> {
  if (!io.interactive) return true;
  const question = { en: "Leave the match unfinished?", es: "¿Dejar la partida sin terminar?" };
  return choose(io, io.say(question), [
    { key: "1", label: io.say({ en: "No, play on", es: "No, seguir jugando" }), value: false },
    { key: "q", label: io.say({ en: "Yes, leave", es: "Sí, abandonar" }), value: true },
  ]);
}
