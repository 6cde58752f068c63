import type { Rules } from "../rules/rules.js";

/** What a match of dominoes plays. With neither `hands` nor `target`, the rules say how long. */
export interface Settings {
  /** Whole rules. */
  readonly rules: Rules;
  /** The number of hands, whatever the score. */
  readonly hands: number | null;
  /** The score to play to. */
  readonly target: number | null;
}
