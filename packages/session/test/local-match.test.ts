import { start as startCombat } from "@tartaria/combat";
import { combat } from "@tartaria/combat/game";
import { defineGame, type GameDefinition, type SeatedMatch } from "@tartaria/core";
import { foldEvents, type Match, play, type SetupInput, start } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { createMemoryStore, exportRecords, parseRecord, parseRecords } from "@tartaria/log-store";
import { LocalMatch, type LocalMatchOptions, Playback, resumeRecord } from "@tartaria/session";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

async function run<Played extends SeatedMatch>(local: LocalMatch<Played>) {
  const stop = new AbortController();
  local.play(stop.signal).catch((error) => expect(error).toBe(stop.signal.reason));
  onTestFinished(local.screen.playback.run());
  onTestFinished(() => stop.abort());
  await pass();
  return local;
}

/** People in some seats, and in the others bots that take their first option. */
async function sitDown(
  setup: SetupInput,
  seats: number[],
  deal?: string[],
  options?: LocalMatchOptions<Match>,
) {
  const match = start(setup);
  const hands = deal?.map((hand) => hand.split(" ").map((tile) => [...tile].map(Number)));
  const events = hands && match.apply({ type: "deal", hands, leader: 0 });
  const kinds = match.setup.players.map((_, seat) => (seats.includes(seat) ? "human" : "bot"));
  const { screen } = await run(
    new LocalMatch(
      domino,
      { match, kinds, events },
      { askBot: ({ turn }) => turn.legal[0]!, ...options },
    ),
  );
  const { playback } = screen;
  const state = () => foldEvents(playback.events.value.slice(0, playback.shown.value));
  return { match, screen, playback, state };
}

/** Makes each person's first legal move, so many times or until the end. */
async function playOn({ screen }: LocalMatch<SeatedMatch>, moves = Infinity) {
  while (moves > 0 && !screen.finished.value) {
    const turn = screen.turn.value;
    if (turn && moves-- > 0) screen.act(turn, turn.legal[0]);
    screen.uncover();
    screen.goOn();
    screen.playback.skip();
    await pass(20);
  }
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
  const { screen, playback, state } = await sitDown({ seed: "a secret", hands: 2 }, [2]);
  let handsWaitedFor = 0;
  while (!screen.finished.value) {
    expect(screen.replay.value).toBeUndefined();
    expect(JSON.stringify([playback.events.value, screen.asked.value])).not.toContain("a secret");
    if (!state().handOver) expect(state().hands.toSpliced(2, 1).flat().filter(Boolean)).toEqual([]);
    const turn = screen.turn.value;
    if (turn) screen.act(turn, turn.legal[0]!);
    if (screen.waitsToGoOn.value) handsWaitedFor++;
    if (screen.waitsToGoOn.value) screen.goOn();
    playback.skip();
    await pass(20);
  }
  expect([handsWaitedFor, screen.replay.value?.outcome]).toMatchObject([1, { hands: 2 }]);
});

test("an answer to a turn that has passed is not taken for the next one", async () => {
  const { match, screen } = await sitDown(BLOCK, [0], ["66 63 12", "55 44 00"]);
  const first = screen.turn.value!;
  screen.act(first, first.legal[0]!);
  await pass(5000);
  const second = screen.turn.value!;
  screen.act(first, second.legal[0]!);
  await pass(5000);
  expect(match.view(0).table).toHaveLength(1);
  expect(screen.turn.value).toBe(second);
});

test("people who share a screen turn their tiles up in turn, unless nobody else has played", async () => {
  const { screen } = await sitDown(BLOCK, [0, 1], ["66 63 12", "55 34 00"]);
  const lay = (tile: number[], face: number | null) =>
    screen.act(screen.turn.value!, { type: "play", tile, face });
  const seen = () => [screen.coveredFor.value, screen.asked.value?.seat];
  expect(seen()).toEqual([0, undefined]);
  screen.uncover();
  await pass();
  lay([6, 6], null);
  await pass(2000);
  expect(seen()).toEqual([undefined, 0]);
  lay([3, 6], 6);
  expect(seen()).toEqual([undefined, undefined]);
  await pass(2000);
  expect(seen()).toEqual([1, undefined]);
});

test("a bot that cannot be asked pauses the match, and is asked again when it is resumed", async () => {
  const [failure, errors] = [new Error("no worker"), [] as unknown[]];
  const { match, playback } = await sitDown({ seed: 1 }, [], undefined, {
    askBot: ({ turn }) => (errors.length > 0 ? turn.legal[0]! : Promise.reject(failure)),
    onError: (error) => errors.push(error),
  });
  await pass(60_000);
  expect([errors, playback.paused.value, match.view(0).table]).toEqual([[failure], true, []]);
  playback.resume();
  await pass();
  expect(match.view(0).table).toHaveLength(1);
});

