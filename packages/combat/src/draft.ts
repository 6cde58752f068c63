import type { Seat } from "./events.js";
import type { Rules } from "./rules.js";
import { rival } from "./view.js";

/**
 * Who takes the next card, or null once both houses are full. B is the first round's starter.
 *
 * The order is the Thue–Morse sequence, A B B A B A …, in which a place is A's if its number has an
 * even count of ones in binary. Plain snake order, A B B A A B, would give A about 56% of matches.
 *
 * @param taken - How many cards have been drafted.
 */
export function drafterAfter(taken: number, starter: Seat, rules: Rules): Seat | null {
  if (taken >= 2 * rules.cardsPerPlayer) return null;
  const ones = taken.toString(2).replaceAll("0", "").length;
  return ones % 2 === 0 ? rival(starter) : starter;
}
