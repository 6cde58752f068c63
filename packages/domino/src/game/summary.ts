import { type Language, type Localized, plural } from "@tartaria/core";
import type { Match } from "../match/match.js";
import { makeTeams } from "../match/setup.js";
import { teamName } from "../narration/narrator.js";

/** The teams' scores, the best first, and how far the match has got. */
export function summarize({ setup, outcome }: Pick<Match, "setup" | "outcome">): Localized {
  const { rules, players } = setup;
  const { over, hands, scores } = outcome;
  const teams = makeTeams(rules, players.length)
    .map((seats, team) => ({
      names: players.filter((_, seat) => seats.includes(seat)),
      score: scores[team] ?? 0,
    }))
    .sort((one, other) => (other.score - one.score) * (rules.score.against ? -1 : 1));
  const standing = (language: Language): string =>
    teams.map(({ names, score }) => `${teamName(names, language)} ${score}`).join(", ");
  const ending = over
    ? {
        en: `in ${hands} ${plural(hands, "en", { one: "hand", other: "hands" })}`,
        es: `en ${hands} ${plural(hands, "es", { one: "mano", other: "manos" })}`,
      }
    : { en: `unfinished in hand ${hands}`, es: `sin terminar en la mano ${hands}` };
  return { en: `${standing("en")}, ${ending.en}`, es: `${standing("es")}, ${ending.es}` };
}
