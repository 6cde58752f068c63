import { newSeed } from "@tartaria/app-kit";
import type { Io } from "./io.js";

/** The seed that was given, or else a new one, which the user is told. */
export function seedOrDrawn(io: Io, given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = newSeed();
  io.note({ en: `Seed: ${seed}`, es: `Semilla: ${seed}` });
  return seed;
}
