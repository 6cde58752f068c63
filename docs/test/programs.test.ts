import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

function run(name: string): string {
  const program = fileURLToPath(new URL(`../examples/${name}`, import.meta.url));
  return execFileSync(process.execPath, [program], { encoding: "utf8" });
}

const numbersAfter = (words: RegExp, text: string) =>
  [...text.matchAll(new RegExp(`${words.source} ([\\d.]+)%`, "g"))].map(([, rate]) => Number(rate));

test("the balance study ends on a fair factor", () => {
  const text = run("balance-study.mjs");
  expect(Math.abs(numbersAfter(/factor [\d.]+: wins/, text).at(-1)! - 50)).toBeLessThan(2);
  expect(text).toContain("(thorns)");
});

test("the house's bot beats random play", () => {
  const [rate] = numbersAfter(/against random: wins/, run("house-rules-bot.mjs"));
  expect(rate).toBeGreaterThan(55);
});

test("the new world has no mistakes, and the bot finishes it", () => {
  expect(run("new-world.mjs")).toMatch(/^Mistakes: \[\]\n.*The sails turn.*Finished: true\n$/s);
});
