// Runs before a package is packed or published, so that its tarball holds one whole build and no more.
import { readFileSync, rmSync } from "node:fs";
import { QUIET, run } from "./workspace.mjs";

const { name, bin } = JSON.parse(readFileSync("package.json", "utf8"));

// A build that is restored from the cache would leave the files of an older one beside its own.
rmSync("dist", { recursive: true, force: true });
run("turbo", ["run", "build", "types", `--filter=${name}`], QUIET);

// The command holds a copy of the site, which may have had such files when the copy was cached.
if (bin) {
  run("pnpm", ["--filter=@tartaria/web", "build"], QUIET);
  run("pnpm", [`--filter=${name}`, "build"], QUIET);
}
