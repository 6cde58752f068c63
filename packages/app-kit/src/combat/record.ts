import type { Match } from "@tartaria/combat";
import { type Language, plural } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/** A match, finished or not, as a record for the log. `text` is all that was shown of it. */
export function recordMatch(match: Match, text: string, language: Language): LogRecord {
  const replay = match.snapshot();
  const { winner, rounds } = replay.outcome;
  const [first, second] = match.setup.players;
  const [won, lost] = winner === 1 ? [second, first] : [first, second];
  const forms = { en: { one: "round", other: "rounds" }, es: { one: "ronda", other: "rondas" } };
  const length = `${rounds} ${plural(rounds, language, forms[language])}`;
  const summary =
    winner === null
      ? {
          en: `${first} v ${second}, unfinished after ${length}`,
          es: `${first} contra ${second}, sin terminar tras ${length}`,
        }
      : {
          en: `${won} beat ${lost} in ${length}`,
          es: `${won} venció a ${lost} en ${length}`,
        };
  return createRecord({ game: "combat", summary: summary[language], text, replay });
}
