// `npm run fuzz [-- NAME... --count N --seed S]`: feeds each parser mutated inputs. It exits 1 on
// a crash, a hang or a full heap, and keeps the input.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { makeInput } from "./fuzz/case.js";
import { fuzz } from "./fuzz/supervise.js";
import { makeTarget, TARGETS } from "./fuzz/targets.js";
import { say } from "./places.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: "string", default: "100000" }, seed: { type: "string", default: "1" } },
});
const count = Number(values.count);
if (!Number.isSafeInteger(count) || count < 1) throw new Error("--count needs a whole number");

let kept: string | undefined;
for (const name of positionals.length > 0 ? positionals : TARGETS.keys()) {
  const target = makeTarget(name);
  const began = performance.now();
  const { outcomes, failures, slowest } = await fuzz(name, values.seed, count);
  const seconds = Math.round((performance.now() - began) / 1000);
  const shares = Object.entries(outcomes).map(([outcome, times]) => `${times} ${outcome}`);
  const worst = `slowest ${Math.round(slowest.milliseconds)} ms, case ${slowest.number}`;
  say(`${name}: ${shares.join(", ")} (${seconds} s; ${worst})`);
  for (const { number, fault } of failures) {
    kept ??= mkdtempSync(join(tmpdir(), "tartaria-fuzz-"));
    const path = join(kept, `${name}-${number}`);
    writeFileSync(path, makeInput(target, values.seed, number));
    say(`  FAILED on ${path}\n${fault}`);
    process.exitCode = 1;
  }
}
