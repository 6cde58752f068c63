import { combat } from "@tartaria/combat/game";
import { presets } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { expect, test } from "vitest";
import { serve, visit } from "../../../packages/online/test/hosting.js";

const BRIEFS = { domino: domino.brief, combat: combat.brief };

/** What a guest is told of a table that was opened with some rules. */
async function briefing(game: keyof typeof BRIEFS, rules: unknown, players = 2) {
  const seats = Array(players).fill(null);
  const { url } = await (await serve()).open({ game, settings: { rules }, seats });
  return BRIEFS[game]((await visit(url)).state.table.settings);
}

test.for([
  ...Object.entries(presets).map(([name, rules]) => ["domino", name, rules.seats.players[1]]),
  ["combat", "conquest", 2],
  ["combat", "tactical", 2],
])("a table of %s's %s is known for that preset", async ([game, preset, players]) => {
  expect(await briefing(game, preset, players)).toMatchObject({
    preset,
    isPreset: true,
    changed: [],
    dropped: [],
  });
});

test.for([
  [
    "domino",
    { extends: "draw", seats: { direction: "backward" } },
    "Turns go from the last seat to the first.",
  ],
  ["domino", { extends: "block", set: { hand: 4 } }, "Tiles dealt to each player: 4."],
  [
    "domino",
    { extends: "draw", redeal: { when: "passes", count: 2, tiles: 1, chosen: true } },
    "After 2 passes in a row, all give up 1 of their tiles, by choice, and get as many.",
  ],
  ["combat", { extends: "conquest", dodge: { chance: 20 } }, "20% of blows are dodged."],
  ["combat", { extends: "tactical", races: { elf: { factor: 3 } } }, "Elf: damage × 3."],
])("house rules of %s are set against their preset: %j", async ([game, rules, sentence]) => {
  const { preset, isPreset, changed } = await briefing(game, rules);
  expect([preset, isPreset, changed.at(-1)?.en]).toEqual([rules.extends, false, sentence]);
});
