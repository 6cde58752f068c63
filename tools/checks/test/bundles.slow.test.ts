import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { listPublished, ROOT } from "../src/places.js";

const ENTRIES = listPublished()
  .flatMap((owner) => owner.entries.map(({ specifier }) => ({ ...owner, specifier })))
  // The entries for React hold types alone.
  .filter(({ specifier }) => !specifier.endsWith("/react"));

/** The files that end up in a bundle, and the modules that it leaves to the runtime. */
async function bundle(specifier: string, contents: string) {
  const { folder, hasElements } = ENTRIES.find((entry) => entry.specifier === specifier)!;
  const { metafile } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: ROOT,
    bundle: true,
    write: false,
    logLevel: "error",
    metafile: true,
    format: "esm",
    // As for Node, a dependency gets no browser stand-in that would hide a built-in.
    platform: hasElements ? "browser" : "node",
    mainFields: ["module", "main"],
  });
  const { inputs, imports } = Object.values(metafile.outputs)[0]!;
  const files = Object.keys(inputs).filter((path) => inputs[path]!.bytesInOutput > 0);
  return { files, builtIns: imports.map(({ path }) => path) };
}

// In Node the online client needs `ws`. The site's build shows that in a page it does not.
const FOR_NODE = /\/(node|online)$|^@tartaria\/(online|arena)/;

const forms = (specifier: string) => [
  `export * from "${specifier}";`,
  `export default require("${specifier}");`,
];

test.each(ENTRIES)("$specifier brings in no other engine, and no built-in", async (entry) => {
  for (const form of forms(entry.specifier)) {
    const { files, builtIns } = await bundle(entry.specifier, form);
    const ours = files.flatMap((path) => /^packages\/([^/]+)\/dist\//.exec(path)?.[1] ?? []);
    const packages = ours.map((name) => `@tartaria/${name}`);
    expect(packages).toContain(entry.name);
    expect([entry.name, ...entry.dependencies]).toEqual(expect.arrayContaining(packages));
    expect(builtIns.length > 0, String(builtIns)).toBe(FOR_NODE.test(entry.specifier));
  }
});

test.each([
  ["@tartaria/core", "Random", /zod|json5/],
  ["@tartaria/combat", "play", /papaparse|json5/],
  ["@tartaria/combat", "damage", /node_modules/],
  ["@tartaria/domino", "play", /json5/],
  ["@tartaria/domino", "pips", /node_modules/],
  ["@tartaria/log-store", "createMemoryStore", /node_modules/],
  ["@tartaria/adventure", "replay", /parse-xml/],
  ["@tartaria/adventure/tartaria", "loadTartaria", /parse-xml/],
  ["@tartaria/adventure", "start", /parse-xml|fflate|pako|tartaria\.js|tileset\.js/],
])("from %s, %s alone leaves out %s", async (specifier, name, unwanted) => {
  const { files } = await bundle(specifier, `export { ${name} } from "${specifier}";`);
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((path) => unwanted.test(path))).toEqual([]);
});

test("the board alone has no bots and no engine of matches", async () => {
  const scriptOf = async (specifier: string) => {
    const stdin = { contents: `import "${specifier}";`, resolveDir: join(ROOT, "tools/checks") };
    return (await build({ stdin, bundle: true, write: false })).outputFiles[0]!.text;
  };
  const whole = await scriptOf("@tartaria/domino-board");
  const board = await scriptOf("@tartaria/domino-board/board");
  expect(board).toContain('"tartaria-board"');
  for (const words of ['"sampler"', "The match cannot start."]) {
    expect([whole.includes(words), board.includes(words)], words).toEqual([true, false]);
  }
});
