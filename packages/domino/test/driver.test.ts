import { type Player, runMatch } from "@tartaria/core";
import { type Match, play, redact, type SeatEvent, seatStreams, start } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";
import { expect, test } from "vitest";

const SETUP = { seed: 3, rules: "draw", players: 3, hands: 2 };
const first: Player<Match> = { choose: ({ legal }) => legal[0]! };

function listening(heard: SeatEvent[] = []) {
  return { ...first, heard, observe: (events: readonly SeatEvent[]) => void heard.push(...events) };
}

test("players who take their time play the game that `play` does", async () => {
  const match = start(SETUP);
  const [bot, streams] = [createBot("blocker"), seatStreams(match)];
  const slow: Player<Match> = {
    choose: async ({ seat, view, legal }) => bot(view, legal, streams(seat)),
  };
  await runMatch(match, { players: [slow, slow, slow] });
  expect(match.snapshot()).toEqual(play(SETUP, { bots: [bot, bot, bot] }).game.snapshot());
});

test("each listener hears every event once, with only its own secrets", async () => {
  const [pair, single, onlooker] = [listening(), listening(), listening()];
  const all: Parameters<typeof redact>[0][] = [];
  await runMatch(start(SETUP), {
    players: [pair, single, pair],
    onlookers: [onlooker],
    onEvents: (events) => void all.push(...events),
  });
  expect(all.at(-1)?.type).toBe("match-ended");
  expect(pair.heard).toEqual(all.map((event) => redact(event, [0, 2])));
  expect(single.heard).toEqual(all.map((event) => redact(event, 1)));
  expect(onlooker.heard).toEqual(all.map((event) => redact(event, [])));
});

test("a signal stops a player who never answers, and the match can be run on", async () => {
  const match = start(SETUP);
  const stop = new AbortController();
  const silent: Player<Match> = { choose: () => new Promise(() => stop.abort("enough")) };
  await expect(
    runMatch(match, { players: [first, silent, first], signal: stop.signal }),
  ).rejects.toBe("enough");
  expect(match.turn).toBe(1);
  await runMatch(match, { players: [first, first, first] });
  expect(match.over).toBe(true);
});

test("a timer stops players who answer at once", async () => {
  const match = start({ ...SETUP, hands: 20_000 });
  const run = runMatch(match, { players: [first, first, first], signal: AbortSignal.timeout(1) });
  await expect(run).rejects.toMatchObject({ name: "TimeoutError" });
  expect(match.over).toBe(false);
});

test("a refused action is asked for again, or else stops the match", async () => {
  const codes: string[] = [];
  const learner: Player<Match> = {
    choose: ({ legal }) => (codes.length < 2 ? { type: "advance" } : legal[0]!),
    refused: ({ code }) => void codes.push(code),
  };
  await runMatch(start(SETUP), { players: [learner, first, first] });
  expect(codes).toEqual(["illegal-action", "illegal-action"]);
  for (const choose of [() => [], () => undefined as never]) {
    await expect(
      runMatch(start(SETUP), { players: [{ choose }, first, first] }),
    ).rejects.toMatchObject({ code: "illegal-action" });
  }
});

test("a move cannot go on into another seat's turn, and every seat needs a player", async () => {
  const match = start(SETUP);
  const greedy: Player<Match> = {
    choose: ({ legal }) => {
      const ahead = match.clone();
      ahead.apply(legal[0]!);
      return [legal[0]!, ahead.legal()[0]!];
    },
  };
  await expect(runMatch(match, { players: [greedy, greedy, greedy] })).rejects.toThrow(
    "turn has ended",
  );
  expect(match.view(0).table).toHaveLength(1);
  await expect(runMatch(start(SETUP), { players: [first] })).rejects.toThrow(
    /players\[\d\]: missing/,
  );
});
