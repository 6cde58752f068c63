import type { SeatedMatch } from "@tartaria/core";

/** A match that is played here, and who has each of its seats. */
export interface LocalSeating<Match extends SeatedMatch> {
  /** The match itself, with every secret. */
  readonly match: Match;
  /**
   * By seat: `human`, a bot's name, or `bot` for the usual one. The list is empty under rules that
   * leave the players nothing to choose.
   */
  readonly kinds: readonly string[];
}

/** The seats that people have. */
export function peopleIn(kinds: readonly string[]): number[] {
  return [...kinds.keys()].filter((seat) => kinds[seat] === "human");
}
