import {
  type Input,
  type Journey,
  PIXEL,
  progressOf,
  restore,
  start,
  TILE,
} from "@tartaria/adventure";
import { Random } from "@tartaria/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { autoplay, edited, tartaria } from "./games.js";

/** Moments all through a whole game, among them every shop, to wander off from. */
const moments: Journey[] = [];
const whole = start({ seed: 1, world: tartaria });
autoplay(whole, { complete: true }, (events) => {
  const { tick, shop } = whole.state;
  if (tick % 600 === 1 || shop || events.some(({ type }) => type === "phase"))
    moments.push(whole.clone());
  return false;
});
const wanderings = fc.record({ from: fc.constantFrom(...moments.keys()), seed: fc.integer() });

/** Random inputs, with each move held for a while, as a restless player would give. */
function* wander(game: Journey, seed: number, ticks: number): Generator<Input> {
  const random = new Random(seed);
  for (const end = game.state.tick + ticks; game.state.tick < end; ) {
    const others = game.legal().filter(({ type }) => type !== "move");
    const busy = game.state.talk || game.state.shop;
    const input = random.pick(busy || random.below(3) === 0 ? others : game.legal());
    for (let tick = input.type === "move" ? random.between(1, 50) : 1; tick > 0; tick--)
      yield input;
  }
}

function inWalls(game: Journey) {
  const { hero, enemies, map } = game.state;
  const { width, terrain } = game.world.areas.get(map)!;
  const solid = new Set(game.view().things.map(({ x, y }) => y * width + x));
  return [hero, ...enemies].filter(({ x, y }) =>
    [-5 * PIXEL, 5 * PIXEL - 1].some((dx) =>
      [-5 * PIXEL, 5 * PIXEL - 1].some((dy) => {
        const tile = Math.floor((y + dy) / TILE) * width + Math.floor((x + dx) / TILE);
        return terrain[tile] !== 0 || solid.has(tile);
      }),
    ),
  );
}

test("nobody ends up in a wall, with the fastest boots too", () => {
  fc.assert(
    fc.property(wanderings, ({ from, seed }) => {
      const { items, worn } = moments[from]!.state;
      const game = edited(moments[from]!, {
        items: { ...items, "ragnar-boots": 1 },
        worn: { ...worn, boots: "ragnar-boots" },
      });
      for (const input of wander(game, seed, 500)) {
        game.apply(input);
        if (inWalls(game).length > 0)
          expect.fail(`In a wall of ${game.state.map} at tick ${game.state.tick}`);
      }
    }),
    { numRuns: 30 },
  );
});

test("saving and loading at any tick changes nothing", () => {
  fc.assert(
    fc.property(wanderings, ({ from, seed }) => {
      const game = moments[from]!.clone();
      let saved = game.clone();
      for (const input of wander(game, seed, 400)) {
        if ((game.state.tick + seed) % 23 === 0)
          saved = restore(JSON.parse(JSON.stringify(saved.snapshot())), tartaria);
        const [events, others] = [game.apply(input), saved.apply(input)];
        if (events.length + others.length > 0) expect(others).toEqual(events);
      }
      expect(saved.snapshot()).toEqual(game.snapshot());
      expect(saved.view()).toEqual(game.view());
    }),
    { numRuns: 30 },
  );
});

test("the bot can do everything after any wandering, buying and selling", () => {
  const inShops = [...moments.keys()].filter((index) => moments[index]!.state.shop);
  const shopping = fc.record({ from: fc.constantFrom(...inShops), seed: fc.integer() });
  fc.assert(
    fc.property(fc.oneof(wanderings, shopping), ({ from, seed }) => {
      const game = moments[from]!.clone();
      for (const input of wander(game, seed, 3000)) game.apply(input);
      const { finished, quests, chests, secrets } = progressOf(autoplay(game, { complete: true }));
      expect([finished, quests.done, chests.done, secrets.done]).toEqual([true, 12, 32, 11]);
    }),
    { numRuns: Number(process.env.WANDERINGS ?? 8), endOnFailure: true },
  );
}, 600_000);
