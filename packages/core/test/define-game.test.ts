import { describe, expect, test } from "vitest";
import { defineGame, ONLOOKER, Random, runMatch } from "../src/index.js";

const RULES = {
  name: "high-card",
  seats: [2, 4],
  setup: ({ seats, random }) => ({
    cards: random.shuffle([1, 2, 3, 4, 5]).slice(0, seats),
    bets: [],
  }),
  turn: ({ cards, bets }) => (bets.length < cards.length ? bets.length : null),
  legal: () => [{ type: "bet" }, { type: "fold" }],
  apply: (state, action) => void state.bets.push(action.type),
  view: ({ cards, bets }, seat) => ({ card: cards[seat] ?? null, moves: bets.length }),
  winners: ({ cards }) => [cards.indexOf(Math.max(...cards))],
};
const define = (changes = {}) => defineGame({ ...RULES, ...changes });
const PLAYERS = ["Ana", "Beto", "Carla"];
const failure = (code) => expect.objectContaining({ code });

function begin(game = define(), settings = {}) {
  const match = game.start(game.readSettings(settings), PLAYERS, "seed");
  return { game, match, events: match.apply({ type: "advance" }) };
}

describe("a game that is made from its rules", () => {
  test("tells each seat its own view, and who moved but not how", async () => {
    const match = define().start({}, PLAYERS, "seed");
    const heard = [[], [], [], []];
    const listener = (seat) => ({
      observe: (events) => void heard[seat].push(...events),
      choose: ({ legal }) => legal[seat % 2],
    });
    await runMatch(match, { players: [0, 1, 2].map(listener), onlookers: [listener(3)] });

    const cards = new Random("seed", "high-card").shuffle([1, 2, 3, 4, 5]).slice(0, 3);
    const view = (moves) => ({ card: cards[1], moves });
    expect(heard[1]).toEqual([
      { type: "match-started", players: PLAYERS, view: view(0) },
      { type: "moved", seat: 0, view: view(1) },
      { type: "moved", seat: 1, action: { type: "fold" }, view: view(2) },
      { type: "moved", seat: 2, view: view(3) },
      { type: "match-ended", winners: [cards.indexOf(Math.max(...cards))], view: view(3) },
    ]);
    expect(heard[3].map(({ view, action }) => [view.card, action])).toEqual(
      Array(5).fill([null, undefined]),
    );
  });

  test("tells everyone of the actions that it calls public, and a shared screen of no card", () => {
    const { match } = begin(define({ isPublic: ({ type }) => type === "fold" }));
    const events = [...match.apply({ type: "bet" }), ...match.apply({ type: "fold" })];
    expect(events.map((event) => match.redact(event, ONLOOKER).action)).toEqual([
      undefined,
      { type: "fold" },
    ]);
    expect(match.redact(events[0], [0, 1]).view.card).toBeNull();
  });

  test("is replayed from its snapshot, with the chance of each move", () => {
    const apply = (state, _action, random) => void state.bets.push(random.below(1e6));
    const { game, match, events } = begin(define({ apply }));
    while (!match.over) events.push(...match.apply({ type: "bet" }));
    const snapshot = JSON.parse(JSON.stringify(match.snapshot()));
    expect(game.replay(snapshot).events).toEqual(events);
    expect(new Set(events.at(-1).state.bets).size).toBe(3);

    const winners = [(snapshot.outcome.winners[0] + 1) % 3];
    expect(() => game.replay({ ...snapshot, outcome: { over: true, winners } })).toThrow(
      failure("replay-mismatch"),
    );
  });

  test("has copies that go their own way, and views that change nothing", () => {
    const { match } = begin(define({ view: (state) => state }));
    match.clone().apply({ type: "bet" });
    match.view(0).bets.push("meddling");
    expect([match.turn, match.view(0).bets, match.snapshot().actions.length]).toEqual([0, [], 1]);
  });

  test("is unchanged by an illegal action, or by a rule that throws halfway", () => {
    const apply = (state, action) => {
      state.bets.push(action.type);
      if (action.type === "fold") throw new Error("A slip");
    };
    const { match } = begin(define({ apply }));
    const before = [match.view(0), match.snapshot()];
    expect(() => match.apply({ type: "bet", extra: 1 })).toThrow(failure("illegal-action"));
    expect(() => match.apply({ type: "fold" })).toThrow("A slip");
    expect([match.view(0), match.snapshot()]).toEqual(before);
  });

  test("fills in its settings, and refuses others", () => {
    const game = define({ settings: { stake: [1, 5], blind: [false, true] } });
    expect(game.readSettings({ blind: true })).toEqual({ stake: 1, blind: true });
    for (const asked of [{ stake: 2 }, { ante: 1 }, "stake"]) {
      expect(() => game.settle(asked, 2)).toThrow(failure("invalid-settings"));
    }
    expect(() => game.start({}, ["Ana"], "seed")).toThrow(failure("invalid-setup"));
  });

  test("has a random bot, and takes the last of its own for the usual one", async () => {
    const winners = ({ bets }) => bets.flatMap((bet, seat) => (bet === "bet" ? [seat] : []));
    const game = define({
      winners,
      bots: { timid: (_, legal) => legal[1], bold: (_, legal) => legal[0] },
    });
    expect([define().usualBot, game.bots({})]).toEqual(["random", ["bold", "random", "timid"]]);
    expect(await game.contest({ seed: 1, bots: ["bold", "timid"] }, 10)).toMatchObject({
      wins: [10, 0],
    });
  });

  test("is told in plain words or its own, with no control character", () => {
    const turn = { seat: 0, view: { card: 4, bets: ["\x1b[2J"] }, legal: [{ type: "bet", n: 2 }] };
    expect(define().describeTurn(turn, "en")).toEqual({
      view: ["card: 4", "bets: \\u001b[2J"],
      actions: ["bet 2"],
    });
    const words = { action: () => ({ en: "Bet", es: "Apostar" }), view: ({ card }) => `[${card}]` };
    expect(define({ words }).describeTurn(turn, "es")).toEqual({
      view: ["[4]"],
      actions: ["Apostar"],
    });
  });
});

test.each([
  ["name", { name: "High Card" }],
  ["seats", { seats: [4, 2] }],
  ["view", { view: undefined }],
  ["winner", { winner: () => [] }],
])("rules with a wrong %s are refused, by that field", (path, changes) => {
  expect(() => define(changes)).toThrow(
    expect.objectContaining({
      code: "invalid-game",
      problems: [expect.objectContaining({ path })],
    }),
  );
});

test.each([
  ["turn", { turn: () => 7 }],
  ["legal", { legal: () => ["bet"] }],
  ["winners", { turn: () => null, winners: () => 0 }],
])("a wrong answer from %s names that rule", (rule, changes) => {
  expect(() => begin(define(changes)).match.legal()).toThrow(`high-card.${rule}`);
});
