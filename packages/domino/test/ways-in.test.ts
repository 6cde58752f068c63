import { parseRules, parseSetup, play, presets, replay, restart, start } from "@tartaria/domino";
import { expect, test } from "vitest";

test.each([
  ["jamaican", 20, /20 wins in a row.* the most is 10/],
  [{ extends: "all-fives", score: { exact: true } }, 61, /multiples of 5.* exactly 61/],
])("under %j, a target of %i is refused in a setup as it is in a file", (given, target, cause) => {
  const rules = parseRules(given);
  expect(() => parseRules({ ...rules, score: { ...rules.score, target } })).toThrow(cause);
  for (const enter of [parseSetup, start, play]) {
    expect(() => enter({ seed: 1, rules, target })).toThrow(
      expect.objectContaining({
        code: "invalid-setup",
        problems: [expect.objectContaining({ path: "target" })],
        message: expect.stringMatching(cause),
      }),
    );
  }
});

test("a target that can be reached is taken", () => {
  expect(start({ seed: 1, rules: "jamaican", target: 10 }).setup.target).toBe(10);
});

test("a stored match to a target that is refused today still replays and goes on", () => {
  const { game, events } = play({ seed: 1, rules: "jamaican", hands: 2 });
  const { setup, outcome, ...rest } = game.snapshot();
  const stored = {
    ...rest,
    setup: { ...setup, hands: null, target: 20 },
    outcome: { ...outcome, over: false, winner: null },
  };
  const replayed = replay(stored);
  expect(replayed.events.slice(1)).toEqual(events.slice(1, -1));
  expect(replayed.game.legal()).toEqual([{ type: "advance" }]);
  expect(restart(stored.setup).setup).toEqual(stored.setup);
});

test.each(["Mexican-Train", "MEXICAN-TRAIN", " Mexican Train "])("%j names a preset", (name) => {
  expect(parseRules(name)).toBe(presets["mexican-train"]);
  expect(parseRules({ extends: name })).toEqual(presets["mexican-train"]);
});

test.each([
  [
    { extends: "mexican-train", score: { play: "fives" } },
    'score.play: cannot be used with score.against; set score.play to "none", or score.against to false',
  ],
  [
    { extends: "tri", doubles: { arms: 3 } },
    "doubles.arms: cannot be used with set.heads; set doubles.arms to 1, or set.heads to 2",
  ],
])("the conflict in %j comes with both ways out", (rules, message) => {
  expect(() => parseRules(rules)).toThrow(message);
});
