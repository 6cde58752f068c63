import { play, readHands, start } from "@tartaria/domino";
import { createBot, review, reviewHands } from "@tartaria/domino/bots";
import { expect, test } from "vitest";

const QUICK = { samples: 1, budget: 1 };

test("a hand that is still being played has no review, and the hands before it keep theirs", () => {
  for (const [seed, rules] of ["partnership", "draw", "shuffle", "block"].entries()) {
    const whole = play({ seed, rules, hands: 2 }).game.snapshot();
    const secondDeal = whole.actions.findLastIndex(({ type }) => type === "deal");
    const match = start(whole.setup);
    for (const action of whole.actions.slice(0, secondDeal + 4)) match.apply(action);
    for (const options of [QUICK, { ...QUICK, fair: true }]) {
      const first = review(whole, 1, options);
      expect(review(match.snapshot(), 2, options)).toEqual([]);
      expect(review(match.snapshot(), 1, options)).toEqual(first);
      expect([...reviewHands(match.snapshot(), options)]).toEqual([first]);
    }
  }
});

test("an unfinished hand from a real table is reviewed, since its reader typed all that is shown", () => {
  const [{ snapshot, guessed }] = readHands("66 63 35");
  expect(review(snapshot, 1, { ...QUICK, guessed })).toHaveLength(3);
});

test("ten times the hands are ten times the work", () => {
  // The rules' own function counts the work: it is asked at the end of every turn.
  let turns = 0;
  const extensions = { ending: { counted: () => ++turns < 0 } };
  const rules = { extends: "partnership-all", set: { hand: 3 }, end: { also: ["counted"] } };
  const work = (hands) => {
    const snapshot = play({ seed: 1, rules, hands }, { extensions }).game.snapshot();
    turns = 0;
    expect([...reviewHands(snapshot, { ...QUICK, extensions })]).toHaveLength(hands);
    return turns;
  };
  expect(work(300) / work(30)).toBeLessThan(12);
});

test("after a tie, the opening that the rules give a tie is the one that is judged", () => {
  const rules = { extends: "draw", seats: { tied: { lead: "lot", tile: "any" } } };
  const bots = Array(4).fill(createBot("greedy"));
  const { game } = play({ seed: 68, rules, players: 4, hands: 2 }, { bots });
  expect(review(game.snapshot(), 2, QUICK)[0].options).toBe(game.setup.rules.set.hand[4]);
});
