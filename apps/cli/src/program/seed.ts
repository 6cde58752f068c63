import { newSeed } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";

/** The seed that was given, or else a new one, which the user is told. */
export function seedOrDrawn(io: Io, given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = newSeed();
  tellSeed(io, seed);
  return seed;
}

/** Tells the user a seed that was drawn for them, with which they can have the same game again. */
export function tellSeed(io: Io, seed: string): void {
  io.note({ en: `Seed: ${seed}`, es: `Semilla: ${seed}` });
}
