// Attacks of one's own, from the manual's plugin.
import { readFileSync } from "node:fs";
import { parseWorld, start } from "@tartaria/adventure";
import pc from "picocolors";
import { expect, test } from "vitest";
import { adventure } from "../../../docs/examples/attacks.mjs";
import { Controller } from "../src/adventure/controller.js";
import { drawScreen } from "../src/adventure/screen.js";
import { pouncingWorld } from "./pouncing-world.js";

test("the terminal marks the ground that a pounce will hit, and then the blow", () => {
  const game = start({ seed: 1, world: parseWorld(pouncingWorld(), adventure.extensions) });
  const controller = new Controller(game, "en", () => {});
  const after = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) controller.tick();
    return drawScreen(controller, pc.createColors(false), { width: 80, height: 24 }).join("\n");
  };
  expect(after(5)).toMatch(/×{6}.*\n.*××@↑××.*\n.*×{6}/);
  expect(after(40)).toMatch(/\*{6}/);
  expect(after(15)).not.toMatch(/××|\*\*/);
});

test("the manual shows the plugin as it is", () => {
  const read = (path: string) =>
    readFileSync(new URL(`../../../docs/${path}`, import.meta.url), "utf8");
  expect(read("adventure-worlds.md")).toContain(read("examples/attacks.mjs"));
});
