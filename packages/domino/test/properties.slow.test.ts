import { Random } from "@tartaria/core";
import {
  type Action,
  type Deal,
  type Event,
  type Face,
  type Match,
  narrate,
  play,
  replay,
  restore,
  start,
  type Tile,
} from "@tartaria/domino";
import { BOTS, createBot } from "@tartaria/domino/bots";
import fc from "fast-check";
import { expect, test } from "vitest";
import { only, setups, walk } from "./tables.js";

const names = (tiles: readonly Tile[]) => tiles.map(String).sort();
const seatsOf = (game: Match) => [...game.setup.players.keys()];
const firstDeal = (game: Match) => game.snapshot().actions[0] as Required<Deal>;

test("every hand ends, and tiles are conserved at every step", () => {
  fc.assert(
    fc.property(setups, (setup) => {
      const game = start(setup);
      const random = new Random(setup.seed);
      game.apply({ type: "advance" });
      const { hands, boneyard } = firstDeal(game);
      const centre = () => [game.view(0).centre].filter((tile) => tile !== null);
      const set = new Set(names([...hands.flat(), ...boneyard, ...centre()]));
      expect(set.size).toBe(hands.flat().length + boneyard.length + centre().length);
      walk(game, random, () => {
        const view = game.view(0);
        const held = [...seatsOf(game).flatMap((seat) => game.view(seat).tiles), ...centre()];
        const placed = new Set(names([...held, ...view.table.map(({ tile }) => tile)]));
        const whole = placed.size === held.length + view.table.length;
        if (
          !whole ||
          placed.size + view.boneyard !== set.size ||
          ![...placed].every((t) => set.has(t))
        ) {
          expect.fail(`A tile was lost or made after ${view.history.length} events`);
        }
      });
      expect(game.snapshot().outcome).toMatchObject({ over: true, hands: 2 });
    }),
    { numRuns: 150 },
  );
});

test("the events alone account for every hand, and a player passes only when nothing fits", () => {
  fc.assert(
    fc.property(setups, (setup) => {
      const { game, events } = play(setup);
      const { matchers, sum } = game.setup.rules.fit;
      let hands: Set<Tile>[] = [];
      let faces: readonly Face[] = [];
      const fits = (tile: Tile, head: number, face: number) =>
        (matchers.includes("equal") && head === face) ||
        (matchers.includes("successor") && head + 1 === face) ||
        (matchers.includes("sum") && head + face === sum) ||
        (matchers.includes("wild-doubles") && new Set(tile).size === 1) ||
        (matchers.includes("matadors") && [0, sum].includes(tile.reduce((a, b) => a + b)));
      const openTo = (seat: number) => {
        const starting = faces.filter(({ owner, starting }) => starting && owner === seat);
        const reach = starting.length > 0 ? starting : faces;
        return reach.some(({ duty }) => duty)
          ? reach.filter(({ duty }) => duty)
          : reach.filter(({ owner, marked }) => owner == null || owner === seat || marked);
      };
      for (const event of events) {
        if (event.type === "hand-started") hands = event.hands.map((hand) => new Set(hand));
        if (event.type === "hand-started") faces = event.faces ?? [];
        if (event.type === "exchange") {
          expect(event.discarded.every((tile) => hands[event.seat]!.delete(tile))).toBe(true);
          for (const tile of event.drawn) hands[event.seat]!.add(tile);
        }
        if (event.type === "play") {
          const fitted =
            !event.face ||
            (openTo(event.seat).includes(faces[event.index!]!) &&
              fits(event.tile, event.head, event.face.value));
          expect(fitted && hands[event.seat]!.delete(event.tile)).toBe(true);
          faces = event.faces;
        }
        if (event.type === "pass") {
          const playable = [...hands[event.seat]!].filter((tile) =>
            tile.some((head) => openTo(event.seat).some(({ value }) => fits(tile, head, value))),
          );
          expect(playable).toEqual([]);
          faces = event.faces ?? faces;
        }
        if (event.type === "hand-ended")
          expect(event.hands).toEqual(hands.map((hand) => [...hand]));
      }
    }),
  );
});

test("the events account for every point, and a match to a target keeps to its rules", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(setups, (setup) => {
      const game = start({ ...setup, hands: null });
      const { target, rules } = game.setup;
      const random = new Random(setup.seed);
      let scores = game.teams.map(() => 0);
      while (!game.over && game.outcome.hands <= 3) {
        for (const event of game.apply(random.pick(game.legal()))) {
          seen.add(event.type);
          if (event.type === "play" || event.type === "bonus") {
            const team = event.seat % scores.length;
            scores[team]! += event.points;
            if (event.type === "bonus" && !rules.bonuses![event.name]!.canWin)
              expect(scores[team]).toBeLessThan(target ?? Infinity);
          }
          if (event.type !== "hand-ended") continue;
          if (event.winner !== null) scores[event.winner]! += event.points;
          scores = scores.map((score, team) =>
            event.reset ? 0 : score + (event.penalties?.[team] ?? 0),
          );
          expect(event.scores).toEqual(scores);
          if (rules.score.exact) expect(Math.max(...scores)).toBeLessThanOrEqual(target!);
          if (target !== null && Math.max(...scores) >= target) expect(game.over).toBe(true);
          for (const field of Object.keys(event)) seen.add(field);
        }
      }
    }),
  );
  expect([...seen]).toEqual(expect.arrayContaining(["bonus", "withheld", "penalties", "reset"]));
});

