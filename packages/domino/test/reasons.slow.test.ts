// Each kind of reason is true of its position, and false or weaker for the move that it is compared with.
import { Random } from "@tartaria/core";
import {
  facesOpenTo,
  knownFacts,
  type LegalPlay,
  type Match,
  pips,
  start,
  type Tile,
} from "@tartaria/domino";
import { createBot, createDealer, type Reason } from "@tartaria/domino/bots";
import { posePuzzle } from "@tartaria/domino/training";
import { expect, test } from "vitest";
import { walk } from "./tables.js";

const SMALL_TRAIN = { extends: "mexican-train", set: { highest: 6, hand: 5 } };

const found: { game: Match; best: LegalPlay; reason: Reason }[] = [];
// The rarest kinds come late in a hand, where judging is quick.
for (const [rules, hands] of [
  ["partnership", 300],
  ["all-fives", 10],
  [SMALL_TRAIN, 40],
] as const) {
  for (let seed = 0; seed < hands; seed++) {
    const game = start({ seed, rules, hands: 1 });
    game.apply({ type: "advance" });
    walk(game, new Random(seed), () => {
      const isEarly = game.view(game.turn!).tiles.length > 3;
      if (game.legal().length < 2 || (seed >= 40 && isEarly)) return;
      const { legal, best, options } = posePuzzle(game.snapshot(), { samples: 150 });
      for (const { reason } of options) {
        if (reason) found.push({ game: game.clone(), best: legal[best] as LegalPlay, reason });
      }
    });
  }
}

/** What a play leaves, worked out with no help from the coach. */
function after(game: Match, play: LegalPlay) {
  const view = game.view(game.turn!);
  const { faces, points } = game.preview(play);
  const { lacks, unseen } = knownFacts(view);
  const kept = view.tiles.filter((tile) => String(tile) !== String(play.tile));
  const shown = [view.centre, ...view.tiles, ...view.table.map(({ tile }) => tile)].map(String);
  const set = [0, 1, 2, 3, 4, 5, 6].flatMap((low, _, all) =>
    all.slice(low).map((high) => [low, high]),
  );
  const ends = (seat = view.seat) => facesOpenTo(faces, seat).map(({ value }) => value);
  const fitting = (tiles: Tile[], seat?: number) =>
    tiles.filter((tile) => tile.some((head) => ends(seat).includes(head))).length;
  return {
    play,
    points,
    kept,
    ends,
    followUps: fitting(kept),
    replies: (seat: number) =>
      fitting(
        set.filter((tile) => !shown.includes(String(tile))),
        seat,
      ),
    lacked: (seat: number) =>
      ends(seat).filter((end) => lacks[seat]!.includes(end) && unseen[end]! > 0),
    controlled: ends().filter((end) => unseen[end] === 0 && kept.flat().includes(end)),
    isMarked: faces.some(({ owner, marked }) => owner === view.seat && marked),
  };
}

type After = ReturnType<typeof after>;
const NO_FACT = ({ values, count }: Reason) => values === undefined && count === undefined;

/** By kind: whom it is about, whether the better move has more of its effect, and its fact. */
const KINDS: Record<
  string,
  [string, boolean, (reason: Reason, one: After, other: After) => boolean]
> = {
  "shuts-out": [
    "rival",
    true,
    ({ seat, values }, one, other) =>
      String(values) === String([...new Set(one.lacked(seat!))]) &&
      one.lacked(seat!).length > other.lacked(seat!).length,
  ],
  starves: [
    "rival",
    true,
    ({ seat, count }, one, other) => one.replies(seat!) === count && other.replies(seat!) > count,
  ],
  presses: ["rival", true, NO_FACT],
  "helps-partner": [
    "partner",
    false,
    ({ seat, values: [value] = [], text }, one, other) =>
      value === undefined ||
      (text.en.includes("covers")
        ? one.play.face === value && one.lacked(seat!).length < other.lacked(seat!).length
        : one.ends().includes(value) && !other.ends().includes(value)),
  ],
  "partner-out": ["partner", true, NO_FACT],
  controls: [
    "self",
    false,
    ({ values }, one, other) =>
      one.controlled.includes(values![0]!) && other.controlled.length === 0,
  ],
  "follows-up": [
    "self",
    false,
    ({ values: [value] = [], count }, one, other) =>
      value === undefined
        ? count === undefined || (one.followUps === count && other.followUps < count)
        : one.kept.flat().includes(value) && !other.kept.flat().includes(value),
  ],
  "goes-out": ["self", true, NO_FACT],
  double: [
    "self",
    false,
    ({ rates }, { play: { tile } }, other) =>
      tile[0] === tile[1] && rates![0] === 0 && other.kept.map(String).includes(String(tile)),
  ],
  blocks: ["self", true, NO_FACT],
  "avoids-block": ["self", false, NO_FACT],
  scores: ["self", true, ({ count }, one, other) => one.points === count && other.points < count],
  denies: ["rival", false, NO_FACT],
  "stops-rival": ["rival", false, NO_FACT],
  heaviest: [
    "self",
    false,
    ({ count }, one, other) => count! > 0 && pips(one.play.tile) - pips(other.play.tile) === count,
  ],
  "clears-mark": ["self", false, (_, one, other) => !one.isMarked && other.isMarked],
  lightens: ["self", false, NO_FACT],
};

