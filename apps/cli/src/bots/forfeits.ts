import type { Io } from "@tartaria/terminal/io";
import { PROGRAMS } from "./roll.js";

/** The first thing that a program did wrong, for a result in JSON. */
export interface ForfeitCause {
  readonly bot: string;
  readonly kind: string;
  readonly cause: string;
}

/** The first fault of each of some bots that has forfeited. */
export function forfeitCauses(
  io: Io,
  bots: readonly string[],
  forfeits: readonly number[],
): ForfeitCause[] {
  return [...new Set(bots.filter((_, place) => forfeits[place]))].flatMap((bot) => {
    const fault = PROGRAMS.get(bot)?.firstFault;
    return fault ? [{ bot, kind: fault.kind, cause: fault.describe(io.language) }] : [];
  });
}

/** A line for each of some bots that has forfeited. */
export function describeForfeits(
  io: Io,
  bots: readonly string[],
  forfeits: readonly number[],
): string[] {
  return bots.flatMap((bot, place) => {
    const count = forfeits[place];
    if (!count) return [];
    const cause = forfeitCauses(io, [bot], [count])[0]?.cause;
    return io.say({
      en: `Forfeits by ${bot}: ${count}.${cause ? ` The first cause: ${cause}` : ""}`,
      es: `Derrotas de ${bot} por incomparecencia: ${count}.${cause ? ` La primera causa: ${cause}` : ""}`,
    });
  });
}
