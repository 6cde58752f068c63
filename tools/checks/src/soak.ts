// `npm run soak -- [--store file|valkey] [--kills N] [--seed S]`: kills table servers during play.
import { parseArgs } from "node:util";
import { say } from "./places.js";
import { soakResults } from "./soak/results.js";
import { soak } from "./soak/run.js";

const { values } = parseArgs({
  options: {
    store: { type: "string" },
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: String(Date.now()) },
  },
});
const stores = (["file", "valkey"] as const).filter((name) => name === (values.store ?? name));
const kills = Number(values.kills);
if (stores.length === 0 || !Number.isInteger(kills) || kills < 1) {
  throw new Error("--store takes file or valkey, and --kills a whole number from 1.");
}

say(`Seed ${values.seed}`);
for (const store of stores) {
  const report = await soak({ store, kills, seed: values.seed });
  say(`${store}: nothing lost or doubled. ${JSON.stringify(report)}`);
  const results = await soakResults({ store, kills, seed: values.seed });
  say(`${store}: every result delivered. ${JSON.stringify(results)}`);
}
