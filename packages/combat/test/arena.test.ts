import { type Bot, play, presets } from "@tartaria/combat";
import { arena, botsFor, createBot, review, summarizeArena } from "@tartaria/combat/bots";
import { mergeTallies } from "@tartaria/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DATE, decisiveSetups, failure } from "./setups.js";

test("each bot beats the one below it", () => {
  const rate = (one, other) => summarizeArena(arena({ seed: 1, bots: [one, other] }, 10)).winRate;
  expect(rate("greedy", "random")).toBeGreaterThanOrEqual(0.9);
  expect(rate("expert", "greedy")).toBeGreaterThanOrEqual(0.6);
});

test("a bot splits every duplicate deal with itself, and a run can be cut anywhere", () => {
  const options = { seed: 1, bots: ["greedy", "greedy"] } as const;
  const whole = arena(options, 12);
  expect(whole).toMatchObject({ matches: 12, wins: [6, 6], deals: [0, 6, 0] });
  expect(mergeTallies(arena(options, [0, 5]), arena(options, [5, 12]))).toEqual(whole);
});

test("the arena counts a bot's turns and choices", () => {
  const turns = [0, 0];
  let declined = 0;
  const neverParries: Bot = ({ seat }, legal) => {
    turns[seat]!++;
    if (legal.some(({ type }) => type === "parry")) declined += 1 - seat;
    return legal[0]!;
  };
  const summary = summarizeArena(arena({ seed: 1, bots: [neverParries, neverParries] }, 1));
  expect(summary.usage.parry).toEqual({ offered: declined, taken: 0 });
  expect(summary.usage.take).toEqual({ offered: declined, taken: declined });
  expect(summary.medianDecisions).toBe(Math.min(...turns));
});

test("rules with no choices have no bots and no arena", () => {
  expect([botsFor(presets.classic), botsFor(presets.conquest).length]).toEqual([[], 3]);
  const options = { seed: 1, rules: "classic", bots: ["expert", "random"] } as const;
  expect(failure(() => arena(options, 2)).message).toMatch(/choose nothing/);
});

test("the bots finish a match under any mix of the rules", () => {
  const bots = [createBot("greedy"), createBot("expert")];
  fc.assert(
    fc.property(
      decisiveSetups.filter(({ rules }) => rules.blows === "dealt" || rules.cardsPerPlayer === 1),
      (setup) => play(setup, { bots }).game.over,
    ),
    { numRuns: 10 },
  );
});

test("a review finds the death that a parry would have prevented", () => {
  const greedy = createBot("greedy");
  const reckless: Bot = (view, legal, random) =>
    view.fight?.threat ? { type: "take" } : greedy(view, legal, random);
  const rules = { extends: "conquest", cardsPerPlayer: 1 };
  const { game } = play({ seed: 6, date: DATE, rules }, { bots: [reckless, greedy] });
  expect(game.outcome.winner).toBe(1);
  const [worst] = review(game.snapshot(), 0);
  expect(worst).toMatchObject({ view: { seat: 0 }, chosen: { type: "take" } });
  expect(worst!.chances[1]).toBeGreaterThan(worst!.chances[0]);
});
