// The screens' logic, with no browser: a real match is run against the connection that they hold.
import { type Player, runMatch } from "@tartaria/core";
import { foldEvents, type Match, type SeatEvent, type SetupInput, start } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../src/playback/connection.js";
import { Playback } from "../src/playback/playback.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const { linger } = domino;
const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** People in some seats, and in the others bots that take their first option at the screen's pace. */
async function sitDown(setup: SetupInput, seats: number[], deal?: string[]) {
  const match = start(setup);
  const hands = deal?.map((hand) => hand.split(" ").map((tile) => [...tile].map(Number)));
  const opening = match.apply(hands ? { type: "deal", hands, leader: 0 } : { type: "advance" });
  const playback = new Playback<SeatEvent>(
    linger,
    opening.map((event) => match.redact(event, seats)),
  );
  const connection = new Connection<Match>(seats, playback);
  const bot: Player<Match> = {
    choose: ({ legal }) => playback.untilNeeded().then(() => legal[0]!),
  };
  void runMatch(match, {
    players: match.setup.players.map((_, seat) => (seats.includes(seat) ? connection : bot)),
    onlookers: [connection],
    beforeAdvance: () => connection.askToGoOn(),
  }).then(() => connection.end(match.snapshot()));
  onTestFinished(playback.run());
  await pass();
  const state = () => foldEvents(playback.events.value.slice(0, playback.shown.value));
  return { match, connection, playback, state };
}

const BLOCK = {
  seed: 1,
  rules: { extends: "block", set: { hand: 3 }, seats: { first: { tile: "any" } } },
  players: 2,
  hands: 2,
};

test("bots keep to the screen's pace, and stop while it is paused", async () => {
  const { match, playback, state } = await sitDown({ seed: 1, hands: 1 }, []);
  await pass(1100 + 950 + 100);
  expect([state().table.length, match.view(0).table.length]).toEqual([2, 2]);
  playback.pause();
  await pass(60_000);
  expect(match.view(0).table).toHaveLength(2);
  playback.step();
  await pass();
  expect(state().history).toHaveLength(3);
});

test("a screen is told no other hand, and has the replay only once the match is over", async () => {
  const { connection, playback, state } = await sitDown({ seed: "a secret", hands: 2 }, [2]);
  let handsWaitedFor = 0;
  while (!connection.finished.value) {
    expect(connection.replay.value).toBeUndefined();
    expect(JSON.stringify([playback.events.value, connection.asked.value])).not.toContain(
      "a secret",
    );
    if (!state().handOver) expect(state().hands.toSpliced(2, 1).flat().filter(Boolean)).toEqual([]);
    const turn = connection.turn.value;
    if (turn) connection.act(turn, turn.legal[0]!);
    if (connection.waitsToGoOn.value) handsWaitedFor++;
    if (connection.waitsToGoOn.value) connection.goOn();
    playback.skip();
    await pass(20);
  }
  expect([handsWaitedFor, connection.replay.value?.outcome]).toMatchObject([1, { hands: 2 }]);
});

test("an answer to a turn that has passed is not taken for the next one", async () => {
  const { match, connection } = await sitDown(BLOCK, [0], ["66 63 12", "55 44 00"]);
  const first = connection.turn.value!;
  connection.act(first, first.legal[0]!);
  await pass(5000);
  const second = connection.turn.value!;
  connection.act(first, second.legal[0]!);
  await pass(5000);
  expect(match.view(0).table).toHaveLength(1);
  expect(connection.turn.value).toBe(second);
});

test("people who share a screen turn their tiles up in turn, unless nobody else has played", async () => {
  const { connection } = await sitDown(BLOCK, [0, 1], ["66 63 12", "55 34 00"]);
  const lay = (tile: number[], face: number | null) =>
    connection.act(connection.turn.value!, { type: "play", tile, face });
  const seen = () => [connection.coveredFor.value, connection.asked.value?.seat];
  expect(seen()).toEqual([0, undefined]);
  connection.uncover();
  await pass();
  lay([6, 6], null);
  await pass(2000);
  expect(seen()).toEqual([undefined, 0]);
  lay([3, 6], 6);
  expect(seen()).toEqual([undefined, undefined]);
  await pass(2000);
  expect(seen()).toEqual([1, undefined]);
});
