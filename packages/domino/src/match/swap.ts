// Redeals and exchanges: the two ways in which tiles go back to the boneyard.
import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Rules } from "../rules/rules.js";
import { sameTile, type Tile } from "../tiles/tile.js";
import type { LegalAction } from "./actions.js";
import type { Event } from "./events.js";

/** A redeal or an exchange that waits for a player to choose tiles. */
export interface Swap {
  /** Which of the two it is. */
  readonly cause: "redeal" | "exchange";
  /** The player who is choosing. */
  readonly seat: number;
  /** The fewest tiles that they must discard. */
  readonly required: number;
  /** The most that they may. */
  readonly permitted: number;
  /** What they have set aside so far. A view shows it only to them. */
  readonly chosen: readonly Tile[];
  /** In a redeal, how many tiles each player before them gave up, from the player in turn on. */
  readonly given: readonly number[];
}

/** The parts of a hand that a swap changes. */
export interface Swapper {
  readonly rules: Rules;
  readonly seat: number;
  readonly order: readonly number[];
  readonly hands: Tile[][];
  readonly boneyard: Tile[];
  readonly random: Random;
}

/** Begins a redeal. Like the others here, it returns the next choice to wait for, if there is one. */
export function startRedeal(hand: Swapper, events: Event[]): Swap | null {
  events.push({ type: "redeal-started", seat: hand.seat });
  return continueRedeal(hand, [], events);
}

/** Begins an exchange by the player in turn. */
export function startExchange(hand: Swapper, events: Event[]): Swap | null {
  const { seat, rules } = hand;
  const held = at(hand.hands, seat).length;
  const required = Math.min(held, rules.exchange?.required ?? 0);
  const permitted = Math.min(held, rules.exchange?.permitted ?? 0);
  const swap: Swap = { cause: "exchange", seat, required, permitted, chosen: [], given: [] };
  return permitted > 0 ? swap : finishChoice(hand, swap, events);
}

/** What the player who is choosing may do: set one more of their tiles aside, or keep the rest. */
export function listDiscards(held: readonly Tile[], { chosen, required }: Swap): LegalAction[] {
  const discards = held
    .filter((tile) => !chosen.some((other) => sameTile(other, tile)))
    .map((tile): LegalAction => ({ type: "discard", tile }));
  return chosen.length >= required ? [...discards, { type: "keep" }] : discards;
}

/** Moves the tiles that a player has chosen. */
export function finishChoice(hand: Swapper, swap: Swap, events: Event[]): Swap | null {
  const { cause, seat, chosen, given } = swap;
  const kept = at(hand.hands, seat).filter((tile) => !chosen.includes(tile));
  hand.hands[seat] = kept;
  if (cause === "redeal") {
    hand.boneyard.push(...chosen);
    if (chosen.length > 0)
      events.push({ type: "exchange", seat, cause, discarded: chosen, drawn: [] });
    return continueRedeal(hand, [...given, chosen.length], events);
  }
  // Nobody goes out by discarding, and a discard comes back only if the boneyard runs short.
  const least = kept.length === 0 && chosen.length > 0 ? 1 : 0;
  const due = Math.max(least, chosen.length + (hand.rules.exchange?.extra ?? 0));
  const drawn = take(hand.boneyard, due);
  hand.boneyard.push(...chosen);
  drawn.push(...take(hand.random.shuffle(hand.boneyard), due - drawn.length));
  kept.push(...drawn);
  events.push({ type: "exchange", seat, cause, discarded: chosen, drawn });
  return null;
}

function continueRedeal(hand: Swapper, given: readonly number[], events: Event[]): Swap | null {
  const { order, rules } = hand;
  const seatAt = (step: number): number =>
    at(order, (order.indexOf(hand.seat) + step) % order.length);
  if (given.length < order.length) {
    const seat = seatAt(given.length);
    const held = at(hand.hands, seat);
    const count = Math.min(held.length, rules.redeal?.tiles ?? 0);
    const swap: Swap = {
      cause: "redeal",
      seat,
      required: count,
      permitted: count,
      chosen: [],
      given,
    };
    if (rules.redeal?.chosen && count > 0) return swap;
    const chosen = hand.random.shuffle([...held]).slice(0, count);
    return finishChoice(hand, { ...swap, chosen }, events);
  }
  hand.random.shuffle(hand.boneyard);
  given.forEach((count, step) => {
    const seat = seatAt(step);
    const drawn = take(hand.boneyard, count);
    at(hand.hands, seat).push(...drawn);
    if (count > 0) events.push({ type: "exchange", seat, cause: "redeal", discarded: [], drawn });
  });
  events.push({ type: "redeal-ended", seat: hand.seat });
  return null;
}

function take(boneyard: Tile[], count: number): Tile[] {
  return boneyard.splice(Math.max(0, boneyard.length - count)).reverse();
}
