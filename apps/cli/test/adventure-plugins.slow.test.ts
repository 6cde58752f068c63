import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pouncingWorld } from "../../../packages/terminal/test/pouncing-world.js";
import { user } from "./cli.js";

test("every command takes an attack from --plugin, and names it when that is left out", async () => {
  const { run, write } = user();
  for (const [path, value] of Object.entries(pouncingWorld())) write(path, JSON.stringify(value));
  write(
    "attacks.mjs",
    readFileSync(new URL("../../../docs/examples/attacks.mjs", import.meta.url)),
  );
  const lines = [
    "adventure check .",
    "adventure map field --world .",
    "adventure autoplay --world . --seed 1 --no-log --record game.json",
    "replay game.json --json",
  ];
  let last = "";
  for (const line of lines) {
    // The plugin lies in the world's folder, and is still not loaded unless it is named.
    expect(await run(line), line).toMatchObject({
      code: line.includes("check") ? 1 : 2,
      stderr: expect.stringMatching(/--plugin FILE.*attack\.pounce/),
    });
    const result = await run(`${line} --plugin attacks.mjs`);
    expect(result, line).toMatchObject({ code: 0 });
    last = result.stdout;
  }
  expect(last).toContain('"type":"strike"');
});
