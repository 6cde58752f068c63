import { expect, test } from "vitest";
import { VALKEY } from "../src/soak/processes.js";
import { soakResults } from "../src/soak/results.js";
import { soak } from "../src/soak/run.js";

test("no move in files is lost or doubled when the server is killed", {
  timeout: 240_000,
}, async () => {
  const report = await soak({ store: "file", kills: 10, seed: "slice" });
  expect(report.kills).toBe(10);
  expect(Math.min(report.drops, report.repeats)).toBeGreaterThan(0);
});

test.skipIf(!VALKEY && !process.env.CI)(
  "no move in Valkey is lost or doubled when it or one of two servers is killed",
  { timeout: 240_000 },
  async () => {
    const report = await soak({ store: "valkey", kills: 10, seed: "slice" });
    expect(report).toMatchObject({ kills: 10, storeKills: 2 });
  },
);

test.for(VALKEY || process.env.CI ? (["file", "valkey"] as const) : (["file"] as const))(
  "with the %s store, every result is delivered when servers are killed around onMatchEnd",
  { timeout: 240_000 },
  async (store) => {
    const report = await soakResults({ store, kills: 6, seed: "slice" });
    expect(report.finished).toBeGreaterThanOrEqual(12);
  },
);
