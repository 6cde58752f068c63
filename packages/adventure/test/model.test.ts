import { PIXEL, TILE } from "@tartaria/adventure";
import { describe, expect, test } from "vitest";
import { arena, edited, field, hold, move, only, shoot, speedOf } from "./games.js";

const HELD = 36;
const damages = (events: ReturnType<typeof shoot>) =>
  only(events, "enemy-hit").map(({ amount }) => amount);
const untilMode = (game: ReturnType<typeof field>, mode: string) =>
  hold(game, move(), 900, () => game.state.enemies[0]!.mode === mode);

describe("walking", () => {
  test.each([
    [[], 90],
    [["jhonia-boots"], 115],
    [["ragnar-boots"], 130],
    [["jhonia-boots", "ragnar-boots"], 130],
  ])("with %j is %i px/s, and no faster on a diagonal", (boots, speed) => {
    const game = field(".", 4, boots);
    expect(speedOf(game, move(1, 0), () => game.state.hero)).toBe(speed);
    const diagonal = speedOf(game, move(-1, 1), () => game.state.hero);
    expect([diagonal <= speed, diagonal > 0.99 * speed]).toEqual([true, true]);
  });

  test("one pair of boots is worn at a time", () => {
    const game = field(".", 4, ["jhonia-boots", "ragnar-boots"]);
    game.apply({ type: "equip", id: "jhonia-boots" });
    expect(game.stats.speed).toBe(115);
  });

  test("slides along a wall, and is eased round a corner into a doorway", () => {
    const game = arena(["#####", "#...#", "##.##", "#@..#", "#####"]);
    hold(game, move(1, 1), 8);
    expect(game.state.hero.x / PIXEL).toBeGreaterThan(32);
    expect(game.state.hero.x / PIXEL).toBeLessThan(35);
    hold(game, move(0, -1), 60);
    expect(Math.floor(game.state.hero.y / TILE)).toBe(1);
  });
});

describe("arrows", () => {
  test.each([
    ["m", 1, 10 - 5],
    ["m", HELD, 20 - 5],
    ["c", HELD, 20],
    ["W", HELD, 1],
  ])("at %s, drawn for %i ticks, deal %i", (sign, ticks, damage) => {
    expect(damages(shoot(field(sign, 8), ticks))).toEqual([damage]);
  });

  test("stop at a wall", () => {
    expect(damages(shoot(arena(["@..#..m"]), HELD))).toEqual([]);
  });

  test("skills give different styles: a fan, a shot through, a quicker draw", () => {
    const fan = field(".", 4, [], ["fan"]);
    hold(fan, move(0, 0, true), 1);
    fan.apply(move());
    expect(fan.state.shots).toHaveLength(3);
    expect(damages(shoot(arena(["@......mm"], [], ["through-shot"]), HELD))).toEqual([15, 15]);
    expect(damages(shoot(field("m", 8, [], ["quick-draw"]), 24))).toEqual([15]);
  });
});

describe.each([
  ["m", "monster", 20, 5, 20, 1],
  ["c", "crab", 10, 0, 8, 1],
  ["s", "snake", 30, 5, 30, 2],
  ["g", "ghost", 10, 0, 75, 1],
  ["W", "watcher", 120, 30, 25, 2],
])("%s: the %s", (sign, kind, health, armor, speed, damage) => {
  test("has its health, armour and speed", () => {
    const game = field(sign, { c: 2, s: 7, W: 14 }[sign] ?? 5);
    expect(game.world.content.enemies[kind]).toMatchObject({ health, armor });
    untilMode(game, "chase");
    const { x } = game.state.enemies[0]!;
    hold(game, move(), 6);
    expect((Math.abs(game.state.enemies[0]!.x - x) * 10) / PIXEL).toBeCloseTo(speed, 1);
  });

  test("signals for half a second or more before its hit, which then gives a second of safety", () => {
    const game = field(sign, sign === "c" ? 2 : 4);
    untilMode(game, "windup");
    const signalled = game.state.tick;
    hold(game, move(), 600, () => game.state.lives < 10);
    expect(game.state.tick - signalled).toBeGreaterThanOrEqual(30);
    hold(game, move(), 59);
    expect(game.state.lives).toBe(10 - damage);
  });
});

describe("abilities and weaknesses", () => {
  test("a monster's charge can be sidestepped, and it fears fire and its own daze", () => {
    const game = field("m", 4);
    untilMode(game, "windup");
    hold(game, move(0, 1), 20);
    untilMode(game, "recover");
    hold(game, move(-1, -1), 1);
    expect([damages(shoot(game, 1)), game.state.lives]).toEqual([[16 - 5], 10]);
    expect(damages(shoot(field("m", 8, ["fire-arrows"]), 1))).toEqual([16 - 5]);
  });

  test("a crab's shell turns a quick shot, unless its claws are up", () => {
    expect(only(shoot(field("c", 4), 1), "deflected")).toHaveLength(1);
    const game = field("c", 2);
    untilMode(game, "windup");
    expect(only(shoot(game, 1), "enemy-died")).toHaveLength(1);
  });

  test("a snake is weak as it rears", () => {
    const game = field("s", 4);
    untilMode(game, "windup");
    expect(damages(shoot(game, 1))).toEqual([18 - 5]);
  });

  test("a ghost fades as it comes, except in lantern light", () => {
    const faded = (items: string[]) => {
      const game = field("g", 5, items);
      hold(game, move(), 600, () => game.state.enemies[0]!.x - game.state.hero.x < 46 * PIXEL);
      return game.view().enemies[0]!.faded;
    };
    expect([faded([]), faded(["lantern"])]).toEqual([true, false]);
  });

  test("the boss turns quick shots, and the Knight's bow with silver makes it a fair fight", () => {
    expect(only(shoot(field("W", 8), 1), "deflected")).toHaveLength(1);
    expect(damages(shoot(field("W", 8, ["knight-bow", "silver-arrows"]), HELD))).toEqual([
      2 * (16 + 2) - 30,
    ]);
  });
});

test("at no lives the hero wakes at the refuge, poorer, with every item", () => {
  const game = edited(field("s", 4, ["seal"]), { lives: 1, coins: 41 });
  hold(game, move(1, 0), 10);
  const events = hold(game, move(), 600, () => game.state.tally.falls > 0);
  expect(only(events, "hero-fell")).toHaveLength(1);
  expect(game.state).toMatchObject({
    lives: 10,
    coins: 20,
    items: { seal: 1 },
    hero: { x: 10.5 * TILE },
  });
});

test.each([
  null,
  { type: "move", x: 2, y: 0, draw: false },
  { type: "buy", id: "salve" },
  { type: "equip", id: "constructor" },
  { type: "learn", id: "ward" },
  { type: "leave" },
])("%j is refused, and changes nothing", (input) => {
  const game = field();
  const before = game.snapshot();
  expect(() => game.apply(input as never)).toThrow(
    expect.objectContaining({ code: "illegal-action" }),
  );
  expect(game.snapshot()).toEqual(before);
});
