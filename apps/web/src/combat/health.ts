import { foldEvents, type SeatEvent } from "@tartaria/combat";

/** The health that fills a bar in a match: 100, or more if a card entered with more. */
export function fullHealth(events: readonly SeatEvent[]): number {
  return Math.max(100, ...foldEvents(events.slice(0, 1)).cards.map(({ health }) => health));
}
