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

/** A game, as far as its difficulty goes. */
type Chosen = { readonly difficulty?: Difficulty };

interface Terms {
  /** How fast attacks go, in percent: their signals, their rushes and shots, and the pause after them. */
  readonly tempo: number;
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
  story: { tempo: 70, leeway: 150, safety: 150, cost: (lives) => Math.min(1, lives), forfeit: 0 },
  normal: { tempo: 100, leeway: 100, safety: 60, cost: (lives) => lives, forfeit: 0.5 },
  hard: { tempo: 150, leeway: 100, safety: 45, cost: (lives) => 2 * lives, forfeit: 0.5 },
};

/** What a game's difficulty comes to. */
export function termsOf({ difficulty = "normal" }: Chosen): Terms {
  return TERMS[difficulty];
}

/** A part of an attack that lasts so many ticks at `normal`, as long as it lasts in a game. */
export function attackTicks(game: Chosen, ticks: number): number {
  return Math.ceil((ticks * 100) / termsOf(game).tempo);
}

/** The px/s of a rush or a shot in a game, from that at `normal`. */
export function attackSpeed(game: Chosen, speed: number): number {
  return speed * (termsOf(game).tempo / 100);
}

/** A chance that lasts so many ticks at `normal`, as long as it lasts in a game. */
export function chanceTicks(game: Chosen, ticks: number): number {
  return Math.ceil((ticks * termsOf(game).leeway) / 100);
}
