// Packs the package in the current folder as a release would, and checks the tarball.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./workspace.mjs";

const { name, types, bin, devDependencies = {} } = JSON.parse(readFileSync("package.json", "utf8"));

/** Where the package gives the licences of others' work. The command and the elements are bundles. */
const notices = [
  ...(bin || "@tartaria/element-kit" in devDependencies ? ["dist/THIRD-PARTY-NOTICES.txt"] : []),
  ...(bin ? ["dist/site/licenses.txt"] : []),
  ...(name === "@tartaria/adventure" ? ["world/tileset-licence.txt"] : []),
];

const folder = mkdtempSync(join(tmpdir(), "tartaria-pack-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

// What an older build left behind must not be packed.
const LEFTOVER = "dist/leftover.js";
mkdirSync("dist", { recursive: true });
writeFileSync(LEFTOVER, "");

const tarball = join(folder, "package.tgz");
run("pnpm", ["--dir", process.cwd(), "pack", "--out", tarball]);
run("publint", ["run", tarball, "--strict"]);
if (types) run("attw", [tarball]);

const listing = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).split(/\r?\n/);
if (listing.includes(`package/${LEFTOVER}`)) throw new Error("The package needs a prepack script");
for (const file of ["README.md", "LICENSE", ...notices]) {
  if (!listing.includes(`package/${file}`)) throw new Error(`The tarball lacks ${file}`);
}
