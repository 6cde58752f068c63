import { ANY } from "./allowed.js";
import { botNameFault } from "./bots.js";
import { because, expected } from "./causes.js";
import { isObject } from "./data.js";
import type { Plugin } from "./definition.js";
import { type Problem, TartariaError } from "./errors.js";

/**
 * What two plugins hold together. The second may come from anywhere, and is checked. Throws
 * `invalid-plugin`, with paths that start at the game's name.
 *
 * @param taken - The names that no plugin's bot may have.
 */
export function addPlugin<Extensions, Bot>(
  game: string,
  known: Plugin<Extensions, Bot>,
  given: unknown,
  taken: readonly string[] = [],
): Plugin<Extensions, Bot> {
  const problems: Problem[] = [];
  const entriesOf = (path: string, value: unknown): [string, unknown][] => {
    if (isObject(value)) return Object.entries(value);
    problems.push({ path, ...expected(ANY.object, value) });
    return [];
  };
  const addFunctions = (path: string, earlier: object, added: unknown): object => {
    for (const [name, value] of entriesOf(path, added)) {
      const place = `${path}.${name}`;
      if (typeof value !== "function") {
        problems.push({ path: place, ...expected(ANY.function, value) });
      } else if (Object.hasOwn(earlier, name)) {
        const cause = because("repeated-name", {
          en: "another plugin has this name",
          es: "otro plugin ya usa este nombre",
        });
        problems.push({ path: place, ...cause });
      }
    }
    return { ...earlier, ...(added as object) };
  };

  const { bots = {}, extensions = {}, ...others } = Object.fromEntries(entriesOf(game, given));
  for (const key of Object.keys(others)) {
    const parts = { en: "extensions or bots", es: "extensions o bots" };
    problems.push({ path: game, ...expected(parts, key) });
  }
  for (const name of isObject(bots) ? Object.keys(bots) : []) {
    const fault = botNameFault(name, taken);
    if (fault) problems.push({ path: `${game}.bots`, ...fault });
  }
  const allBots = addFunctions(`${game}.bots`, known.bots ?? {}, bots);
  const kinds = new Map<string, object>(Object.entries(known.extensions ?? {}));
  for (const [kind, functions] of entriesOf(`${game}.extensions`, extensions)) {
    kinds.set(kind, addFunctions(`${game}.extensions.${kind}`, kinds.get(kind) ?? {}, functions));
  }
  if (problems.length > 0) {
    const summary = { en: "The plugin is not valid.", es: "El plugin no es válido." };
    throw new TartariaError("invalid-plugin", summary, problems);
  }
  const allExtensions = kinds.size > 0 ? Object.fromEntries(kinds) : undefined;
  return { bots: allBots, extensions: allExtensions } as Plugin<Extensions, Bot>;
}
