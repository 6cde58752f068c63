// Plugins are modules that add rules, bots and games. Each thread imports them for itself.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  describeSystemError,
  expected,
  fieldsOf,
  type GameDefinition,
  isObject,
  isTartariaError,
  type Localized,
  type Problem,
  quote,
  TartariaError,
} from "@tartaria/core";

/** What a plugin can add to. */
export interface Extendable {
  /** The same game with what a plugin holds added. */
  extend(plugin: never): unknown;
}

/** Games by name, each loaded when it is first needed. */
export type GameList<Game> = ReadonlyMap<string, () => Promise<Game>>;

/**
 * Imports some modules, by path or `file:` address, and gives the games with what those add. A module may
 * export definitions, or list them as `games`. Any other export that has a game's name extends that game.
 * Rejects with `invalid-plugin`.
 */
export async function applyPlugins<Game extends Extendable>(
  builtIn: GameList<Game>,
  modules: readonly string[],
): Promise<GameList<Game>> {
  const games = new Map(builtIn);
  const files = modules.map((name) => (name.startsWith("file:") ? fileURLToPath(name) : name));
  for (const file of new Map(files.map((name) => [resolve(name), name])).values()) {
    const exported = await importModule(file);
    const defined = [...new Set(Object.values(exported).filter(isGame))];
    const problems = addGames(games, exported.games ?? defined);
    const extended = [...games].filter(
      ([name]) => name !== "games" && exported[name] !== undefined && !isGame(exported[name]),
    );
    if (extended.length + defined.length === 0 && exported.games === undefined) {
      const list = [...games.keys(), "games"].join(", ");
      const allowed = {
        en: `an export called one of: ${list}`,
        es: `exportar uno de estos: ${list}`,
      };
      problems.push(expected(allowed, Object.keys(exported).join(", ")));
    }
    for (const [name, load] of extended) {
      try {
        const next = (await load()).extend(exported[name] as never);
        games.set(name, async () => next as Game);
      } catch (error) {
        if (!isTartariaError(error)) throw error;
        problems.push(...error.problems);
      }
    }
    const summary = { en: "The plugin is not valid.", es: "El plugin no es válido." };
    if (problems.length > 0) throw invalid(file, summary, problems);
  }
  return games;
}

/** Imports a game, with what plugins add to it. Rejects with `unknown-game` or `invalid-plugin`. */
export async function findGame(
  name: string,
  modules: readonly string[],
  builtIn: GameList<Extendable> = new Map(),
): Promise<GameDefinition> {
  const load = (await applyPlugins(builtIn, modules)).get(name);
  if (load) return load() as Promise<GameDefinition>;
  throw new TartariaError("unknown-game", {
    en: `None of the arena's modules exports a game called ${quote(name)}.`,
    es: `Ninguno de los módulos de la arena exporta un juego llamado ${quote(name)}.`,
  });
}

/** What was thrown, with the line of a plugin that threw it, if that is known. */
export function describeThrown(error: unknown): string {
  const ours = new URL(".", import.meta.url);
  const notPlugins = ["node:", ours.href, fileURLToPath(ours)];
  const frames = String(fieldsOf(error).stack).match(/^ +at .*/gm) ?? [];
  const own = frames.find((frame) => !notPlugins.some((place) => frame.includes(place)));
  return own ? `${String(error)}, ${own.trim()}` : String(error);
}

function isGame(value: unknown): value is Extendable & { readonly name: string } {
  return isObject(value) && typeof value.name === "string" && typeof value.extend === "function";
}

async function importModule(file: string): Promise<Record<string, unknown>> {
  try {
    statSync(file);
  } catch (error) {
    const cause = describeSystemError(error);
    throw invalid(file, {
      en: `Could not read it: ${cause.en}.`,
      es: `No se pudo leer: ${cause.es}.`,
    });
  }
  try {
    const module: Record<string, unknown> = await import(pathToFileURL(file).href);
    // What a CommonJS module exports comes as its default.
    return { ...fieldsOf(module.default), ...module };
  } catch (error) {
    const cause = describeThrown(error);
    throw invalid(file, {
      en: `Could not import it: ${cause}`,
      es: `No se pudo importar: ${cause}`,
    });
  }
}

function addGames<Game>(games: Map<string, () => Promise<Game>>, given: unknown): Problem[] {
  if (!Array.isArray(given))
    return [{ path: "games", ...expected({ en: "a list", es: "una lista" }, given) }];
  return given.flatMap((game: unknown, place) => {
    const path = `games[${place}]`;
    if (!isGame(game)) {
      const allowed = {
        en: "a game that defineGame has made",
        es: "un juego hecho con defineGame",
      };
      return { path, ...expected(allowed, game) };
    }
    if (games.has(game.name)) {
      const allowed = {
        en: "a name that no other game has",
        es: "un nombre que no tenga otro juego",
      };
      return { path: `${path}.name`, ...expected(allowed, game.name) };
    }
    games.set(game.name, async () => game as Game);
    return [];
  });
}

function invalid(file: string, { en, es }: Localized, problems?: Problem[]): TartariaError {
  const summary = { en: `${file}: ${en}`, es: `${file}: ${es}` };
  return new TartariaError("invalid-plugin", summary, problems);
}
