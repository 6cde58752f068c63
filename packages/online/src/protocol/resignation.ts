import type { SeatInfo } from "./messages.js";

/** Whether a seat's person has resigned from the match in play, and has not taken that back. */
export function hasResigned(one: Pick<SeatInfo, "away" | "absence"> | null | undefined): boolean {
  return one?.away === true && one.absence?.cause === "resigned";
}
