import { TartariaError } from "@tartaria/core";
import { type AsyncBot, play, playAsync } from "@tartaria/domino";
import { arena, arenaAsync, createBot, summarizeArena } from "@tartaria/domino/bots";
import { expect, test } from "vitest";

const blocker = createBot("blocker");
const patient: AsyncBot = async (...turn) => blocker(...turn);

test("a bot that answers with a promise plays just as one that answers at once", async () => {
  const setup = { seed: 1, rules: "shuffle", hands: 2 };
  const { events } = await playAsync(setup, { bots: [patient] });
  expect(events).toEqual(play(setup, { bots: [blocker] }).events);
  expect(await arenaAsync({ seed: 1, bots: [patient, "random"] }, [3, 12])).toEqual(
    arena({ seed: 1, bots: [blocker, "random"] }, [3, 12]),
  );
  expect(() => play(setup, { bots: [patient as never] })).toThrow(/playAsync/);
});

test("a forfeit loses one hand, and any other error stops the contest", async () => {
  const failing =
    (code: string): AsyncBot =>
    () =>
      Promise.reject(new TartariaError(code, { en: "No.", es: "No." }));
  expect(await arenaAsync({ seed: 1, bots: ["greedy", failing("forfeit")] }, 4)).toMatchObject({
    wins: [4, 0],
    forfeits: [0, 4],
    deals: [0, 0, 0, 0, 2],
  });
  await expect(arenaAsync({ seed: 1, bots: ["greedy", failing("other")] }, 4)).rejects.toThrow(
    "No.",
  );
});

test("a contest of matches counts whole matches, with the sides swapped", () => {
  const random = createBot("random");
  const outcomes = [0, 1].map((side) => {
    const bots = [0, 1, 2, 3].map((seat) => (seat % 2 === side ? blocker : random));
    return play({ seed: "5/0" }, { bots }).game.outcome;
  });
  const won = outcomes.filter(({ winner }, side) => winner === side).length;
  expect(
    summarizeArena(arena({ seed: 5, bots: [blocker, random], matches: true }, 2)),
  ).toMatchObject({
    matches: 2,
    hands: outcomes[0]!.hands + outcomes[1]!.hands,
    wins: [won, 2 - won],
    winRate: won / 2,
  });
});
