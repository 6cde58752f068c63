import type { Card } from "./character.js";

/** A player. Text calls them 1 and 2. */
export type Seat = 0 | 1;

/** A player and the cards that they hold. */
export interface Player {
  /** The player's name, by default a house drawn from the seed. */
  readonly name: string;
  /** Their cards, living and dead. */
  readonly cards: readonly Card[];
}

/** The first event of a match. */
export interface MatchStarted {
  /** The kind of event. */
  readonly type: "match-started";
  /** The setup's seed. */
  readonly seed: string;
  /** The day that ages are counted to. */
  readonly date: string;
  /** Both players, with their cards as they enter. */
  readonly players: readonly [Player, Player];
}

/** Two cards meet. */
export interface RoundStarted {
  /** The kind of event. */
  readonly type: "round-started";
  /** Its number, from 1. */
  readonly round: number;
  /** The player whose card strikes first. */
  readonly starter: Seat;
  /** Why: by lot, for losing the last round, or for not starting a drawn one. */
  readonly reason: "lot" | "lost" | "alternate";
  /** Player 0's card, then player 1's. */
  readonly cards: readonly [number, number];
}

/** One blow. */
export interface Attack {
  /** The kind of event. */
  readonly type: "attack";
  /** The card that strikes. */
  readonly attacker: number;
  /** The card that is struck. */
  readonly defender: number;
  /** How well it went, from 1 to 100. */
  readonly roll: number;
  /** What the blow deals, even if the defender had less. */
  readonly damage: number;
  /** What the defender has left, never below 0. */
  readonly health: number;
  /** Present on a critical hit. */
  readonly critical?: true;
  /** The trait that changed the damage, if one did. */
  readonly trait?: string;
}

/** A blow misses. It still counts as one of the round's. */
export interface Dodge {
  /** The kind of event. */
  readonly type: "dodge";
  /** The card that strikes. */
  readonly attacker: number;
  /** The card that dodges. */
  readonly defender: number;
}

/** A card regains some of the blow that it has just taken. */
export interface Heal {
  /** The kind of event. */
  readonly type: "heal";
  /** The card. */
  readonly card: number;
  /** The trait behind it. */
  readonly trait: string;
  /** How much. */
  readonly amount: number;
  /** What it has now. */
  readonly health: number;
}

/** A card that was struck strikes back, out of turn. */
export interface CounterBlow extends Pick<Attack, "attacker" | "defender" | "damage" | "health"> {
  /** The kind of event. */
  readonly type: "counter";
  /** The trait behind it. */
  readonly trait: string;
}

/** A card has no health left, and the round ends. */
export interface Death {
  /** The kind of event. */
  readonly type: "death";
  /** The card that died. */
  readonly card: number;
}

/** A round's survivor gains. */
export interface Reward {
  /** The kind of event. */
  readonly type: "reward";
  /** The survivor. */
  readonly card: number;
  /** What it gains. */
  readonly stat: "health" | "level";
  /** How much. */
  readonly amount: number;
  /** The stat after the gain. */
  readonly value: number;
}

/** Both cards have used up their blows and live. */
export interface RoundDrawn {
  /** The kind of event. */
  readonly type: "round-drawn";
  /** Its number. */
  readonly round: number;
}

/** The last event of a match. */
export interface MatchEnded {
  /** The kind of event. */
  readonly type: "match-ended";
  /** The player who takes the throne. */
  readonly winner: Seat;
  /** The cards that live, in order. */
  readonly alive: readonly number[];
  /** The cards that died, in order. */
  readonly dead: readonly number[];
}

/** Anything that happens in a match. */
export type Event =
  | MatchStarted
  | RoundStarted
  | Attack
  | Dodge
  | Heal
  | CounterBlow
  | Death
  | Reward
  | RoundDrawn
  | MatchEnded;
