// The layers of docs/architecture.md. What an engine may not use is in biome.json.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { listPackages, ROOT } from "../src/places.js";

const ENGINES = ["combat", "domino", "adventure"];
const GAMELESS = ["session", "arena", "online", "log-store"];

/** What each library may import besides `core`. One that is not here may import nothing more. */
const MAY_IMPORT: Record<string, string[]> = {
  session: ["log-store", "online"],
  "element-kit": ["session"],
  "combat-board": ["combat", "session", "element-kit"],
  "domino-board": ["domino", "session", "element-kit"],
  "adventure-player": ["adventure", "element-kit"],
  terminal: [...ENGINES, ...GAMELESS],
};

const GAME_NAME = /combat|domin[oó]|adventur|aventura|card game|juego de cartas/i;
const IMPORT = /(?:from|import) ?\(?"([^"]+)"/g;
const COMMENT_LINE = /^\s*(\/?\*|\/\/).*/gm;

const SOURCES = listPackages().flatMap(({ folder }) =>
  readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(tsx?|[cm]?js)$/.test(name))
    .map((name) => {
      const file = join(folder, "src", name);
      const text = readFileSync(file, "utf8");
      const code = text.replace(COMMENT_LINE, "");
      const imports = [...code.matchAll(IMPORT)].map(([, specifier]) => specifier!);
      const path = relative(ROOT, file).replaceAll(sep, "/");
      return { folder, owner: basename(folder), file, path, text, imports };
    }),
);
type Source = (typeof SOURCES)[number];

/** Each import that a rule forbids, with its file. */
function findImports(forbids: (specifier: string, source: Source) => boolean) {
  return SOURCES.flatMap((source) =>
    source.imports
      .filter((specifier) => forbids(specifier, source))
      .map((specifier) => `${source.path} imports ${specifier}`),
  );
}

test("a library imports only the layers beneath it", () => {
  const upward = findImports((specifier, { owner, path }) => {
    const [scope, name = ""] = specifier.split("/");
    const allowed = ["core", ...(MAY_IMPORT[owner] ?? [])];
    return path.startsWith("packages/") && scope === "@tartaria" && !allowed.includes(name);
  });
  expect(upward).toEqual([]);
});

test("the apps use public entry points alone", () => {
  const hidden = findImports(
    (specifier, { path }) => path.startsWith("apps/") && specifier === "@tartaria/core/engine",
  );
  expect(hidden).toEqual([]);
});

test("no file reaches into another package by its path", () => {
  const outside = findImports(
    (specifier, { file, folder }) =>
      specifier.startsWith(".") && !join(dirname(file), specifier).startsWith(folder + sep),
  );
  expect(outside).toEqual([]);
});

test("the libraries that are handed their games name none", () => {
  const naming = SOURCES.filter(({ owner }) => GAMELESS.includes(owner)).flatMap(({ path, text }) =>
    [path, ...text.split("\n")].filter((line) => GAME_NAME.test(line)).map((line) => [path, line]),
  );
  expect(naming).toEqual([]);
});

test("each app lists its games in one file", () => {
  const lists = SOURCES.filter(
    ({ path, imports }) =>
      path.startsWith("apps/") &&
      new Set(imports.filter((name) => name.endsWith("/game"))).size > 1,
  );
  const pages = SOURCES.filter(({ text }) => /path: "combat".*path: "domino"/s.test(text));
  expect([...lists, ...pages].map(({ path }) => path)).toEqual([
    "apps/cli/src/games.ts",
    "apps/web/src/games.ts",
  ]);
});
