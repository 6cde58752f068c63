import { type Localized, TartariaError } from "@tartaria/core";
import { choose, type Offer } from "./choose.js";
import type { Io } from "./io.js";

/** Has a person choose, with one more entry for leaving. Rejects with `left` if they do leave. */
export async function chooseOrLeave<Value>(
  io: Io,
  title: Localized | string,
  choices: readonly Offer<Value>[],
): Promise<Value> {
  const leave = { key: "q", label: { en: "Leave", es: "Abandonar" }, value: undefined };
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
  return choose(io, question, [
    { label: { en: "No, play on", es: "No, seguir jugando" }, value: false },
    { key: "q", label: { en: "Yes, leave", es: "Sí, abandonar" }, value: true },
  ]);
}
