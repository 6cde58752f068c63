// `npm run check:elements`: the elements' part of the trial release, by itself. It packs the
// packages as they are built, so it needs no registry of its own.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { listPublished, ROOT, say } from "./places.js";
import { tryElements } from "./release/elements.js";
import { makeProject, run, userEnvironment } from "./release/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "tartaria-elements-"));
const env = userEnvironment();
const pnpm = join(ROOT, "node_modules/.bin/pnpm");
const tarballs: string[] = [];
for (const { folder } of listPublished().filter(({ entries }) => entries.length > 0)) {
  const tarball = join(scratch, `${basename(folder)}.tgz`);
  await run({ cwd: folder, env }, pnpm, "pack", "--config.ignore-scripts=true", "--out", tarball);
  tarballs.push(tarball);
}
const project = makeProject(join(scratch, "project"), env);
await run(project, "npm", "install", "--no-audit", "--no-fund", ...tarballs);
await tryElements(project);
rmSync(scratch, { recursive: true });
say("ok  the elements, from a plain HTML file and through Vite");
