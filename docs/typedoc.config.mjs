import { existsSync, readdirSync, readFileSync } from "node:fs";

const packages = new URL("../packages/", import.meta.url);
const manifests = readdirSync(packages)
  .filter((folder) => existsSync(new URL(`${folder}/package.json`, packages)))
  .map((folder) => ({
    folder,
    ...JSON.parse(readFileSync(new URL(`${folder}/package.json`, packages), "utf8")),
  }))
  .filter((manifest) => !manifest.private);

/** @type {import("typedoc").TypeDocOptions} */
export default {
  name: "Tartaria",
  tsconfig: "tsconfig.json",
  entryPoints: manifests.flatMap(({ folder, exports }) =>
    Object.values(exports)
      .map((entry) => entry["@tartaria/source"] ?? entry)
      // Core's `/engine` is for Tartaria's own packages.
      .filter((path) => /\.tsx?$/.test(path) && path !== "./src/engine.ts")
      .map((path) => `../packages/${folder}/${path}`),
  ),
  readme: "../README.md",
  headings: { readme: false },
  projectDocuments: ["*.md"],
  out: "site",
  plugin: ["./tools/class-diagrams.mjs", "./tools/mermaid.mjs", "./tools/live-examples.mjs"],
  highlightLanguages: ["sh", "js", "ts", "json", "jsonc", "python", "css", "html", "mermaid"],
  excludeInternal: true,
  excludePrivate: true,
  excludeExternals: true,
  disableSources: true,
  validation: { notDocumented: true },
  // Without this list TypeDoc would check only the docs' own package, which exports nothing.
  packagesRequiringDocumentation: manifests.map(({ name }) => name),
  requiredToBeDocumented: ["Variable", "Function", "Class", "Interface", "TypeAlias", "Method"],
  treatWarningsAsErrors: true,
};
