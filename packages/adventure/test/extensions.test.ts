import {
  type AttackPlanner,
  checkWorld,
  createRecorder,
  type Extensions,
  type Journey,
  PIXEL,
  parseWorld,
  replay,
  restore,
  start,
} from "@tartaria/adventure";
import { expect, test } from "vitest";
import { adventure } from "../../../docs/examples/attacks.mjs";
import { autoplay, hold, mapOf, move, only } from "./games.js";

const ROOM = ["############", "#..........#", "#.@...m..#.#", "#..........#", "#..........#"];
const HERO = { x: 40, y: 40 };

const filesWith = (kind: string) => ({
  "room.tmj": mapOf(ROOM),
  "world.json": {
    format: 1,
    id: "room",
    text: {},
    start: "room/start",
    story: "hunt",
    hero: { speed: 90, lives: 9, items: [] },
    maps: { room: "room.tmj" },
    quests: { hunt: { stages: [{ id: "slay", until: [{ flag: "slain" }] }] } },
    enemies: {
      imp: { health: 1, armor: 0, speed: 0, damage: 0, sight: 0, phases: [] },
      monster: {
        ...{ health: 12, armor: 0, speed: 0, damage: 2, sight: 200, effects: [{ set: "slain" }] },
        phases: [{ attacks: [{ kind, range: 200, windup: 40, recover: 90, enemy: "imp" }] }],
      },
    },
  },
});
const begin = (kind: string, extensions: Extensions = adventure.extensions, seed = 1) =>
  start({ seed, world: parseWorld(filesWith(kind), extensions) });
const marks = (game: Journey) => game.view().enemies[0]!.marks;
const inUnits = ({ x, y }: { x: number; y: number }) => ({ x: x * PIXEL, y: y * PIXEL });

function windingUp(game: Journey) {
  hold(game, move(), 9, () => game.state.enemies[0]!.mode === "windup");
  return game;
}
const planning = (own: AttackPlanner) => windingUp(begin("own", { attack: { own } }));

test("an attack is marked through its windup, and then hits just there", () => {
  const game = windingUp(begin("pounce"));
  const circle = { shape: "circle", ...inUnits(HERO), radius: 14 * PIXEL };
  expect(game.view().enemies[0]!.threat).toMatchObject({ kind: "pounce" });
  expect(only(hold(game, move(), 39), "hero-hurt")).toEqual([]);
  expect(marks(game)).toContainEqual({ ...circle, landed: false });
  expect(only(game.apply(move()), "hero-hurt")).toEqual([{ type: "hero-hurt", amount: 2 }]);
  expect(game.state.enemies[0]).toMatchObject({ ...inUnits(HERO), mode: "recover" });
  expect(marks(game)).toEqual([{ ...circle, landed: true }]);
  hold(game, move(), 12);
  expect(marks(game)).toEqual([]);
});

test("a hero who steps off the mark is safe, and the bot knows it", () => {
  expect(only(hold(windingUp(begin("pounce")), move(0, 1), 41), "hero-hurt")).toEqual([]);
  const own: AttackPlanner = ({ hero }) => ({ blasts: [{ ...hero, radius: 14 }] });
  const game = autoplay(begin("own", { attack: { own } }), {});
  expect(game.state).toMatchObject({ flags: { slain: 1 }, tally: { livesLost: 0 } });
  expect(game.state.tick).toBeGreaterThan(100);
});

test("shots fly along their marks, and helpers come where they can stand", () => {
  const helpers = [{ x: 8, y: 8 }, { x: -50, y: 24 }, ...Array(6).fill({ x: 168, y: 72 })];
  const shots = [{ from: { x: 40, y: 70 }, towards: HERO, speed: 60 }];
  const game = planning(() => ({ shots, helpers, leap: { x: 152, y: 40 } }));
  const line = { shape: "line", ...inUnits({ x: 40, y: 70 }), to: inUnits({ x: 40, y: 30 }) };
  expect(marks(game)).toEqual([
    ...Array(6).fill(expect.objectContaining(inUnits(helpers[2]))),
    line,
  ]);
  hold(game, move(), 40);
  expect(game.state.enemies.map(({ kind, x }) => [kind, x / PIXEL])).toEqual([
    ["monster", 104],
    ...Array(4).fill(["imp", 168]),
  ]);
  expect(only(hold(game, move(), 23), "hero-hurt")).toEqual([]);
  expect(only(hold(game, move(), 1), "hero-hurt")).toHaveLength(1);
});

test("its chance comes from the seed", () => {
  const [one, again, other] = [1, 1, 2].map((seed) =>
    marks(windingUp(begin("rockfall", undefined, seed))),
  );
  expect(one).toEqual(again);
  expect(one).not.toEqual(other);
});

test("a game saved at any tick of an attack goes on the same", () => {
  const game = begin("rockfall");
  let resumed = game.clone();
  for (let tick = 0; tick < 200; tick++) {
    resumed = restore(JSON.parse(JSON.stringify(resumed.snapshot())), game.world);
    expect(resumed.apply(move())).toEqual(game.apply(move()));
    expect(marks(resumed)).toEqual(marks(game));
  }
  expect(resumed.snapshot()).toEqual(game.snapshot());
  expect(game.state.tally.livesLost).toBeGreaterThan(0);
});

test("a recording replays with the extension, and names it without", () => {
  const recorder = createRecorder(begin("rockfall"));
  const events = Array.from({ length: 300 }, () => recorder.apply(move())).flat();
  const recording = JSON.parse(JSON.stringify(recorder.recording()));
  expect(replay(recording, adventure.extensions).events).toEqual(events);
  expect(() => replay(recording)).toThrow(
    expect.objectContaining({
      code: "invalid-replay",
      problems: [expect.objectContaining({ extension: "attack.rockfall" })],
    }),
  );
});

test("check names an unknown kind, with its place and the kinds that there are", () => {
  const dangling = (kind: string) =>
    checkWorld(filesWith(kind), adventure.extensions).filter((one) => one.kind === "dangling");
  expect(dangling("pounce")).toEqual([]);
  expect(dangling("ponce")).toMatchObject([
    {
      path: "world.json: enemies.monster.phases[0].attacks[0].kind",
      message: { en: expect.stringMatching(/"ponce".*charge, .*pounce, rockfall/) },
    },
  ]);
});

test.each<[unknown, RegExp]>([
  [() => undefined, /attack\.own/],
  [() => ({ blast: [] }), /attack\.own.*blast/s],
  [() => ({ leap: { x: Number.NaN, y: 0 } }), /leap\.x/],
  [() => ({ blasts: [{ ...HERO, radius: 401 }] }), /blasts\[0\]\.radius/],
  [() => ({ helpers: Array(65).fill(HERO) }), /helpers/],
  [({ random }: { random: (bound: number) => number }) => random(0.5), /random: found 0\.5/],
])("a bad plan names the extension and the field: %#", (own, message) => {
  expect(() => planning(own as AttackPlanner)).toThrow(
    expect.objectContaining({ code: "invalid-extension", message: expect.stringMatching(message) }),
  );
});

test.each([
  [{ attacks: {} }, /found "attacks"/],
  [{ attack: { own: 3 } }, /attack\.own: found 3/],
  [{ attack: { charge: () => ({}) } }, /found "charge"/],
])("bad extensions are refused: %j", (extensions, message) => {
  expect(() => begin("snap", extensions as Extensions)).toThrow(message);
});
