import type { CardPicked, Event, MatchStarted, RollsDealt } from "./events.js";

/** The first event of a match, without the seed, which would give every roll away. */
export type SeatMatchStarted = Omit<MatchStarted, "seed">;

/** Rolls are dealt to a player. Only they are told which. */
export interface SeatRollsDealt extends Omit<RollsDealt, "rolls"> {
  /** All that they now hold, or null for anyone else. */
  readonly rolls: readonly number[] | null;
}

/** A card is chosen in secret. Only its owner is told which. */
export interface SeatCardPicked extends Omit<CardPicked, "card"> {
  /** The card, or null for anyone else. */
  readonly card: number | null;
}

/** An event as a seat may know it. The engine's own events fit this type too, with nothing hidden. */
export type SeatEvent =
  | SeatMatchStarted
  | SeatRollsDealt
  | SeatCardPicked
  | Exclude<Event, MatchStarted | RollsDealt | CardPicked>;

/**
 * An event as a seat may know it: without the seed, or another player's rolls or secret card.
 *
 * @param event - One of the engine's events.
 * @param seats - A seat, or all those that one player holds; `ONLOOKER`, or none, for an onlooker.
 */
export function redact(event: Event, seats: number | readonly number[]): SeatEvent {
  const holds = (seat: number): boolean => [seats].flat().includes(seat);
  // An event with a secret is built anew, field by field, so that a field added later stays hidden.
  switch (event.type) {
    case "match-started": {
      const { type, date, players, rules, pool, drafter } = event;
      return { type, date, players, ...(rules && { rules }), ...(pool && { pool, drafter }) };
    }
    case "rolls-dealt":
    case "rolls-drawn": {
      const { type, seat, count, rolls } = event;
      return { type, seat, count, rolls: holds(seat) ? rolls : null };
    }
    case "card-picked": {
      const { type, seat, card } = event;
      return { type, seat, card: holds(seat) ? card : null };
    }
    case "drafted":
    case "strike":
    case "parry":
    case "ability":
    case "round-started":
    case "attack":
    case "dodge":
    case "heal":
    case "counter":
    case "death":
    case "reward":
    case "round-drawn":
    case "match-ended":
      return event;
  }
}
