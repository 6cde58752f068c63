import { type Language, plural } from "@tartaria/core";
import { type Match, type Snapshot, teamName } from "@tartaria/domino";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/**
 * A match, finished or not, as a record for the log.
 *
 * @param text - All that was shown of it.
 * @param replay - Null for a match that is too long for its replay to be kept.
 */
export function recordMatch(
  match: Match,
  text: string,
  language: Language,
  replay: Snapshot | null = match.snapshot(),
): LogRecord {
  const { over, hands, scores } = match.outcome;
  const standing = match.teams
    .map((seats, team) => ({ seats, score: scores[team] ?? 0 }))
    .sort((one, other) => (other.score - one.score) * (match.setup.rules.score.against ? -1 : 1))
    .map(({ seats, score }) => {
      const names = match.setup.players.filter((_, seat) => seats.includes(seat));
      return `${teamName(names, language)} ${score}`;
    })
    .join(", ");
  const ending = over
    ? {
        en: `in ${hands} ${plural(hands, "en", { one: "hand", other: "hands" })}`,
        es: `en ${hands} ${plural(hands, "es", { one: "mano", other: "manos" })}`,
      }
    : { en: `unfinished in hand ${hands}`, es: `sin terminar en la mano ${hands}` };
  return createRecord({
    game: "domino",
    summary: `${standing}, ${ending[language]}`,
    text,
    replay,
  });
}