test("an illegal action is refused with a reason, and changes nothing", () => {
  const value = fc.integer({ min: -1, max: 7 });
  const tile = fc.oneof(fc.array(value, { minLength: 2, maxLength: 3 }), fc.jsonValue());
  const type = fc.constantFrom("play", "play", "discard", "keep", "deal", "pass");
  const actions = fc.oneof(
    fc.record(
      { type, tile, face: value, head: value, index: value },
      { requiredKeys: ["type", "tile"] },
    ),
    fc.jsonValue(),
  );
  let refused = 0;
  fc.assert(
    fc.property(setups, fc.infiniteStream(actions), (setup, stream) => {
      const game = start({ ...setup, hands: 1 });
      const twin = game.clone();
      const random = new Random(setup.seed);
      for (let step = 0; step < 30 && !game.over; step++) {
        const wrong = stream.next().value as Action;
        const held = game.turn === null ? [] : game.view(game.turn).tiles;
        for (const action of [wrong, { ...Object(wrong), tile: held[step % held.length] }]) {
          try {
            game.clone().apply(action);
          } catch {
            expect(() => game.apply(action)).toThrow(
              expect.objectContaining({ code: "illegal-action" }),
            );
            refused++;
          }
        }
        const action = random.pick(game.legal());
        expect(game.apply(action)).toEqual(twin.apply(action));
      }
      expect(game.snapshot()).toEqual(twin.snapshot());
    }),
    { numRuns: 40 },
  );
  expect(refused).toBeGreaterThan(500);
});

test("games that differ only in hidden tiles give equal views, and bots equal moves", () => {
  let compared = 0;
  fc.assert(
    fc.property(setups, (setup) => {
      const game = start(setup);
      const random = new Random(setup.seed);
      game.apply({ type: "advance" });
      const deal = firstDeal(game);
      const seat = deal.leader;
      // The twin trades two tiles that the seat does not hold.
      const pair = random
        .shuffle([...deal.hands.toSpliced(seat, 1).flat(), ...deal.boneyard])
        .slice(0, 2);
      const trade = (tiles: readonly Tile[]) =>
        tiles.map((tile) =>
          pair.includes(tile) ? (pair.find((other) => other !== tile) ?? tile) : tile,
        );
      const twin = start(setup);
      twin.apply({ ...deal, hands: deal.hands.map(trade), boneyard: trade(deal.boneyard) });
      // With a centre, the deal may already make someone draw.
      if (game.view(seat).history.length + twin.view(seat).history.length > 0) return;
      // What the seat has a right to know of some events.
      const known = (events: Event[]) =>
        JSON.stringify(events, (_, value) =>
          value?.type === "exchange" && value.seat !== seat
            ? [value.seat, value.discarded.length, value.drawn.length]
            : value,
        );
      for (let step = 0; step < 40 && game.turn !== null; step++) {
        expect(twin.view(seat)).toEqual(game.view(seat));
        compared++;
        for (const bot of game.turn === seat
          ? BOTS.map((name) => createBot(name, { samples: 1 }))
          : []) {
          const move = (match: Match) => bot(match.view(seat), match.legal(), new Random(1));
          expect(move(twin)).toEqual(move(game));
        }
        const action = random.pick(game.legal());
        const same = twin.legal().find((other) => JSON.stringify(other) === JSON.stringify(action));
        if (!same || known(game.apply(action)) !== known(twin.apply(same))) break;
        // Everyone sees who is told to discard, too.
        if (game.view(0).swap?.cause !== twin.view(0).swap?.cause) break;
      }
    }),
    { numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(300);
});

test("a view does not depend on the seed, and the narration names no hidden tile", () => {
  const hands = [[[6, 6]], [[0, 1]]];
  const rules = { extends: "draw", set: { hand: 1 }, end: { out: false } };
  const [one, other] = ["a secret", "another"].map((seed) => start({ seed, rules, players: 2 }));
  const events = [one!, other!].map((game) => game.apply({ type: "deal", hands }))[0]!;
  expect(one!.view(0)).toEqual(other!.view(0));
  events.push(...one!.apply(one!.legal()[0]!));
  expect(only(events, "exchange")).toHaveLength(1);
  expect(narrate(events).match(/\[.*?\]/g)).toEqual(["[6|6]"]);
});

test("a replay gives the same events, and a restored snapshot goes on alike", () => {
  fc.assert(
    fc.property(setups, fc.nat(30), (setup, steps) => {
      const { game, events } = play(setup);
      expect(replay(JSON.parse(JSON.stringify(game.snapshot()))).events).toEqual(events);
      const part = start(setup);
      for (let step = 0; step < steps && !part.over; step++) part.apply(part.legal()[0]!);
      const ends = [restore(JSON.parse(JSON.stringify(part.snapshot()))), part.clone(), part].map(
        (match) => {
          walk(match, new Random(1), () => {});
          return JSON.stringify(match.snapshot());
        },
      );
      expect(new Set(ends).size).toBe(1);
    }),
    { numRuns: 40 },
  );
});

test("every bot plays under any rules", () => {
  fc.assert(
    fc.property(setups, fc.constantFrom(...BOTS), (setup, name) => {
      expect(
        play({ ...setup, hands: 1 }, { bots: Array(8).fill(createBot(name, { samples: 1 })) }).game
          .over,
      ).toBe(true);
    }),
    { numRuns: 25 },
  );
});
