// The modules that `--plugin` names. Each thread loads them for itself, before it does any work.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  describeSystemError,
  isTartariaError,
  type Localized,
  type Problem,
  TartariaError,
} from "@tartaria/core";
import { expected, isObject } from "@tartaria/core/engine";

/** What a plugin can add to. */
interface Extendable {
  extend(plugin: never): unknown;
}

/** Games by name, each loaded when it is first needed. */
export type GameList<Game> = ReadonlyMap<string, () => Promise<Game>>;

/**
 * Imports some plugins, and gives the games with what those add. A plugin's export that has a game's
 * name extends that game, and its `games` lists new ones. Rejects with `invalid-plugin`.
 */
export async function applyPlugins<Game extends Extendable>(
  builtIn: GameList<Game>,
  files: readonly string[],
): Promise<GameList<Game>> {
  const games = new Map(builtIn);
  for (const [path, file] of new Map(files.map((name) => [resolve(name), name]))) {
    const exported = await importPlugin(file, path);
    const problems = addGames(games, exported.games ?? []);
    const extended = [...games].filter(
      ([name]) => exported[name] !== undefined && name !== "games",
    );
    if (extended.length === 0 && exported.games === undefined) {
      const list = [...games.keys(), "games"].join(", ");
      const allowed = {
        en: `an export called one of: ${list}`,
        es: `exportar uno de estos: ${list}`,
      };
      problems.push(expected(allowed, Object.keys(exported).join(", ")));
    }
    for (const [name, load] of extended) {
      const game = await load();
      try {
        // A module may also export a game of its own by its name.
        const next = exported[name] === game ? game : game.extend(exported[name] as never);
        games.set(name, async () => next as Game);
      } catch (error) {
        if (!isTartariaError(error)) throw error;
        problems.push(...error.problems);
      }
    }
    if (problems.length > 0) {
      throw invalid(
        file,
        { en: "The plugin is not valid.", es: "El plugin no es válido." },
        problems,
      );
    }
  }
  return games;
}

/** What was thrown, with the line of a plugin that threw it, if that is known. */
export function describeThrown(error: unknown): string {
  const frames = String(Object(error).stack).match(/^ +at .*/gm) ?? [];
  const own = frames.find((frame) => !frame.includes("node:") && !frame.includes(__dirname));
  return own ? `${String(error)}, ${own.trim()}` : String(error);
}

async function importPlugin(file: string, path: string): Promise<Record<string, unknown>> {
  try {
    statSync(path);
  } catch (error) {
    const cause = describeSystemError(error);
    throw invalid(file, {
      en: `Could not read it: ${cause.en}.`,
      es: `No se pudo leer: ${cause.es}.`,
    });
  }
  const importModule: (url: string) => Promise<Record<string, unknown>> =
    createRequire(__filename)("./import-module.cjs");
  try {
    const module = await importModule(pathToFileURL(path).href);
    // What a CommonJS module exports comes as its default.
    return { ...Object(module.default), ...module };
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
    if (!isObject(game) || typeof game.name !== "string" || typeof game.extend !== "function") {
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
