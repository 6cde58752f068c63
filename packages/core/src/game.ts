/** The action that lets the table move when no seat is to: a deal, a lot, a round of blows. */
export interface Advance {
  /** Tells it from a player's actions. */
  readonly type: "advance";
}

/** A game in progress. It changes in place, and all that goes in or comes out is plain JSON. */
export interface Game<Action, Event, View, Snapshot, Outcome = unknown> {
  /** The seat that must act, or null when the table is to {@link Advance} or the game is over. */
  readonly turn: number | null;
  /** Whether the game has ended. */
  readonly over: boolean;
  /** How the game stands. Its replay must lead here. */
  readonly outcome: Outcome;
  /** The actions that can be applied now. There are none once the game is over. */
  legal(): Action[];
  /** Does an action and tells what happened. Throws `illegal-action`, and then changes nothing. */
  apply(action: Action): Event[];
  /** What one seat may know. A number that is no seat gets an onlooker's view. */
  view(seat: number): View;
  /** An independent copy, which would go on exactly as this game would. */
  clone(): Game<Action, Event, View, Snapshot, Outcome>;
  /** All that is needed to restore the game. It holds every secret, so it is not for players. */
  snapshot(): Snapshot;
}

/** A game that was played in one call, and all that happened in it. */
export interface Played<PlayedGame, Event> {
  /** The game, as its last action left it. */
  readonly game: PlayedGame;
  /** Every event, in order. */
  readonly events: Event[];
}

/** The words for one event, in parts that a front end can style. Some events have none. */
export interface Passage<Tag extends string = string> {
  /** A title to set off from the rest, such as a round's. */
  readonly heading?: string;
  /** What happened, a sentence a line. */
  readonly lines: readonly string[];
  /** The same lines, in the same order, each with what it is about. */
  readonly parts: readonly TaggedLine<Tag>[];
  /** All the parts as plain text, each ending in a line break. */
  readonly text: string;
}

/** A line of a passage, with what it is about. */
export interface TaggedLine<Tag extends string> {
  /** Its subject, as a word that stays the same between languages and releases. */
  readonly tag: Tag;
  /** The line. */
  readonly text: string;
}

/** Any part of some rules. Objects merge field by field, and anything else replaces. */
export type Overrides<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { readonly [Key in keyof Value]?: Overrides<Value[Key]> }
    : Value;
