import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { makeNotices } from "./notices.js";

export default defineConfig({
  entry: ["src/tartaria.ts", "src/main.ts", "src/worker.ts", "src/warm-up.ts"],
  // One CommonJS file starts much sooner than ES chunks do. Each command's modules still run only
  // when it imports them.
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  shims: true,
  target: "node20",
  minify: true,
  clean: true,
  metafile: true,
  noExternal: [/./],
  esbuildOptions(options) {
    // From the libraries' sources, so that a first start need not wait for their builds.
    options.conditions = ["@tartaria/source"];
    // A script that is compiled by hand has `require`, but no `import()`.
    options.supported = { ...options.supported, "dynamic-import": false };
  },
  onSuccess: async () => {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    execFileSync(process.execPath, ["dist/warm-up.js"], { stdio: ["ignore", "ignore", "inherit"] });
    rmSync("dist/warm-up.js");
    writeFileSync("dist/THIRD-PARTY-NOTICES.txt", makeNotices("dist/metafile-cjs.json"));
    rmSync("dist/metafile-cjs.json");
    cpSync("../web/dist", "dist/site", { recursive: true });
    writeFileSync("dist/site/package.json", '{ "type": "module" }\n');
  },
});
