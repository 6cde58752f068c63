import { Random } from "@tartaria/core";
import { type Deal, type Event, foldEvents, redact, start, type Tile } from "@tartaria/domino";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setups } from "./tables.js";

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

test("folding a seat's events agrees with its view at every step", () => {
  fc.assert(
    fc.property(setups, fc.nat(8), (setup, place) => {
      const game = start(setup);
      const random = new Random(setup.seed);
      const seat = (place % (game.setup.players.length + 1)) - 1;
      let state = foldEvents([]);
      while (!game.over) {
        const events = game.apply(random.pick(game.legal()));
        state = foldEvents(throughJson(events.map((event) => redact(event, seat))), state);
        const { rules: _, seat: __, opening: _opening, swap, turn, ...view } = game.view(seat);
        const { hands, handOver, matchResult, lowestWins: ___, turn: inTurn, ...drawn } = state;
        const folded = { ...drawn, tiles: hands[seat] ?? [], counts: hands.map((h) => h.length) };
        const agrees = Object.entries(view).every(
          ([key, value]) =>
            JSON.stringify(value) === JSON.stringify(folded[key as keyof typeof folded]),
        );
        if (!agrees) expect(folded).toEqual(view);
        if (swap?.cause !== "redeal") expect(inTurn).toBe(turn);
        expect([handOver, matchResult !== null]).toEqual([turn === null, game.over]);
        if (!handOver)
          expect(
            hands
              .filter((_, other) => other !== seat)
              .flat()
              .some(Boolean),
          ).toBe(false);
      }
    }),
    { numRuns: 60 },
  );
});

test("two games that differ only in hidden tiles give a seat equal events", () => {
  let compared = 0;
  fc.assert(
    fc.property(setups, fc.nat(8), (setup, place) => {
      const [dealer, game, twin] = [start(setup), start(setup), start(setup)];
      const random = new Random(setup.seed);
      const seat = (place % (game.setup.players.length + 1)) - 1;
      dealer.apply({ type: "advance" });
      const deal = dealer.snapshot().actions[0] as Required<Deal>;
      const unseen = [
        ...deal.hands.filter((_, holder) => holder !== seat).flat(),
        ...deal.boneyard,
      ];
      const pair = random.shuffle(unseen).slice(0, 2);
      const trade = (held: readonly Tile[]) =>
        held.map((tile) =>
          pair.includes(tile) ? (pair.find((one) => one !== tile) ?? tile) : tile,
        );
      const twinDeal = { ...deal, hands: deal.hands.map(trade), boneyard: trade(deal.boneyard) };

      // The games have parted once a traded tile is shown, or changes what someone is seen to do.
      const shape = (events: Event[]) =>
        JSON.stringify(events, (_, value) =>
          value?.type === "exchange" && value.seat !== seat
            ? [value.seat, value.discarded.length, value.drawn.length]
            : value,
        );
      const expectEqual = (...both: Event[][]) => {
        const [one, other] = both.map((events) => events.map((event) => redact(event, seat)));
        expect(JSON.stringify(one)).toBe(JSON.stringify(other));
        compared++;
      };
      const dealt = [game.apply(deal), twin.apply(twinDeal)];
      // With a centre, the deal may already make someone draw.
      if (shape(dealt[0]!.slice(2)) !== shape(dealt[1]!.slice(2))) return;
      expectEqual(...dealt);
      while (game.turn !== null) {
        const action = random.pick(game.legal());
        // Another player's discard is secret, so the twin gives up whatever it holds in that place.
        const secret = action.type === "discard" && game.turn !== seat;
        const wanted = JSON.stringify(
          secret ? { ...action, tile: trade([action.tile])[0] } : action,
        );
        const same = twin.legal().find((other) => JSON.stringify(other) === wanted);
        if (!same || twin.turn !== game.turn) break;
        const both = [game.apply(action), twin.apply(same)];
        if (shape(both[0]!) !== shape(both[1]!)) break;
        expectEqual(...both);
      }
    }),
    { numRuns: 150 },
  );
  expect(compared).toBeGreaterThan(600);
});
