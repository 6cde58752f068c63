import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("the trained policy beats greedy", { timeout: 120_000 }, () => {
  const program = fileURLToPath(new URL("../examples/train-policy.mjs", import.meta.url));
  const printed = execFileSync(process.execPath, [program], { encoding: "utf8" });
  expect(Number(/\(([\d.]+) to/.exec(printed)?.[1])).toBeGreaterThan(53);
});
