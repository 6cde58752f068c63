// Packs the package in the current folder as a release would, and checks the tarball.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { run } from "./workspace.mjs";

/** @type {Record<string, string[]>} The packages that hold others' work, and where they say so. */
const NOTICES = {
  adventure: ["world/tileset-licence.txt"],
  "adventure-player": ["dist/THIRD-PARTY-NOTICES.txt"],
  "domino-board": ["dist/THIRD-PARTY-NOTICES.txt"],
  cli: ["dist/THIRD-PARTY-NOTICES.txt", "dist/site/licenses.txt"],
};

const folder = mkdtempSync(join(tmpdir(), "tartaria-pack-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

// What an older build left behind must not be packed.
const LEFTOVER = "dist/leftover.js";
mkdirSync("dist", { recursive: true });
writeFileSync(LEFTOVER, "");

const tarball = join(folder, "package.tgz");
run("pnpm", ["--dir", process.cwd(), "pack", "--out", tarball]);
run("publint", ["run", tarball, "--strict"]);
if (JSON.parse(readFileSync("package.json", "utf8")).types) run("attw", [tarball]);

const listing = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).split(/\r?\n/);
if (listing.includes(`package/${LEFTOVER}`)) throw new Error("The package needs a prepack script");
const notices = NOTICES[basename(process.cwd())] ?? [];
for (const file of ["README.md", "LICENSE", ...notices]) {
  if (!listing.includes(`package/${file}`)) throw new Error(`The tarball lacks ${file}`);
}