test("the definition's bots play a seed just as the engine's play does", async () => {
  const setup = { seed: 5, hands: 2 };
  const bots = (["random", "blocker", "random", "greedy"] as const).map((bot) => createBot(bot));
  await domino.loadBot("bot");
  const kinds = ["random", "bot", "random", "greedy"];
  const local = await run(new LocalMatch(domino, { match: start(setup), kinds }));
  await playOn(local);
  expect(local.snapshot.value).toEqual(play(setup, { bots }).game.snapshot());
});

test("a screen that prints waits after each event, and skips to a scene or to the end", async () => {
  const playback = new Playback<string>((event) => (event === "aside" ? 0 : 1000), [], {
    speed: 2,
  });
  const printed: string[] = [];
  void (async () => {
    for (const event of ["a", "aside", "b", "c", "scene", "d", "scene", "e"]) {
      printed.push(event);
      await playback.stay(event);
    }
  })();
  await pass(499);
  expect(printed).toEqual(["a"]);
  await pass(1);
  expect(printed).toEqual(["a", "aside", "b"]);
  playback.skip((event) => event === "scene");
  await pass();
  expect([printed.length, playback.events.value]).toEqual([5, ["scene"]]);
  playback.skip();
  await pass();
  expect([printed.length, vi.getTimerCount()]).toEqual([8, 0]);
  expect(new Playback(() => 1000, [], { speed: Infinity }).stay("a")).toBeUndefined();
});

const countdown = defineGame({
  name: "countdown",
  seats: 2,
  setup: ({ random }) => ({ secrets: [random.below(1e9), random.below(1e9)], left: 12 }),
  turn: ({ left }) => (left > 0 ? left % 2 : null),
  legal: () => [{ type: "count" }],
  apply: (state) => void state.left--,
  view: ({ secrets, left }, seat) => ({ secret: secrets[seat] ?? null, left }),
  winners: () => [1],
});

test.each([
  [domino, { hands: 1 }, ["greedy", "human", "random", "human"]],
  [combat, { rules: "tactical" }, ["greedy", "human"]],
  [countdown, {}, ["random", "human"]],
] as [GameDefinition, object, string[]][])(
  "a match goes on from its exported record with the same seats, and takes that record's place: %#",
  async (game, settings, kinds) => {
    await game.loadBot("random");
    const players = game.nameSeats(kinds.map(() => undefined));
    const match = game.start(game.readSettings(settings), players, "a secret");
    const left = await run(new LocalMatch(game, { match, kinds }));
    await playOn(left, 2);
    const log = createMemoryStore();
    await log.append(left.record("en"));
    let exported = "";
    for await (const piece of exportRecords(log.read(), "json")) exported += piece;
    const record = parseRecord(parseRecords(exported)[0]);
    expect(record.text).not.toContain("a secret");

    const resumed = resumeRecord(game, record);
    expect(resumed).toMatchObject({ kinds, replaced: [], warnings: [] });
    const local = await run(new LocalMatch(game, resumed));
    expect(local.screen.playback.events.value).toEqual(left.screen.playback.events.value);
    await playOn(local);
    await log.append(local.record("en", record.id));
    const finished = (await log.get(record.id))!;
    expect(finished.replay).toEqual(local.snapshot.value);
    expect(() => resumeRecord(game, finished)).toThrow(/not an unfinished match/);
  },
);

test("a bot that is not known is replaced by the usual one, and unknown people are guessed", () => {
  const kinds = ["pybot", "human", "random", "greedy"];
  const record = new LocalMatch(domino, { match: start({ seed: 1 }), kinds }).record("en");
  expect(resumeRecord(domino, record)).toMatchObject({
    kinds: ["blocker", "human", "random", "greedy"],
    replaced: [{ seat: 0, bot: "pybot" }],
    warnings: [{ en: expect.stringContaining('"pybot"') }],
  });
  expect(resumeRecord(domino, record, ["pybot"]).kinds).toEqual(kinds);
  const bare = { ...record, seats: undefined, replay: { ...record.replay!, kinds: undefined } };
  expect(resumeRecord(domino, bare)).toMatchObject({
    kinds: ["human", "blocker", "blocker", "blocker"],
    warnings: [{ en: expect.stringContaining("does not say who played") }],
  });
});

test("a match that leaves nothing to choose goes on with nobody seated", () => {
  const match = startCombat({ seed: 7, date: "2026-12-25" });
  const record = new LocalMatch(combat, { match, kinds: [] }).record("en");
  const bare = { ...record, seats: undefined, replay: match.snapshot() };
  expect(resumeRecord(combat, bare)).toMatchObject({ kinds: [], warnings: [] });
});
