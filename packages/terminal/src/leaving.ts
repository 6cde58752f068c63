import { type Localized, TartariaError } from "@tartaria/core";
import { choose, type Offer } from "./choose.js";
import type { Io } from "./io.js";

const RESIGN = Symbol();
const LEAVE = Symbol();
const PLAY_ON = { label: { en: "No, play on", es: "No, seguir jugando" }, value: false };

/**
 * Has a person choose, with one more entry for leaving, and at an online table one for resigning.
 * Rejects with `left` or `resigning` if they choose that.
 */
export async function chooseOrLeave<Value>(
  io: Io,
  title: Localized | string,
  choices: readonly Offer<Value>[],
): Promise<Value> {
  const resign = { key: "r", label: { en: "Resign", es: "Rendirme" }, value: RESIGN } as const;
  const leave = { key: "q", label: { en: "Leave", es: "Abandonar" }, value: LEAVE } as const;
  const offers = [...choices, ...(io.canResign() ? [resign] : []), leave];
  for (;;) {
    const chosen = await choose<Value | typeof RESIGN | typeof LEAVE>(io, title, offers);
    if (chosen === RESIGN) await confirmResigning(io);
    else if (chosen === LEAVE) await confirmLeaving(io);
    else return chosen;
  }
}

// Only a person at a terminal is asked to think again.
async function confirmLeaving(io: Io): Promise<void> {
  const question = { en: "Leave the match unfinished?", es: "¿Dejar la partida sin terminar?" };
  const yes = { key: "q", label: { en: "Yes, leave", es: "Sí, abandonar" }, value: true };
  if (io.interactive && !(await choose(io, question, [PLAY_ON, yes]))) return;
  throw new TartariaError("left", { en: "You left the match.", es: "Has dejado la partida." });
}

async function confirmResigning(io: Io): Promise<void> {
  const question = {
    en: "Resign? Once all the people of your side have, the match is lost.",
    es: "¿Rendirte? Cuando se rindan todas las personas de tu bando, la partida estará perdida.",
  };
  const yes = { key: "r", label: { en: "Yes, resign", es: "Sí, rendirme" }, value: true };
  if (io.interactive && !(await choose(io, question, [PLAY_ON, yes]))) return;
  throw new TartariaError("resigning", { en: "You are resigning.", es: "Te estás rindiendo." });
}
