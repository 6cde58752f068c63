import { Random } from "@tartaria/core";
import { start } from "@tartaria/domino";
import { advise, createBot, review } from "@tartaria/domino/bots";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setups } from "./tables.js";

const QUICK = { samples: 1, budget: 1 };

test("under any rules, expert, hints and reviews cope with later hands", () => {
  const expert = createBot("expert", { samples: 1 });
  fc.assert(
    fc.property(setups, (setup) => {
      const match = start({ ...setup, hands: 3 });
      const random = new Random(setup.seed);
      // Each hand's first choices, where what came before matters most, and then one in twenty.
      for (let step = 0; !match.over; step = match.turn === null ? 0 : step + 1) {
        const legal = match.legal();
        if (match.turn !== null && (step < 3 || step % 20 === 0)) {
          const view = match.view(match.turn);
          expect(legal).toContainEqual(expert(view, legal, random));
          expect(legal).toContainEqual(advise(view, legal, { samples: 1 }).move[0]);
        }
        match.apply(random.pick(legal));
      }
      const snapshot = match.snapshot();
      // Every move of a long hand would take too long.
      if (snapshot.actions.length > 120) return;
      const fair = random.below(2) === 0;
      const moves = review(snapshot, snapshot.outcome.hands, { ...QUICK, fair });
      expect(moves.filter(({ cost }) => !(cost >= 0))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});
