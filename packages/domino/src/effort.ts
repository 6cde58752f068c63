import { TartariaError } from "@tartaria/core";
import { expected } from "@tartaria/core/engine";

/** Checks an optional count of samples or positions. Throws `invalid-option`. */
export function checkEffort(path: string, count: number | undefined): void {
  if (count === undefined || (Number.isSafeInteger(count) && count >= 1)) return;
  const allowed = { en: "a whole number from 1", es: "un número entero desde 1" };
  const summary = { en: "An option is not valid.", es: "Una opción no es válida." };
  throw new TartariaError("invalid-option", summary, [{ path, message: expected(allowed, count) }]);
}
