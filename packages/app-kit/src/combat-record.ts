import type { Match } from "@tartaria/combat";
import type { Language } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/** A match, finished or not, as a record for the log. `text` is all that was shown of it. */
export function recordMatch(match: Match, text: string, language: Language): LogRecord {
  const replay = match.snapshot();
  const { winner, rounds } = replay.outcome;
  const [first, second] = match.setup.players;
  const [won, lost] = winner === 1 ? [second, first] : [first, second];
  const plural = rounds === 1 ? "" : "s";
  const summary =
    winner === null
      ? {
          en: `${first} v ${second}, unfinished after ${rounds} round${plural}`,
          es: `${first} contra ${second}, sin terminar tras ${rounds} ronda${plural}`,
        }
      : {
          en: `${won} beat ${lost} in ${rounds} round${plural}`,
          es: `${won} venció a ${lost} en ${rounds} ronda${plural}`,
        };
  return createRecord({ game: "combat", summary: summary[language], text, replay });
}
