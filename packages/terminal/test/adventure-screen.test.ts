// What the terminal's screen answers to a key, with no clock.
import { restore, type State, start, TILE } from "@tartaria/adventure";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import type { Language } from "@tartaria/core";
import pc from "picocolors";
import { expect, test } from "vitest";
import { Controller } from "../src/adventure/controller.js";
import { drawScreen } from "../src/adventure/screen.js";

const world = loadTartaria();
const fresh = start({ seed: 1, world }).snapshot();

/** Max stands below whoever keeps a room. */
function playerIn(map: string, changes: Partial<State> = {}, language: Language = "en") {
  const keeper = world.areas.get(map)!.things.find(({ kind }) => kind === "person")!;
  const hero = { ...fresh.hero, x: (keeper.x + 0.5) * TILE, y: (keeper.y + 2.4) * TILE };
  const flags = { arrived: 1, briefed: 1, practised: 1 };
  const save = { ...fresh, tick: 9, map, hero, flags, quests: { story: "johto" }, ...changes };
  const game = restore(save, world);
  const controller = new Controller(game, language, () => {});
  const wait = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) controller.tick();
  };
  const press = (...keys: string[]) => {
    for (const key of keys) controller.press(key);
  };
  const screen = (width = 80) =>
    drawScreen(controller, pc.createColors(false), { width, height: 24 }).join("\n");
  return { state: game.state, press, wait, screen };
}

test("E pressed three times a second stops at a question, and answers after a lull", () => {
  const { state, press, wait, screen } = playerIn("tower", {
    talk: { dialogue: "robert", line: "late" },
  });
  for (let count = 0; count < 9; count++) {
    press("e");
    wait(20);
  }
  expect([state.talk?.line, state.flags.told]).toEqual(["decide", undefined]);
  expect(screen()).toContain("Choose with ↑ ↓");
  wait(30);
  press("e");
  expect(state.flags.told).toBe(1);
});

test("a shop says why it refuses, sells once on a double Enter, and sells back", () => {
  const { state, press, screen } = playerIn("ryndal-forge", {
    shop: "forge",
    items: { pearl: 1, pike: 1, "oak-amulet": 1 },
    worn: { charm: "oak-amulet" },
  });
  press("return");
  expect(screen()).toMatch(/You need \d+ more coins\./);
  // The list goes round to Leave, and what can be sold is just above that.
  press("up", "up", "return");
  expect(screen()).toContain("It is in use.");
  press("up", "return", "return");
  expect(state).toMatchObject({ items: { pike: 0, pearl: 1 }, coins: 15 });
  expect(screen()).toMatch(/Buy back +15/);
  press("down", "return");
  expect(state).toMatchObject({ items: { pike: 1 }, coins: 0 });
});

test("every part of a quest's reward is told at once", () => {
  const { press, screen } = playerIn("johto-inn", {
    quests: { story: "johto", supper: "serve" },
    items: { perch: 3 },
    xp: 20,
  });
  press("e");
  expect(screen().replace(/\s+/g, " ")).toMatch(/Quest done.*Lives \+2.*Coins \+30.*Level 2/);
});

test("a quest's count is in the footer, and indoors M goes on to the world", () => {
  const { press, screen } = playerIn("johto-inn", {
    quests: { supper: "fish", story: "johto" },
    items: { rod: 1, perch: 2 },
  });
  expect(screen()).toContain("Catch three perch. (2/3)");
  press("m");
  expect(screen()).not.toContain("~");
  press("m");
  expect(screen()).toMatch(/~~~.*M closes$/s);
});

test("L explains the glyphs of the map, and gives no hidden passage away", () => {
  const { press, screen } = playerIn("johto-inn", {}, "es");
  press("l");
  const [, legend] = screen().split("Símbolos");
  expect(legend).toMatch(/@→ tú.*☺ +alguien con quien hablar.*\[\] cofre.*╥╥ mueble/s);
  expect(legend).not.toContain("▓·");
});

test.each([50, 64, 80])("no hint is cut in %i columns", (width) => {
  const { press, screen } = playerIn("johto-inn", {}, "es");
  expect(screen(width)).toMatch(/E: Hablar con Marela .*\? teclas$/);
  press("m");
  expect(screen(width)).toMatch(/@ tú · ! adónde ir · L símbolos · M el mundo$/);
});
