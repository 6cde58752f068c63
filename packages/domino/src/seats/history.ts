import type {
  BonusEarned,
  Passed,
  PointsWithheld,
  RedealMarked,
  TilePlayed,
  TilesExchanged,
} from "../match/events.js";
import type { TableEvent } from "./events.js";

/** An exchange as the table sees it: how many tiles, and not which. */
export interface ExchangeSeen extends Pick<TilesExchanged, "type" | "seat" | "cause"> {
  /** How many left the hand. */
  readonly discarded: number;
  /** How many joined it. */
  readonly drawn: number;
}

/** Something that every player saw happen in a hand. */
export type Seen = TilePlayed | Passed | RedealMarked | ExchangeSeen | BonusEarned | PointsWithheld;

/** What an event adds to a hand's history, if anything. */
export function historyEntry(event: TableEvent): Seen | undefined {
  switch (event.type) {
    case "play":
    case "pass":
    case "bonus":
    case "withheld":
    case "redeal-started":
    case "redeal-ended":
      return event;
    case "exchange": {
      const { type, seat, cause, discarded, drawn } = event;
      return { type, seat, cause, discarded: discarded.length, drawn: drawn.length };
    }
    default:
      return undefined;
  }
}
