// The modules that `--plugin` names. Each thread loads them for itself, before it does any work.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describeSystemError, type Localized, type Problem, TartariaError } from "@tartaria/core";
import { expected, isObject } from "@tartaria/core/engine";
import { BOT_NAME, isBotName } from "./names.js";
import { PLUGGED, type Plugged } from "./plugged.js";

const GAMES = ["domino", "combat", "adventure"] as const;
const AN_OBJECT = { en: "an object", es: "un objeto" };

/** Imports some plugins, and adds what they hold to {@link PLUGGED}. Throws `invalid-plugin`. */
export async function loadPlugins(files: readonly string[]): Promise<void> {
  for (const file of files) {
    const path = resolve(file);
    if (PLUGGED.files.includes(path)) continue;
    const problems = addExports(await importPlugin(file, path));
    if (problems.length > 0) {
      throw invalid(
        file,
        { en: "The plugin is not valid.", es: "El plugin no es válido." },
        problems,
      );
    }
    PLUGGED.files.push(path);
  }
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

function addExports(exported: Record<string, unknown>): Problem[] {
  const games = GAMES.filter((game) => exported[game] !== undefined);
  if (games.length > 0) return games.flatMap((game) => addGame(game, exported[game]));
  const list = GAMES.join(", ");
  const allowed = { en: `an export called one of: ${list}`, es: `exportar uno de estos: ${list}` };
  return [{ message: expected(allowed, Object.keys(exported).join(", ")) }];
}

function addGame(game: (typeof GAMES)[number], given: unknown): Problem[] {
  if (!isObject(given)) return [{ path: game, message: expected(AN_OBJECT, given) }];
  const into: Plugged<Record<string, Record<string, unknown>>, unknown> = PLUGGED[game] as never;
  const { bots = {}, extensions = {}, ...others } = given;
  if (!isObject(extensions)) {
    return [{ path: `${game}.extensions`, message: expected(AN_OBJECT, extensions) }];
  }
  const parts = { en: "extensions or bots", es: "extensions o bots" };
  const badNames = Object.keys(Object(bots)).filter((name) => !isBotName(name));
  return [
    ...Object.keys(others).map((key) => ({ path: game, message: expected(parts, key) })),
    ...badNames.map((name) => ({ path: `${game}.bots`, message: expected(BOT_NAME, name) })),
    ...addFunctions(`${game}.bots`, bots, into.bots),
    ...Object.entries(extensions).flatMap(([kind, functions]) => {
      const path = `${game}.extensions.${kind}`;
      const known = into.extensions?.[kind] ?? {};
      into.extensions = { ...into.extensions, [kind]: known };
      return addFunctions(path, functions, known);
    }),
  ];
}

function addFunctions(path: string, given: unknown, into: Record<string, unknown>): Problem[] {
  if (!isObject(given)) return [{ path, message: expected(AN_OBJECT, given) }];
  const problems: Problem[] = [];
  for (const [name, value] of Object.entries(given)) {
    const place = `${path}.${name}`;
    if (typeof value !== "function") {
      problems.push({
        path: place,
        message: expected({ en: "a function", es: "una función" }, value),
      });
    } else if (Object.hasOwn(into, name)) {
      const message = { en: "another plugin has this name", es: "otro plugin ya usa este nombre" };
      problems.push({ path: place, message });
    } else into[name] = value;
  }
  return problems;
}

function invalid(file: string, { en, es }: Localized, problems?: Problem[]): TartariaError {
  const summary = { en: `${file}: ${en}`, es: `${file}: ${es}` };
  return new TartariaError("invalid-plugin", summary, problems);
}
