import { badOption } from "@tartaria/core/engine";

/** Checks an optional count of samples or positions. Throws `invalid-option`. */
export function checkEffort(path: string, count: number | undefined): void {
  if (count === undefined || (Number.isSafeInteger(count) && count >= 1)) return;
  throw badOption(path, { en: "a whole number from 1", es: "un número entero desde 1" }, count);
}