test.each(Object.keys(KINDS))("%s is true of the better move, and not so of the other", (kind) => {
  const [about, isMore, holds] = KINDS[kind]!;
  const cases = found.filter(({ reason }) => reason.kind === kind);
  expect(cases.length).toBeGreaterThan(0);
  for (const { game, best, reason } of cases) {
    const { seat, rates = [1, 0], against, text } = reason;
    const side =
      seat === undefined ? "self" : (seat - game.turn!) % game.teams.length ? "rival" : "partner";
    const isTrue = holds(reason, after(game, best), after(game, against as LegalPlay));
    expect([side, rates[0] > rates[1], isTrue], text.en).toEqual([about, isMore, true]);
    expect(text.en + text.es).not.toMatch(/undefined|NaN/);
  }
});

// The coach takes the players to choose in its own way, so these hands will not go quite as it says.
test("what a reason says happens more often does, when other players play the hand out", () => {
  const [blocker, random] = [createBot("blocker"), new Random(1)];
  const EFFECTS = {
    "shuts-out": (turns, { seat }) => turns.find((turn) => turn.seat === seat)?.type === "pass",
    starves: (turns, { seat }) => turns.find((turn) => turn.seat === seat)?.type === "pass",
    controls: (turns, _, mover) => turns.find((turn) => turn.seat === mover)?.type === "play",
    blocks: (_turns, _, mover, { reason, winner }) => reason === "block" && winner === mover % 2,
    "avoids-block": (_turns, _, mover, { reason, winner }) =>
      reason !== "block" || winner === mover % 2,
    "goes-out": (_turns, _, mover, { reason, seat }) => reason === "out" && seat === mover,
    "partner-out": (_turns, { seat }, _, result) => result.reason === "out" && result.seat === seat,
  };
  for (const [kind, happens] of Object.entries(EFFECTS)) {
    const cases = found.filter(
      ({ game, reason }) => reason.kind === kind && game.teams.length === 2,
    );
    let lead = 0;
    for (const { game, best, reason } of cases.slice(0, 12)) {
      const view = game.view(game.turn!);
      const deal = createDealer(view);
      for (let guess = 0; guess < 25; guess++) {
        const hands = deal(random).hands.map((tiles, seat) => [
          ...view.table.flatMap((laid) => (laid.seat === seat ? [laid.tile] : [])),
          ...tiles,
        ]);
        const [one, other] = [best, reason.against!].map((action) => {
          const match = start({
            seed: 0,
            rules: { seats: { first: { lead: "lot", tile: "any" } } },
            hands: 1,
          });
          match.apply({ type: "deal", hands, leader: view.order[0] });
          for (const past of game.snapshot().actions.slice(1)) match.apply(past);
          const events = match.apply(action).slice(1);
          while (match.turn !== null) {
            events.push(...match.apply(blocker(match.view(match.turn), match.legal(), random)));
          }
          const turns = events.filter(({ type }) => type === "play" || type === "pass");
          return Number(happens(turns, reason, view.seat, match.view(0).result));
        });
        lead += (one! - other!) / 25 / Math.min(12, cases.length);
      }
    }
    expect(lead, kind).toBeGreaterThan(0.01);
  }
});

test("a move that blocks at once is not praised or blamed for who passes next", () => {
  const blocks = (game: Match, action) =>
    game
      .clone()
      .apply(action)
      .some(({ reason }) => reason === "block");
  const cases = found.filter(
    ({ game, best, reason }) => blocks(game, best) || blocks(game, reason.against),
  );
  expect(cases.length).toBeGreaterThan(0);
  const told = cases.map(({ reason }) => reason.text.en);
  expect(told.filter((text) => /next turn 0%|next turn .* against 0%/.test(text))).toEqual([]);
});

test("most mistakes in a line game have a reason", () => {
  const kinds = found
    .filter(({ game }) => game.teams.length === 2)
    .map(({ reason }) => reason.kind);
  expect(kinds.filter((kind) => kind === "odds").length).toBeLessThan(0.2 * kinds.length);
});
