import type { SeatEvent } from "../redact.js";

const LINGER: Readonly<Record<SeatEvent["type"], number>> = {
  "match-started": 3200,
  "round-started": 1500,
  drafted: 900,
  "rolls-dealt": 1,
  "rolls-drawn": 500,
  "card-picked": 700,
  strike: 900,
  parry: 800,
  ability: 1400,
  attack: 850,
  counter: 850,
  dodge: 850,
  heal: 700,
  death: 1300,
  reward: 1300,
  "round-drawn": 1500,
  "match-ended": 1,
};

/** How long an event stays on screen, in ms. An online table's bots and clocks allow for it. */
export function linger({ type }: SeatEvent): number {
  return LINGER[type];
}
