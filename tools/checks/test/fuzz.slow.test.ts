import { TartariaError } from "@tartaria/core";
import { expect, test } from "vitest";
import { mustWork, runCase } from "../src/fuzz/case.js";
import { fuzz } from "../src/fuzz/supervise.js";
import { TARGETS } from "../src/fuzz/targets.js";

const SLICE = 300;

test.each([...TARGETS.keys()])("mutated %s give a result or a coded error", async (name) => {
  const { outcomes, failures } = await fuzz(name, process.env.PROPERTY_SEED ?? "1", SLICE);
  expect(failures).toEqual([]);
  // Were all refused, the code behind the parser's first check would go untried.
  expect(outcomes.accepted).toBeGreaterThan(0);
});

test("the fuzzer tells a coded refusal from a crash", async () => {
  const verdictOf = (run: () => unknown) => runCase({ samples: [[1]], run }, "1", 0);
  const refuse = () => {
    throw new TartariaError("invalid-test", { en: "No.", es: "No." });
  };
  expect(await verdictOf(refuse)).toEqual({ outcome: "invalid-test" });
  expect(await verdictOf(() => mustWork(refuse))).toHaveProperty("crash");
  expect(await verdictOf(() => Array(-1))).toHaveProperty("crash");
});
