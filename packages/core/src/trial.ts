// How much work some rules make cannot be read from any one field, so a server plays them on trial.
import { TartariaError } from "./errors.js";
import type { TurnGame } from "./player.js";
import { Random } from "./random.js";

/** The most actions and events that one hand, or a match that has no hands, may take. */
export const LONGEST_STRETCH = 5000;
/** The most that a whole match may be expected to take. A table has room for four times as many. */
const LONGEST_MATCH = 125_000;
/** A short match is tried several times, since one may have been short by luck. */
const TRIALS = 3;

/**
 * Plays some matches at random, for a few milliseconds, and throws `too-large` unless a table could
 * hold them.
 *
 * @param progress - How much has been played of a match that is not over, from 0 to 1.
 */
export function checkOnTrial<Match extends TurnGame>(
  start: (seed: number) => Match,
  progress: (match: Match) => number,
): void {
  const random = new Random("trial");
  let spent = 0;
  for (let seed = 0; seed < TRIALS && spent < LONGEST_STRETCH; seed++) {
    const match = start(seed);
    let size = 0;
    while (!match.over && size < LONGEST_STRETCH) {
      size += 1 + match.apply(random.pick(match.legal())).length;
    }
    if (!match.over && size > LONGEST_MATCH * progress(match)) throw tooLong();
    spent += size;
  }
}

function tooLong(): TartariaError {
  return new TartariaError("too-large", {
    en: "A match with these settings would go on for longer than an online table can hold. Make it shorter, or its rules lighter.",
    es: "Una partida con estos ajustes duraría más de lo que cabe en una mesa en línea. Acórtala o aligera sus reglas.",
  });
}
