import type { TableEvent } from "../seats/events.js";

const LINGER: Partial<Record<TableEvent["type"], number>> = {
  "hand-started": 1100,
  "redeal-started": 1100,
  "table-joined": 900,
  play: 950,
  pass: 950,
  bonus: 1500,
  withheld: 2200,
  "hand-ended": 4000,
  "scores-shown": 4000,
};

/** How long an event stays on screen. */
export function linger(event: TableEvent): number {
  if (event.type === "exchange") return event.cause === "redeal" ? 0 : 950;
  return LINGER[event.type] ?? 0;
}
