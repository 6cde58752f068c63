import type { Localized } from "@tartaria/core";

/** How hard a game can be, from the easiest. */
export const DIFFICULTIES = ["story", "normal", "hard"] as const;

/** How hard a game is. It changes no enemy's health, armour or speed. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What each difficulty is called. */
export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, Localized>> = {
  story: { en: "Story", es: "Historia" },
  normal: { en: "Normal", es: "Normal" },
  hard: { en: "Hard", es: "Difícil" },
};

interface Terms {
  /** The percent of its stated length for which an attack is signalled. */
  readonly signal: number;
  /** The percent of its stated length for which a switch stays on, or a broken shield down. */
  readonly leeway: number;
  /** The ticks of safety after a hit, before any skill. */
  readonly safety: number;
  /** What a hit costs, from what it would at `normal`. */
  readonly cost: (lives: number) => number;
  /** The share of the coins that a fall costs. */
  readonly forfeit: number;
}

const TERMS: Readonly<Record<Difficulty, Terms>> = {
  story: { signal: 150, leeway: 150, safety: 150, cost: (lives) => Math.min(1, lives), forfeit: 0 },
  normal: { signal: 100, leeway: 100, safety: 60, cost: (lives) => lives, forfeit: 0.5 },
  hard: { signal: 70, leeway: 100, safety: 60, cost: (lives) => 2 * lives, forfeit: 0.5 },
};

/** What a game's difficulty comes to. */
export function termsOf({ difficulty = "normal" }: { readonly difficulty?: Difficulty }): Terms {
  return TERMS[difficulty];
}

/** A percent of some ticks, as whole ticks. */
export function stretch(ticks: number, percent: number): number {
  return Math.ceil((ticks * percent) / 100);
}
