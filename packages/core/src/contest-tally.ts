import { pairedRate, type Rate } from "./runs.js";

/** The counts of some games between two bots, A and B. `mergeTallies` adds two together. */
export interface ContestTally {
  /** How many were played. */
  readonly games: number;
  /** Those that A won, and those that B did. The rest were ties. */
  readonly wins: readonly [number, number];
  /** Those that each lost by forfeit. They are among the other's wins. */
  readonly forfeits: readonly [number, number];
  /** Of the deals played both ways, how many gave A each share of their two games, in even steps from none to all. */
  readonly deals: readonly number[];
}

/** What a contest shows of bot A. */
export interface ContestScore {
  /** The games that neither won. */
  readonly ties: number;
  /** A's share of the games, with a tie counted as half. */
  readonly winRate: number;
  /** Its 95% interval, which allows for the two games of a deal going together. */
  readonly interval: Rate["interval"];
}

/** A's win rate in a contest, with its interval. */
export function scoreContest({ games, wins, deals }: ContestTally): ContestScore {
  const ties = games - wins[0] - wins[1];
  const { rate, interval } = pairedRate(wins[0] + ties / 2, games, deals);
  return { ties, winRate: rate, interval };
}
