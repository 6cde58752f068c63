import type { Card } from "./character.js";
import type { House, Seat } from "./events.js";
import type { Rules } from "./rules.js";

/** One player's rolls for a round, as some seat knows them. */
export interface Hand {
  /** How many are left. */
  readonly count: number;
  /** Those, from the highest down; null for all but their owner. */
  readonly rolls: readonly number[] | null;
  /** Those spent in this round, in order. Everyone has seen them. */
  readonly spent: readonly number[];
}

/** A blow that has been struck, and waits for the defender's answer. */
export interface Threat {
  /** The roll that it was struck with. */
  readonly roll: number;
  /** What it deals if it is let through. */
  readonly damage: number;
  /** Whether it is a critical hit. */
  readonly critical: boolean;
}

/** A round with dealt rolls, in mid-fight. All of it is public. */
export interface Fight {
  /** Player 0's card, then player 1's. */
  readonly cards: readonly [number, number];
  /** The player who is about to strike, or whose blow is in the air. */
  readonly attacker: Seat;
  /** Whether that blow has the attacker's `fury` or `bolt` behind it. */
  readonly charged: boolean;
  /** The blow in the air, if any. */
  readonly threat: Threat | null;
}

/** What a player knows: everything but the rolls to come, and the rival's hand and secret card. */
export interface View {
  /** Whose view this is. */
  readonly seat: number;
  /** The rules in force. */
  readonly rules: Rules;
  /** Both players, with their cards as they are now. */
  readonly players: readonly [House, House];
  /** The rounds begun so far. */
  readonly rounds: number;
  /** Who starts the next round, or started the one being fought; null until the match opens. */
  readonly starter: Seat | null;
  /** The card that the starter has chosen for it, if any, unless that is a secret from this seat. */
  readonly picked: number | null;
  /** Who won, or null while the match goes on. */
  readonly winner: Seat | null;
  /** Under rules with a draft, the cards that nobody has taken. */
  readonly pool?: readonly Card[];
  /** Under rules that deal the rolls, each player's hand. */
  readonly hands?: readonly [Hand, Hand];
  /** Under those rules, the round being fought, if one is. */
  readonly fight?: Fight;
}

/** The other player. */
export function rival(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
