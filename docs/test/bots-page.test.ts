import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

test.each([
  ["bots.md", "bot.py"],
  ["bots.md", "bot.ts"],
  ["bots.md", "plugin.mjs"],
  ["own-game.md", "whist.mjs"],
])("%s shows %s just as the tests run it", (page, name) => {
  expect(read(page)).toContain(read(`examples/${name}`));
});
