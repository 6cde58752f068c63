// What the screen reads off a table's events.
import type { BonusEarned, TableEvent } from "@tartaria/domino";

/** One line of the score sheet. */
export interface SheetRow {
  /** The running scores after the hand; none while it is being played. */
  readonly scores?: readonly number[];
  /** Whether the scores went back to 0. */
  readonly reset?: boolean;
  readonly bonuses: BonusEarned[];
}

/** A row for each hand that has ended, and for the one in play once it has a bonus. */
export function sheetOf(events: readonly TableEvent[]): SheetRow[] {
  const rows: SheetRow[] = [];
  let bonuses: BonusEarned[] = [];
  for (const event of events) {
    if (event.type === "bonus") bonuses.push(event);
    if (event.type !== "hand-ended" && event.type !== "scores-shown") continue;
    rows.push({ scores: event.scores, reset: "reset" in event, bonuses });
    bonuses = [];
  }
  return bonuses.length > 0 ? [...rows, { bonuses }] : rows;
}
