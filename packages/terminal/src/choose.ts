import { type Localized, quote, TartariaError } from "@tartaria/core";
import { askUntil } from "./ask.js";
import type { Io } from "./io.js";
import type { Choice } from "./select.js";

/** Something to choose. By default its key is its place in the list, from 1. */
export type Offer<Value> = Omit<Choice<Value>, "key" | "label"> & {
  readonly key?: string;
  readonly label: Localized | string;
};

/** Has the user choose: with arrow keys at a terminal, or else by a line that holds an entry's key. */
export async function choose<Value>(
  io: Io,
  question: Localized | string,
  offers: readonly Offer<Value>[],
): Promise<Value> {
  const title = io.say(question);
  const choices = offers.map((one, place) => ({
    key: `${place + 1}`,
    ...one,
    label: io.say(one.label),
  }));
  if (io.interactive) return (await import("./select.js")).select(io, title, choices);
  io.prompt(`${title}\n${choices.map(({ key, label }) => `  ${key}  ${label}\n`).join("")}`);
  return askChoice(io, choices);
}

/** Reads lines until one holds the key of a choice that has already been listed. */
export function askChoice<Value>(io: Io, choices: readonly Choice<Value>[]): Promise<Value> {
  return askUntil(io, io.say({ en: "Your choice:", es: "Tu elección:" }), (answer) => {
    const chosen = choices.find(({ key }) => key === answer.trim().toLowerCase());
    if (chosen) return chosen.value;
    const keys = choices.map(({ key }) => key).join(", ");
    throw new TartariaError("invalid-choice", {
      en: `${quote(answer)} is not on the list. Type one of: ${keys}.`,
      es: `${quote(answer)} no está en la lista. Escribe una de estas: ${keys}.`,
    });
  });
}
