// `npm run bench`: installs the peers, which nothing else needs, builds, and runs the benchmarks.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, QUIET, root, run } from "./workspace.mjs";

const PEERS = "tools/bench/peers";

install("all");
if (!existsSync(join(root, PEERS, "node_modules/node-persist"))) {
  const options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"];
  run("npm", ["install", "--prefix", PEERS, ...options], QUIET);
}
run("turbo", ["run", "build"], QUIET);
run("node", ["tools/bench/dist/bench.js", ...process.argv.slice(2)]);
