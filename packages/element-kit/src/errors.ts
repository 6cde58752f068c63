import { isTartariaError, type Localized } from "@tartaria/core";

/** An error's cause and places, in every language, under the name of its file if it has one. */
export function describeError(error: unknown, source?: string): Localized {
  const prefix = source ? `${source}: ` : "";
  return isTartariaError(error)
    ? { en: prefix + error.describe("en"), es: prefix + error.describe("es") }
    : { en: `${prefix}Something went wrong. ${error}`, es: `${prefix}Algo ha fallado. ${error}` };
}
