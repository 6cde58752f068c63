// `npm run check:rules -- [--tables N] [--seed S]`: hosts tables under random rules files. It exits 1
// unless each is refused at its opening, or is played to its end within the bounds.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Random } from "@tartaria/core";
import { hostToEnd } from "./any-rules/host.js";
import { drawTable } from "./any-rules/tables.js";
import { say } from "./places.js";

const MOST_MEGABYTES = 20;
const LONGEST_STALL_MS = 250;
/** A table that is over sooner holds too little to be worth collecting garbage for. */
const WEIGHED_AFTER_MS = 100;

const { values } = parseArgs({
  options: { tables: { type: "string", default: "4000" }, seed: { type: "string", default: "1" } },
});
const random = new Random(values.seed, "rules");
const delays = monitorEventLoopDelay({ resolution: 1 });
const counts: Record<string, number> = {};
const most = { events: 0, megabytes: 0, stallMs: 0 };

async function megabytesInUse(): Promise<number> {
  await setTimeout(10);
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

delays.enable();
for (let number = 0; number < Number(values.tables); number++) {
  const [asked, started] = [drawTable(random), performance.now()];
  let held = 0;
  const noteStall = (): void => {
    most.stallMs = Math.max(most.stallMs, delays.max / 1e6);
  };
  const hosting = await hostToEnd(asked, async () => {
    await setTimeout(2);
    noteStall();
    if (performance.now() - started > WEIGHED_AFTER_MS) held = await megabytesInUse();
  }).catch((cause: unknown) => Promise.reject(new Error(JSON.stringify(asked), { cause })));
  if (held > 0) {
    most.megabytes = Math.max(most.megabytes, held - (await megabytesInUse()));
    await setTimeout(2);
  } else noteStall();
  delays.reset();
  const outcome = "refusal" in hosting ? hosting.refusal : "played";
  counts[outcome] = (counts[outcome] ?? 0) + 1;
  if ("events" in hosting) most.events = Math.max(most.events, hosting.events);
}
delays.disable();

say(JSON.stringify(counts));
say(`The longest match had ${most.events} events.`);
say(`The largest table held ${most.megabytes.toFixed(1)} MB, of ${MOST_MEGABYTES} allowed.`);
say(
  `The thread was held for ${most.stallMs.toFixed(0)} ms at most, of ${LONGEST_STALL_MS} allowed.`,
);
if (most.megabytes > MOST_MEGABYTES || most.stallMs > LONGEST_STALL_MS) process.exitCode = 1;
