import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PACKAGE = join(ROOT, "packages/adventure-player");

test("a server can import it, and require it", () => {
  const script = `
    import { createRequire } from "node:module";
    const name = "@tartaria/adventure-player";
    const copies = [await import(name), createRequire(process.cwd() + "/")(name)];
    console.log(copies.map((copy) => typeof copy.AdventureElement).join());`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: PACKAGE,
  });
  expect(String(printed).trim()).toBe("function,function");
});

test("it ships the licences of its art, its font and its synthesizer", () => {
  const notices = readFileSync(join(PACKAGE, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["Microsoft", "SIL OPEN FONT LICENSE", "Frank Force"])
    expect(notices).toContain(name);
});

test("no name from Tartaria's story is in the player, or in the site outside its list of games, home page and credits", () => {
  const { content, things, text } = loadTartaria();
  const people = Object.keys(content.people).filter((id) => id !== "watcher");
  const named = Object.entries(text.en!).filter(([key]) =>
    /^(person\.|hero$|ending\.title$)/.test(key),
  );
  const inAnyCase = [
    ...people,
    ...[
      "johto",
      "ryndal",
      "iria",
      "jhonia",
      "ragnar",
      "greenwood",
      "practise",
      "knighting",
      "knight-crest",
    ],
    ...Object.keys(content.maps).filter((id) => id.includes("-")),
    ...things.keys(),
  ];
  const escaped = (name: string) =>
    name.replace(/\W/g, (sign) => (sign < "~" ? `\\${sign}` : sign));
  const anyOf = (names: string[], flags: string) =>
    new RegExp(`\\b(${names.map(escaped).join("|")})\\b`, flags);
  const patterns = [
    anyOf(inAnyCase, "gi"),
    anyOf(
      named.map(([, name]) => name),
      "g",
    ),
    /["'.]watcher\b/g,
  ];
  const files = ["packages/adventure-player/src", "apps/web/src"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map(
        (path) => `${folder}/${String(path).replaceAll("\\", "/")}`,
      ),
    )
    .filter(
      (path) =>
        /\.(tsx?|css)$/.test(path) && !/^apps\/web\/src\/(home\/|credits\/|games\.ts)/.test(path),
    );
  const found = files.flatMap((path) => {
    const source = readFileSync(join(ROOT, path), "utf8");
    return patterns
      .flatMap((pattern) => source.match(pattern) ?? [])
      .map((name) => `${path}: ${name}`);
  });
  expect(files.length).toBeGreaterThan(100);
  expect(found).toEqual([]);
});
