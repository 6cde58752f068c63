import type { Language } from "@tartaria/core";
import { type Match, teamName } from "@tartaria/domino";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/** A match, finished or not, as a record for the log. `text` is all that was shown of it. */
export function recordMatch(match: Match, text: string, language: Language): LogRecord {
  const replay = match.snapshot();
  const { over, hands, scores } = replay.outcome;
  const standing = match.teams
    .map((seats, team) => ({ seats, score: scores[team] ?? 0 }))
    .sort((one, other) => other.score - one.score)
    .map(({ seats, score }) => {
      const names = match.setup.players.filter((_, seat) => seats.includes(seat));
      return `${teamName(names, language)} ${score}`;
    })
    .join(", ");
  const plural = hands === 1 ? "" : "s";
  const ending = over
    ? { en: `in ${hands} hand${plural}`, es: `en ${hands} mano${plural}` }
    : { en: `unfinished in hand ${hands}`, es: `sin terminar en la mano ${hands}` };
  return createRecord({
    game: "domino",
    summary: `${standing}, ${ending[language]}`,
    text,
    replay,
  });
}
