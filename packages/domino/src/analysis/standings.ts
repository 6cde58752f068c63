import { fieldsOf, isObject, nameKey, type Replay } from "@tartaria/core";

/** How one player, or one pair, has done. */
export interface Standing {
  /** One name, or those of the partners in alphabetical order. */
  readonly players: readonly string[];
  /** The matches that they finished. */
  readonly matches: number;
  /** Those that they won. */
  readonly wins: number;
  /** Their sides' final scores, added up. Points that count against a side are left out. */
  readonly points: number;
}

/** The two tables, each with the most wins first. */
export interface Standings {
  /** Everyone, in a pair or not. */
  readonly players: Standing[];
  /** Those who have played on one side together. */
  readonly pairs: Standing[];
}

/** Counts the finished matches of dominoes among a log's records by their recorded outcomes, without running them. Players are known by name, however it was typed. */
export async function countStandings(
  records:
    | AsyncIterable<{ readonly replay: Replay | null }>
    | Iterable<{ readonly replay: Replay | null }>,
): Promise<Standings> {
  const rows = new Map<string, Standing>();
  for await (const { replay } of records) {
    for (const side of sidesOf(replay)) {
      const alone = side.players.map((name) => [name]);
      for (const players of side.players.length > 1 ? [side.players, ...alone] : alone) {
        const key = JSON.stringify(players.map(nameKey).sort());
        const { matches = 0, wins = 0, points = 0 } = rows.get(key) ?? {};
        rows.set(key, {
          players: rows.get(key)?.players ?? players,
          matches: matches + 1,
          wins: wins + side.wins,
          points: points + side.points,
        });
      }
    }
  }
  const ranked = [...rows.values()].sort(
    (one, other) =>
      other.wins - one.wins || one.matches - other.matches || other.points - one.points,
  );
  return {
    players: ranked.filter(({ players }) => players.length === 1),
    pairs: ranked.filter(({ players }) => players.length > 1),
  };
}

// A record may have been imported from anywhere, so one that does not hold a result is passed over.
function sidesOf(replay: Replay | null): Standing[] {
  if (replay?.game !== "domino" || !isObject(replay.setup) || !isObject(replay.outcome)) return [];
  const { players, rules } = replay.setup;
  const { over, winner, scores } = replay.outcome;
  const countsAgainst = isObject(rules) && isObject(rules.score) && rules.score.against;
  const isSound =
    Array.isArray(players) &&
    players.every((name) => typeof name === "string") &&
    Array.isArray(scores) &&
    scores.every(Number.isFinite);
  const { winners } = fieldsOf(replay.resigned);
  if (!isSound || !(over === true || Array.isArray(winners))) return [];
  return scores.slice(0, players.length).map((score: number, team) => ({
    players: players.filter((_, seat) => seat % scores.length === team).sort(),
    matches: 1,
    // A team's first seat has the team's own number.
    wins: Number(Array.isArray(winners) ? winners.includes(team) : winner === team),
    points: countsAgainst ? 0 : score,
  }));
}
