import type { Event } from "../match/events.js";
import type { Tile } from "../tiles/tile.js";
import type { HeldTile, SeatEvent } from "./events.js";

/**
 * An event as a seat may know it: with no seed, and with the tiles of other hands face down.
 *
 * @param event - One of the engine's events.
 * @param seats - A seat, or all those that one player holds. `ONLOOKER`, or none, sees no hand.
 */
export function redact(event: Event, seats: number | readonly number[]): SeatEvent {
  // An event with a secret is built anew, field by field, so that a field added later stays hidden.
  switch (event.type) {
    case "match-started": {
      const { type, players, teams, target, lowestWins } = event;
      return { type, players, teams, target, ...(lowestWins && { lowestWins }) };
    }
    case "hand-started": {
      const { type, hand, order, boneyard, centre, faces } = event;
      const hands = event.hands.map((tiles, holder) => showTo(seats, holder, tiles));
      return { type, hand, order, hands, boneyard, ...(centre && { centre, faces }) };
    }
    case "exchange": {
      const { type, seat, cause } = event;
      const discarded = showTo(seats, seat, event.discarded);
      return { type, seat, cause, discarded, drawn: showTo(seats, seat, event.drawn) };
    }
    case "turn-started":
    case "redeal-started":
    case "redeal-ended":
    case "play":
    case "pass":
    case "bonus":
    case "withheld":
    case "hand-ended":
    case "match-ended":
      return event;
  }
}

function showTo(
  seats: number | readonly number[],
  holder: number,
  tiles: readonly Tile[],
): readonly HeldTile[] {
  const isOwn = typeof seats === "number" ? seats === holder : seats.includes(holder);
  return isOwn ? tiles : tiles.map(() => null);
}
