// The coach of an earlier commit, built from this repository's history.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { review } from "@tartaria/domino/bots";
import { buildSync } from "esbuild";

/** The commit. */
export const RELEASED = "5e8ff97";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Its `review`. Of a move, only `cost` and `options` are read. */
export async function loadReleasedReview(): Promise<typeof review> {
  const folder = join(ROOT, "tools/bench/node_modules/.released");
  const sources = ["packages/core/src", "packages/domino/src"];
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", RELEASED, ...sources], {
    cwd: ROOT,
    maxBuffer: 2 ** 26,
  });
  execFileSync("tar", ["-x", "-C", folder], { input });
  const outfile = join(folder, "bots.mjs");
  buildSync({
    entryPoints: [join(folder, "packages/domino/src/bots.ts")],
    alias: {
      "@tartaria/core/engine": join(folder, "packages/core/src/engine.ts"),
      "@tartaria/core": join(folder, "packages/core/src/index.ts"),
    },
    nodePaths: sources.map((source) => join(ROOT, source, "../node_modules")),
    bundle: true,
    format: "esm",
    outfile,
  });
  return (await import(pathToFileURL(outfile).href)).review;
}
