// Packs the package in the current folder as a release would, and checks the tarball.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./workspace.mjs";

const folder = mkdtempSync(join(tmpdir(), "tartaria-pack-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const tarball = join(folder, "package.tgz");
run("pnpm", ["--dir", process.cwd(), "pack", "--out", tarball]);
run("publint", ["run", tarball, "--strict"]);
if (JSON.parse(readFileSync("package.json", "utf8")).types) run("attw", [tarball]);
