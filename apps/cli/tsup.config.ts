import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/tartaria.ts", "src/worker.ts"],
  format: "esm",
  target: "node20",
  // Chunks keep each command's code out of the others' start-up.
  splitting: true,
  minify: true,
  clean: true,
  noExternal: [/./],
  // Bundled CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    // From the libraries' sources, so that a first start need not wait for their builds.
    options.conditions = ["@tartaria/source"];
  },
});
