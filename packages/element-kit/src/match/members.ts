// The packages of elements publish this type, so it must import nothing.

/**
 * What every element that plays a whole match has. Each property sets the attribute of its name. `watch`
 * and `fullpage` read as true or false, and the others as the attribute's text, or null.
 */
export interface MatchMembers<Rules, Snapshot> {
  /** A preset's name, or what a rules file holds, as an object or as JSON. */
  rules: string | Rules | null;
  /** The same seed makes the same deal. */
  seed: string | number | null;
  /** The name of a bot, or one for each bot's seat. */
  bots: string | readonly string[] | null;
  /** How long a move stays before the next, in milliseconds. */
  pace: number | string | null;
  /** Whether bots have every seat, with nothing hidden. */
  watch: boolean;
  /** Whether the game is what the page is for. It is then as tall as the window, and has the keys without a click. */
  fullpage: boolean;
  /** The match so far, secrets and all, for `resume`. None until it has begun. */
  readonly snapshot: Snapshot | undefined;
  /** Starts again, with the match that the attributes ask for. */
  restart(): void;
  /**
   * Goes on from a snapshot, with the rules and players that it holds. Throws as the engine's
   * `replay` does, and the match in play then goes on.
   */
  resume(snapshot: unknown): void;
}
