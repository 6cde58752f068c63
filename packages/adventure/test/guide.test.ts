import { createPathfinder, type Journey, type Point, start, TILE } from "@tartaria/adventure";
import { describe, expect, test } from "vitest";
import { arena, autoplay, edited, field, hold, move, only, shoot, tartaria } from "./games.js";

const middle = (x: number, y: number) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
const tiles = (way: Point[]) => way.map(({ x, y }) => `${x / TILE - 0.5},${y / TILE - 0.5}`);

const landed = autoplay(start({ seed: 1, world: tartaria }), {}, (events) =>
  events.some((event) => event.type === "quest-advanced" && event.stage === "johto"),
);
const standingAt = (x: number, y: number) =>
  edited(landed, { talk: null, hero: { ...landed.snapshot().hero, ...middle(x, y) } });

describe("the pathfinder", () => {
  test("goes round a wall without cutting its corner, and finds no way into a sealed room", () => {
    const findWay = createPathfinder(arena(["@#.#.", ".#.##", "....."]));
    expect(tiles(findWay(middle(2, 0)))).toEqual(["0,1", "0,2", "1,2", "2,2", "2,1", "2,0"]);
    expect(findWay(middle(4, 0))).toEqual([]);
  });

  test("keeps a hidden passage secret, unless it is the only way", () => {
    const findWay = createPathfinder(standingAt(90, 17));
    expect(tiles(findWay(middle(82, 17)))).not.toContain("87,17");
    expect(tiles(findWay(middle(56, 8)))).toContain("52,8");
  });

  test("has a way at every step of every quest", () => {
    const game = start({ seed: 2, world: tartaria });
    const findWay = createPathfinder(game);
    const lost = new Set<string>();
    autoplay(game, { complete: true }, (events) => {
      if (!events.some(({ type }) => type.startsWith("quest-") || type === "arrived")) return false;
      for (const { id, stage, goal } of game.state.talk ? [] : game.view().quests) {
        const there =
          goal && Math.hypot(goal.x - game.state.hero.x, goal.y - game.state.hero.y) < TILE;
        if (stage && !there && !(goal && findWay(goal).length > 0)) lost.add(`${id}.${stage}`);
      }
      return false;
    });
    expect([...lost]).toEqual([]);
  });
});

test("a goal that is an enemy follows it, and moves on once it is slain", () => {
  const goalOf = (game: Journey) => game.view().quests.find(({ id }) => id === "crabs")!.goal;
  const game = edited(standingAt(40, 62), { quests: { story: "johto", crabs: "hunt" } });
  hold(game, move(), 120);
  const crab = game.state.enemies.find(({ id }) => id === "tartaria/crab-6")!;
  expect(goalOf(game)).toEqual({ x: crab.x, y: crab.y });
  const after = edited(game, {
    slain: [crab.id],
    enemies: game.snapshot().enemies.filter(({ id }) => id !== crab.id),
  });
  expect(after.state.enemies.map(({ x, y }) => ({ x, y }))).toContainEqual(goalOf(after));
});

test("whoever has a quest to give is marked, until it is taken", () => {
  const game = standingAt(24, 25);
  expect(game.view().offers).toContain("tartaria/pia");
  expect(game.view().offers).not.toContain("tartaria/tobias");
  expect(edited(game, { quests: { story: "johto", cat: "find" } }).view().offers).not.toContain(
    "tartaria/pia",
  );
});

test("the view shows what is aimed at, and the attack that is being signalled", () => {
  const game = field("m", 4);
  expect(game.view()).toMatchObject({ aim: null, enemies: [{ threat: null }] });
  hold(game, move(0, 0, true), 5);
  const { x, y } = game.state.enemies[0]!;
  expect(game.view()).toMatchObject({ aim: { x, y }, enemies: [{ threat: { kind: "charge" } }] });
});

test("an arrow tells where it met a wall", () => {
  const [stuck] = only(shoot(field("#", 4), 1), "arrow-stuck");
  expect(Math.floor(stuck!.x / TILE)).toBe(14);
});

test("a shot turns to an attacker behind the hero, but not to an enemy that has not noticed him", () => {
  const hitsBehind = (sign: string) =>
    only(shoot(arena([`${sign}...@......`]), 36), "enemy-hit").length;
  expect([hitsBehind("m"), hitsBehind("c")]).toEqual([1, 0]);
});
