import { isTartariaError, TartariaError } from "@tartaria/core";
import type { Io } from "./io.js";

/** Codes that mean the command failed. Any other means that its input was bad. */
const FAILURES = new Set([
  "input-ended",
  "listen-failed",
  "port-taken",
  "log-read-failed",
  "log-write-failed",
  "output-failed",
  "write-failed",
  "replay-mismatch",
]);

/** The user pressed Ctrl-C. */
export function interrupted(): TartariaError {
  return new TartariaError("interrupted", { en: "Interrupted.", es: "Interrumpido." });
}

/** The input ended while an answer was awaited. */
export function inputEnded(): TartariaError {
  return new TartariaError("input-ended", {
    en: "The input ended before the question was answered.",
    es: "La entrada terminó antes de responder a la pregunta.",
  });
}

/** Whether a thrown value is an error with one of these codes. */
export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return isTartariaError(error) && codes.includes(error.code);
}

/** Tells the user of a foreseen error, and returns the exit code for it. A bug is thrown on. */
export function report(io: Io, error: unknown): number {
  if (!isTartariaError(error)) throw error;
  if (error.code === "interrupted") return 130;
  io.note(error.describe(io.language));
  return FAILURES.has(error.code) ? 1 : 2;
}
