import { type Journey, playTime, progressOf } from "@tartaria/adventure";
import type { Language, Localized } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/** How far a game has come, on one line. */
export function summarize(game: Journey): Localized {
  const { finished, ticks, quests, chests, secrets } = progressOf(game);
  const [q, c, s] = [quests, chests, secrets].map(({ done, total }) => `${done}/${total}`);
  const time = playTime(ticks);
  return {
    en: `${finished ? "Finished" : "Unfinished"} at ${time}; quests ${q}, chests ${c}, secrets ${s}`,
    es: `${finished ? "Terminada" : "Sin terminar"} en ${time}; misiones ${q}, cofres ${c}, secretos ${s}`,
  };
}

/** A game as a record for the log. It has no replay: a recording is a file of its own. */
export function recordJourney(game: Journey, text: string, language: Language): LogRecord {
  return createRecord({ game: "adventure", summary: summarize(game)[language], text });
}
