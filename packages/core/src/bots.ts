import { because, type Cause, expected } from "./causes.js";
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

const BOT_NAME = {
  en: "a name of up to 40 letters, digits, dots, dashes or underscores",
  es: "un nombre de hasta 40 letras, cifras, puntos, guiones o guiones bajos",
};

/** The names that mean a person, or a game's usual bot. */
const RESERVED_NAMES = ["human", "humano", "bot"];

/** Why a new bot cannot have a name, if it cannot. The name must be able to stand in a list of players. */
export function botNameFault(name: string, taken: readonly string[]): Cause | undefined {
  if (!/^[\p{L}\p{M}\p{N}._-]{1,40}$/u.test(name)) return expected(BOT_NAME, name);
  if (!findName(name, [...RESERVED_NAMES, ...taken])) return undefined;
  return because("name-taken", {
    en: "the name {name} is taken; give your bot another",
    es: "el nombre {name} ya está en uso; ponle otro a tu bot",
    values: { name: quote(name) },
  });
}
