import * as adventure from "@tartaria/adventure";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import * as combat from "@tartaria/combat";
import * as domino from "@tartaria/domino";
import { afterEach, describe, expect, test, vi } from "vitest";

const duel = combat.play({ seed: 1, date: "2024-01-01" }).game;
const match = domino.play({ seed: 1, hands: 1 }).game;
const journey = adventure.start({ seed: 1, world: loadTartaria() });
const recorder = adventure.createRecorder(journey);
recorder.apply({ type: "move", x: 1, y: 0, draw: false });

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["combat", combat.replay, duel, duel.snapshot(), ["winner", "rounds", "health"]],
  ["dominoes", domino.replay, match, match.snapshot(), ["over", "winner", "hands", "scores"]],
  [
    "the adventure",
    adventure.replay,
    journey,
    recorder.recording(),
    ["tick", "rolls", "map", "lives", "coins", "xp", "ended", "x", "y"],
  ],
])("a replay of %s", (_, replay, game, record, version1) => {
  const outcomeWith = (keys: string[]) =>
    Object.fromEntries(Object.entries(record.outcome).filter(([key]) => keys.includes(key)));
  const mismatchAt = (path: string) =>
    expect.objectContaining({
      code: "replay-mismatch",
      problems: [expect.objectContaining({ path })],
    });

  test("still runs when outcomes gain a field, which is compared if it was recorded", () => {
    const grown = { ...game.outcome, novelty: 1 };
    vi.spyOn(Object.getPrototypeOf(game), "outcome", "get").mockReturnValue(grown);
    expect(replay({ ...record, outcome: outcomeWith(version1) }).game.outcome).toEqual(grown);
    const wrong = { ...record, outcome: { ...grown, novelty: 2 } };
    expect(() => replay(wrong)).toThrow(mismatchAt("outcome.novelty"));
  });

  test("must have every field of version 1", () => {
    for (const missing of version1) {
      const outcome = outcomeWith(version1.filter((key) => key !== missing));
      expect(() => replay({ ...record, outcome })).toThrow(mismatchAt(`outcome.${missing}`));
    }
  });
});
