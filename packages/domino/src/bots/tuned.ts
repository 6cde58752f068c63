import type { Tuning } from "./guesses.js";

/** `expert`'s numbers. Written by tools/tune-expert.ts. */
export const TUNED: Tuning = {
  winBonus: 120,
  leaning: 0.2,
  partnerTrust: 0.8,
  opponentTrust: 0.1,
  whim: 0.01,
  sheddingShare: 0.4,
  sheddingWhim: 0.02,
  pointTrust: 0.15,
  burdenTrust: 0.15,
  thumbWhim: 0.05,
};
