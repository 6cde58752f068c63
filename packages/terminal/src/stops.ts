import { isTartariaError, TartariaError } from "@tartaria/core";

/** The user pressed Ctrl-C, or the process was told to end. */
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
