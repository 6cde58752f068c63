import { findName, quote, TartariaError } from "@tartaria/core";

/** One entry of `--players`. */
export interface PlayerEntry<Kind> {
  readonly name?: string;
  readonly kind: Kind;
}

/** Reads `--players`: entries of `NAME:KIND`, or a kind alone. Throws `bad-usage`. */
export function readSeats<Kind extends string>(
  option: string,
  kinds: readonly Kind[],
): PlayerEntry<Kind>[] {
  return option.split(",").map((entry, seat) => {
    const colon = entry.lastIndexOf(":");
    const word = entry
      .slice(colon + 1)
      .trim()
      .toLowerCase();
    const kind = findName(word === "humano" ? "human" : word, kinds);
    if (kind) return colon < 0 ? { kind } : { kind, name: entry.slice(0, colon).trim() };
    const list = kinds.join(", ");
    throw new TartariaError("bad-usage", {
      en: `--players, entry ${seat + 1}: found ${quote(entry)}; expected NAME:KIND, where KIND is one of: ${list}.`,
      es: `--players, entrada ${seat + 1}: se encontró ${quote(entry)}; se esperaba NOMBRE:TIPO, con uno de estos tipos: ${list}.`,
    });
  });
}
