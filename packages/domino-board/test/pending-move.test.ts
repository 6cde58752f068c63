// A person's choice of a move, with no browser: it is given what the element would give it.
import { foldEvents, type LegalAction, type PresetName, presets, start } from "@tartaria/domino";
import { expect, test } from "vitest";
import { describeDeed } from "../src/board/deeds.js";
import { PendingMove } from "../src/board/pending-move.js";

const RULES = { extends: "block", set: { hand: 3 }, seats: { first: { tile: "any" } } };

/** The first seat's second move: it has led with its first tile, and the other has answered if it could. */
function secondMove(...deal: string[]) {
  const match = start({ seed: 1, rules: RULES, players: 2 });
  const hands = deal.map((hand) => hand.split(" ").map((tile) => [...tile].map(Number)));
  const events = match.apply({ type: "deal", hands, leader: 0 });
  events.push(...match.apply({ type: "play", tile: hands[0]![0]!, face: null }));
  if (match.turn === 1) events.push(...match.apply(match.legal()[0]!));
  const state = foldEvents(events);
  const made: LegalAction[] = [];
  const make = (actions: readonly LegalAction[]) => made.push(...actions);
  const move = new PendingMove({ faces: state.faces, legal: match.legal(), make });
  return { move, made, state, three: state.faces.findIndex(({ value }) => value === 3) };
}

test("a tile with one play is played at a press", () => {
  const { move, made } = secondMove("66 63 12", "55 34 00");
  move.press([3, 6]);
  expect(made).toMatchObject([{ tile: [3, 6], face: 6 }]);
});

test("a pass is told beside its player, and the seat in turn has done nothing yet", () => {
  const { state } = secondMove("66 63 12", "55 34 00");
  expect([0, 1].map((seat) => describeDeed(state, seat, "es"))).toEqual([undefined, "pasa"]);
});

test("a tile that fits both ends is raised, and goes on the end that is chosen", () => {
  const { move, made, three } = secondMove("12 13 66", "23 55 00");
  move.press([1, 3]);
  expect([move.options.map(({ face }) => face), made]).toEqual([[1, 3], []]);
  move.chooseFace(three);
  expect(made).toMatchObject([{ tile: [1, 3], face: 3 }]);
});

test("an end that several tiles fit is chosen first, and then the tile that goes on it", () => {
  const { move, made, three } = secondMove("12 13 36", "23 55 00");
  move.chooseFace(three);
  expect([move.chosenFace.value, move.usable.length]).toEqual([three, 2]);
  move.chooseFace(three);
  expect(move.chosenFace.value).toBeUndefined();
  move.chooseFace(three);
  // It fits both ends, so alone it would only have been raised.
  move.press([1, 3]);
  expect(made).toMatchObject([{ tile: [1, 3], face: 3 }]);
});

test("a press on a tile that does not fit is answered, and plays nothing", () => {
  const { move, made } = secondMove("12 13 66", "23 55 00");
  move.press([6, 6]);
  expect([move.misfit.value, move.raised.value, made]).toEqual([[6, 6], [], []]);
});

test.each(Object.keys(presets) as PresetName[])(
  "a hand of %s is played from the table state and the legal moves alone",
  (rules) => {
    const match = start({ seed: 5, rules, hands: 1 });
    let state = foldEvents(match.apply({ type: "advance" }));
    const make = (actions: readonly LegalAction[]) => {
      for (const action of actions) state = foldEvents(match.apply(action), state);
    };
    while (match.turn !== null) {
      const before = match.snapshot().actions.length;
      expect(state.faces).toEqual(match.view(match.turn).faces);
      const move = new PendingMove({ faces: state.faces, legal: match.legal(), make });
      if (move.raised.value.length === 0) move.press(move.usable.at(-1)!);
      if (move.discards) move.discard();
      else if (move.options.length > 1) move.play(move.options.at(-1)!);
      expect(match.snapshot().actions).toHaveLength(before + 1);
    }
    expect(state.matchResult).not.toBeNull();
  },
);
