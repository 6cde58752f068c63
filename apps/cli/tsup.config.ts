import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build, defineConfig, type Options } from "tsup";
import { makeNotices } from "../../tools/scripts/notices.mjs";

const PREFACE =
  "The tartaria command includes the following. For its web app, see site/licenses.txt.";
const ART_NOTICE = "../../packages/adventure/world/tileset-licence.txt";
// The libraries are read from their sources, so that a first start need not wait for their builds.
const CONDITIONS = ["@tartaria/source"];

/** Leaves out Zod's messages in some fifty languages, 265 kB that nothing shows and every start would read. */
const NO_ZOD_LOCALES: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "no-zod-locales",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export {};" })),
};

/** Leaves the XML parser in a bundle of its own, which is loaded only when a file turns out to be XML. */
const XML_APART: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "xml-apart",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^@rgrove\/parse-xml$/ }, ({ path }) => ({ path, namespace: "xml" }));
    onLoad({ filter: /./, namespace: "xml" }, () => ({
      contents: 'export const parseXml = (text) => require("./xml.js").parseXml(text);',
    }));
    onResolve({ filter: /./, namespace: "xml" }, ({ path }) => ({ path, external: true }));
  },
};

// One CommonJS file starts much sooner than ES chunks do. Each command's modules still run only
// when it imports them.
const BUNDLE: Options = {
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  shims: true,
  target: "node20",
  minify: true,
  metafile: true,
  noExternal: [/./],
};

export default defineConfig({
  entry: {
    tartaria: "src/tartaria.ts",
    main: "src/main.ts",
    "site-server": "src/site-server.ts",
    "world-tools": "src/world-tools.ts",
    "warm-up": "src/warm-up.ts",
    xml: createRequire(resolve("../../packages/adventure/package.json")).resolve(
      "@rgrove/parse-xml",
    ),
  },
  ...BUNDLE,
  clean: true,
  esbuildPlugins: [
    NO_ZOD_LOCALES,
    XML_APART,
    {
      name: "arena-apart",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^@tartaria\/arena$/ }, () => ({ path: "./arena.js", external: true })),
    },
  ],
  esbuildOptions(options) {
    options.conditions = CONDITIONS;
    // A script that is compiled by hand has `require`, but no `import()`.
    options.supported = { ...options.supported, "dynamic-import": false };
  },
  onSuccess: async () => {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    for (const path of ["dist/main.js", "dist/site-server.js"])
      writeFileSync(path, inAscii(readFileSync(path, "utf8")));
    execFileSync(process.execPath, ["dist/warm-up.js"], { stdio: ["ignore", "ignore", "inherit"] });
    rmSync("dist/warm-up.js");
    const inputs = takeInputs();
    await buildArena();
    inputs.push(...takeInputs());
    const notices = makeNotices(PREFACE, inputs, [readFileSync(ART_NOTICE, "utf8")]);
    writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices);
    for (const name of ["tartaria-adventure.js", "THIRD-PARTY-NOTICES.txt"])
      cpSync(`../../packages/adventure-player/dist/${name}`, `dist/player/${name}`);
    cpSync("../web/dist", "dist/site", { recursive: true });
    await compress("dist/site");
    writeFileSync("dist/site/package.json", '{ "type": "module" }\n');
  },
});

/** Bundles the arena and its threads' code. They keep `import()`, which is how they load plugins. */
async function buildArena(): Promise<void> {
  const piscina = createRequire(import.meta.url).resolve("piscina");
  await build({
    ...BUNDLE,
    config: false,
    silent: true,
    // The pool starts each thread with its own worker.js, which it looks for beside itself.
    entry: { arena: "src/arena.ts", jobs: "src/worker.ts", worker: join(piscina, "../worker.js") },
    // This native add-on only sets the threads' priority, which the arena leaves alone.
    noExternal: [/^(?!@napi-rs\/nice$)/],
    external: ["@napi-rs/nice"],
    esbuildPlugins: [NO_ZOD_LOCALES, XML_APART],
    esbuildOptions(options) {
      options.conditions = CONDITIONS;
    },
  });
}

/** Puts a Brotli and a gzip copy beside each text of a folder, so that the server never has to make one. */
async function compress(folder: string): Promise<void> {
  const texts = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(html|js|css|json|svg|txt|webmanifest)$/.test(name),
  );
  // The highest quality takes ten times as long, which a first `npm start` would feel.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  const copies = texts.map(async (name) => {
    const [path, content] = [join(folder, name), readFileSync(join(folder, name))];
    writeFileSync(`${path}.br`, await promisify(brotliCompress)(content, { params }));
    writeFileSync(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  });
  await Promise.all(copies);
}

/** The files that the last build bundled. */
function takeInputs(): string[] {
  const { inputs } = JSON.parse(readFileSync("dist/metafile-cjs.json", "utf8"));
  rmSync("dist/metafile-cjs.json");
  return Object.keys(inputs);
}

/**
 * Escapes the characters that esbuild leaves as they are, which are those in regular expressions.
 * A single one past Latin-1 doubles the script's size in memory, and slows every start.
 */
function inAscii(script: string): string {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
