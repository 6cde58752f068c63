import { type Localized, plural } from "@tartaria/core";
import type { Match } from "../match.js";

/** Who beat whom, and in how many rounds. */
export function summarize({ setup, outcome }: Pick<Match, "setup" | "outcome">): Localized {
  const { winner, rounds } = outcome;
  const [first, second] = setup.players;
  const [won, lost] = winner === 1 ? [second, first] : [first, second];
  const en = `${rounds} ${plural(rounds, "en", { one: "round", other: "rounds" })}`;
  const es = `${rounds} ${plural(rounds, "es", { one: "ronda", other: "rondas" })}`;
  return winner === null
    ? {
        en: `${first} v ${second}, unfinished after ${en}`,
        es: `${first} contra ${second}, sin terminar tras ${es}`,
      }
    : { en: `${won} beat ${lost} in ${en}`, es: `${won} venció a ${lost} en ${es}` };
}
