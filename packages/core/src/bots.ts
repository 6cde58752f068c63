import { TartariaError } from "./errors.js";
import { quote } from "./quote.js";
import { findName } from "./typed.js";

/** The one of an engine's bots that a name means, in any case. Throws `unknown-bot` if there is none. */
export function checkBotName<Name extends string>(name: string, known: readonly Name[]): Name {
  const found = findName(name, known);
  if (found !== undefined) return found;
  throw new TartariaError("unknown-bot", {
    en: `There is no bot called ${quote(name)}. The bots are: ${known.join(", ")}.`,
    es: `No hay un bot llamado ${quote(name)}. Los bots son: ${known.join(", ")}.`,
  });
}

/** What a bot may be called, so that the name can stand in a list of players. */
export const BOT_NAME = {
  en: "a name of up to 40 letters, digits, dots, dashes or underscores",
  es: "un nombre de hasta 40 letras, cifras, puntos, guiones o guiones bajos",
};

/** The names that mean a person, or a game's usual bot. */
export const RESERVED_NAMES = ["human", "humano", "bot"];

/** Whether a text is a {@link BOT_NAME}. */
export function isBotName(name: string): boolean {
  return /^[\p{L}\p{M}\p{N}._-]{1,40}$/u.test(name);
}
