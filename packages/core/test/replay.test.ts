import { outcomeDifferences } from "@tartaria/core/engine";
import { expect, test } from "vitest";

const reached = { winner: null, scores: [3, 0], teams: [{ passes: 2, bonus: 5 }] };

test.each([
  ["all the fields", reached, []],
  ["only the required ones", { winner: null, scores: [3, 0] }, []],
  ["fewer nested ones", { ...reached, teams: [{ passes: 2 }] }, []],
  ["those of a later version", { ...reached, mood: 1, teams: [{ passes: 2, mood: 1 }] }, []],
  ["no fields", {}, ["outcome.winner", "outcome.scores"]],
  ["a wrong required one", { ...reached, winner: 0 }, ["outcome.winner"]],
  ["a wrong nested one", { ...reached, teams: [{ passes: 1 }] }, ["outcome.teams"]],
  ["null for a newer one", { ...reached, teams: null }, ["outcome.teams"]],
  ["a shorter list", { ...reached, scores: [3] }, ["outcome.scores"]],
])("a recorded outcome with %s", (_, recorded, paths) => {
  const problems = outcomeDifferences(reached, recorded, ["winner", "scores"]);
  expect(problems.map(({ path }) => path)).toEqual(paths);
});
