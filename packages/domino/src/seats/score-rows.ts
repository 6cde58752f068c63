import type { BonusEarned } from "../match/events.js";
import type { TableEvent } from "./events.js";

/** One hand on a score sheet. */
export interface ScoreRow {
  /** Each side's running score after it; none while it is being played. */
  readonly scores?: readonly number[];
  /** Whether the scores then went back to 0. */
  readonly reset?: boolean;
  /** The bonuses that were earned in it. */
  readonly bonuses: readonly Pick<BonusEarned, "seat" | "name" | "points">[];
}

/** A score sheet: a row for each hand that has ended, and for the one in play once it has a bonus. */
export function scoreRows(events: readonly TableEvent[]): ScoreRow[] {
  const rows: ScoreRow[] = [];
  let bonuses: BonusEarned[] = [];
  for (const event of events) {
    if (event.type === "bonus") bonuses.push(event);
    if (event.type !== "hand-ended" && event.type !== "scores-shown") continue;
    rows.push({ scores: event.scores, reset: "reset" in event, bonuses });
    bonuses = [];
  }
  return bonuses.length > 0 ? [...rows, { bonuses }] : rows;
}
