import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectOutput, type Place, run } from "./shell.js";

/** Sets an installed checkout up again when pnpm's store has moved, so that all of it is replaced. */
export async function tryMovedStore(checkout: Place): Promise<void> {
  const modules = join(checkout.cwd, "node_modules");
  const state = join(modules, ".modules.yaml");
  const moved = readFileSync(state, "utf8").replace(/"storeDir": ".*"/, '"storeDir": "/moved"');
  expectOutput(state, moved, /"\/moved"/);
  writeFileSync(state, moved);
  rmSync(join(modules, ".tartaria-installed"));
  const stated = await run(checkout, "npm", "run", "-s", "changeset", "--", "--version");
  expectOutput("changeset --version", stated, /^\d+\.\d+/);
}
