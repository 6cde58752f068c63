import { badOption, wholeNumber } from "@tartaria/core/engine";

/** Checks an optional count of samples or positions. Throws `invalid-option`. */
export function checkEffort(path: string, count: number | undefined): void {
  if (count === undefined || (Number.isSafeInteger(count) && count >= 1)) return;
  throw badOption(path, wholeNumber(1), count);
}
