import type { Ability, Card } from "./character.js";
import type { Rules } from "./rules.js";

/** A player. Text calls them 1 and 2. */
export type Seat = 0 | 1;

/** One side of a match: a name, and the cards that fight under it. */
export interface House {
  /** The player's name, by default a house drawn from the seed. */
  readonly name: string;
  /** Their cards, living and dead. */
  readonly cards: readonly Card[];
}

/** The first event of a match. */
export interface MatchStarted {
  /** The kind of event. */
  readonly type: "match-started";
  /** The setup's seed, which is a secret until the match ends. */
  readonly seed: string;
  /** The day that ages are counted to. */
  readonly date: string;
  /** Both players, with their cards as they enter. Before a draft they have none. */
  readonly players: readonly [House, House];
  /** The rules, if they draft the cards or deal the rolls, so that a screen can show what a card can do. */
  readonly rules?: Rules;
  /** Under rules with a draft, the cards that lie face up. */
  readonly pool?: readonly Card[];
  /** Under those rules, who chooses first, by lot. */
  readonly drafter?: Seat;
}

/** A player takes a card in the draft. */
export interface Drafted {
  /** The kind of event. */
  readonly type: "drafted";
  /** The player. */
  readonly seat: Seat;
  /** The card. */
  readonly card: number;
  /** Who chooses next, or null if the draft is over. */
  readonly next: Seat | null;
}

/** A player gets rolls to spend. */
export interface RollsDealt {
  /** A new hand for a round, or more rolls in the course of one, through `rally`. */
  readonly type: "rolls-dealt" | "rolls-drawn";
  /** The player. */
  readonly seat: Seat;
  /** How many they now hold. */
  readonly count: number;
  /** All that they now hold, from the highest down. It is their secret. */
  readonly rolls: readonly number[];
}

/** The starter has chosen a card in secret. The other's choice starts the round, which shows both. */
export interface CardPicked {
  /** The kind of event. */
  readonly type: "card-picked";
  /** The player. */
  readonly seat: Seat;
  /** The card, which is their secret. */
  readonly card: number;
}

/** A player spends a roll on a blow. After any answer, an `attack` or a `dodge` tells how it ends. */
export interface Strike extends Pick<Attack, "attacker" | "defender" | "roll"> {
  /** The kind of event. */
  readonly type: "strike";
  /** What it deals if it is let through. */
  readonly damage: number;
}

/** A defender spends a roll, and stops that percentage of a blow. */
export interface Parry {
  /** The kind of event. */
  readonly type: "parry";
  /** The card that parries. */
  readonly card: number;
  /** The roll spent. */
  readonly roll: number;
  /** The damage that it stops. */
  readonly blocked: number;
}

/** A card uses its ability. The events that follow tell what comes of it. */
export interface AbilityUsed {
  /** The kind of event. */
  readonly type: "ability";
  /** The card. */
  readonly card: number;
  /** Its ability. */
  readonly ability: Ability;
}

/** Two cards meet. */
export interface RoundStarted {
  /** The kind of event. */
  readonly type: "round-started";
  /** Its number, from 1. */
  readonly round: number;
  /** The player whose card strikes first. */
  readonly starter: Seat;
  /** Why: by lot, for losing the last round, for not starting a drawn one, or for drafting second. */
  readonly reason: "lot" | "lost" | "alternate" | "draft";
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

/** A card regains health. */
export interface Heal {
  /** The kind of event. */
  readonly type: "heal";
  /** The card. */
  readonly card: number;
  /** The trait or the ability behind it. */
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
  /** The trait or the ability behind it. */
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

/** Anything that happens in a match. A player gets what `redact` makes of these. */
export type Event =
  | MatchStarted
  | Drafted
  | RollsDealt
  | CardPicked
  | RoundStarted
  | Strike
  | Parry
  | AbilityUsed
  | Attack
  | Dodge
  | Heal
  | CounterBlow
  | Death
  | Reward
  | RoundDrawn
  | MatchEnded;
