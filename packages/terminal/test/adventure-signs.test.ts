// Switches, lights, traps, shields, difficulty and friendships, as a terminal with no colour shows them.
import { parseWorld, start, type WorldFiles } from "@tartaria/adventure";
import pc from "picocolors";
import { expect, test } from "vitest";
import { Controller } from "../src/adventure/controller.js";
import { drawScreen } from "../src/adventure/screen.js";
import { foe, SHIELD_KEYS, SHIELDS, thing, trialWorld, waystoneWorld } from "./trial-world.js";

function playerOf(files: WorldFiles) {
  const game = start({ seed: 1, world: parseWorld(files) });
  const controller = new Controller(game, "en", () => {});
  /** The screen after some keys and then some ticks. */
  const after = (ticks: number, ...keys: string[]) => {
    for (const key of keys) controller.press(key);
    for (let tick = 0; tick < ticks; tick++) controller.tick();
    return drawScreen(controller, pc.createColors(false), { width: 80, height: 24 }).join("\n");
  };
  return { state: game.state, after };
}

test.each([
  [{ gid: 2 }, "Y○", "☼"],
  [{}, "/○", "\\"],
])("a switch with %j shows in the dark, and then its time runs down", (tile, off, on) => {
  const { after } = playerOf(
    trialWorld([thing("prop", [7, 2], { stays: 400, ...tile })], {}, true),
  );
  expect(after(1)).toContain(off);
  expect(after(40, "space", "space")).toContain(`${on}█`);
  expect(after(200)).toContain(`${on}▄`);
  expect(after(200)).toContain(off);
});

test("a light shows just the tiles that it reaches", () => {
  const { after } = playerOf(trialWorld([thing("prop", [3, 3], { shines: 32 })], {}, true));
  expect(
    after(1)
      .match(/░+/g)
      ?.map(({ length }) => length / 2),
  ).toEqual([1, 3, 2, 2, 3, 1]);
});

test("a trap rests, warns and strikes in the dark, and a hero who is hit is told why", () => {
  const { after } = playerOf(trialWorld([thing("zone", [0, 8, 9, 1], { strikes: 100 })], {}, true));
  expect(after(5)).toContain(`${"^^".repeat(7)}@↑^^`);
  expect(after(50)).toContain("××".repeat(7));
  expect(after(30)).toMatch(/A trap!.*\*{14}/s);
});

test.each(SHIELDS.map(([shield, advice], at) => [shield, advice, "#☼♪&"[at]] as const))(
  "a shield %j has its sign, its thread, its advice and its line in the legend",
  (shield, advice, sign) => {
    const objects = [thing("enemy", [7, 4], { enemy: "ward" }), ...SHIELD_KEYS];
    const { after } = playerOf(
      trialWorld(objects, { enemies: { ward: foe({ shield }), keeper: foe() } }),
    );
    expect(after(1)).toContain(`M${sign}`);
    expect(after(1).includes("•")).toBe(shield.until !== "crash");
    after(30, "space", "space");
    expect(after(30, "space", "space").split(advice)).toHaveLength(2);
    expect(after(0, "l")).toContain(`M${sign} shielded`);
  },
);

test("a charge is marked as far as its reach, and a crash leaves its enemy dazed", () => {
  const attacks = [{ kind: "charge", range: 200, reach: 48, windup: 30, recover: 60 }];
  const enemies = { ram: foe({ attacks, shield: { until: "crash", daze: 300 } }) };
  const objects = [thing("enemy", [1, 8], { enemy: "ram" })];
  const { after } = playerOf(trialWorld(objects, { enemies }));
  expect(after(10)).toMatch(/!→×{6} {4}@/);
  const blocked = playerOf(
    trialWorld(
      [thing("enemy", [4, 7], { enemy: "ram" }), thing("prop", [6, 7]), thing("prop", [5, 8])],
      { enemies },
    ),
  );
  expect(blocked.after(80)).toContain("Mz");
});

test("O changes the difficulty, and the help lists it", () => {
  const { state, after } = playerOf(trialWorld([]));
  expect(after(0, "?")).toMatch(/O +change the difficulty/);
  expect(after(0, "o")).toContain("❯ Normal ✓");
  expect(after(0, "down")).toContain("Shorter warnings");
  expect(after(1, "return")).toContain("Difficulty: Hard.");
  expect(state.difficulty).toBe("hard");
});

test("a waystone is on the map, and the journal has each friendship", () => {
  const { after } = playerOf(waystoneWorld());
  expect(after(1)).toMatch(/◄►.*E: Travel/s);
  expect(after(0, "m")).toContain("►");
  after(60, "m", "e");
  expect(after(1, "e", "j", "down")).toMatch(
    /♥ Ada · friendship \+2.*bo · friendship -1.*She bakes for her friends/s,
  );
  expect(after(0, "down")).not.toContain("friend.bo");
});
