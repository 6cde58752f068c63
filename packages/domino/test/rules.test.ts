import { type Extensions, parseRules, play, presets, replay, start } from "@tartaria/domino";
import { describe, expect, test } from "vitest";
import { rulesSchema } from "../src/rules/parser.js";
import { only, table } from "./tables.js";

test("a preset written out as a file reads back the same", () => {
  for (const rules of Object.values(presets)) {
    const text = JSON.stringify(rules);
    expect(JSON.stringify(parseRules(JSON.parse(text)))).toBe(text);
  }
});

test.each([
  [{ set: { hand: 8 } }, /set\.hand: 4 hands of 8 need 32 tiles, and the set has 28/],
  [{ set: { doubles: false } }, /need 28 tiles, and the set has 21/],
  [{ set: { highest: 19 } }, /set\.highest: found 19; expected at most 18/],
  [{ set: { heads: 5 } }, /set\.heads: found 5/],
  [{ set: { hand: "7" } }, /set\.hand: found "7"/],
  [{ seats: { players: [4, 2] } }, /seats\.players: .*lower number first/],
  [{ seats: { teams: 3 } }, /seats\.teams: found 3/],
  [{ fit: { matchers: ["equals"] } }, /fit\.matchers: found "equals"; expected one of: equal, /],
  [{ draw: "constructor" }, /draw: found "constructor"; expected one of: never, one, until-able/],
  [{ redeal: { when: "stuck" } }, /redeal\.tiles: missing/],
  [{ exchange: { when: "stuck", required: 3, permitted: 1 } }, /exchange\.required: found 3/],
  [{ end: { block: false } }, /end: .*would never end/],
  [{ scoring: {} }, /scoring: there is no such field/],
  [{ extends: "poker" }, /no rules called "poker"/],
])("%j is refused", (rules, message) => {
  expect(() => parseRules(rules)).toThrow(message);
});

test.each([
  [{ players: 3 }, /players: found 3; expected 4 players/],
  [{ rules: "block", players: ["Ana"] }, /expected 2, 3 or 4 players/],
  [{ players: ["A b", "C", "A_b", "D"] }, /players\[2\]: .*no other player has/],
  [{ players: ["A", "B\x1b", "C", "D"] }, /players\[1\]: /],
  [{ rules: { extends: "block", set: { hand: 9 } } }, /4 hands of 9 need 36 tiles/],
  [{ hands: 1, target: 50 }, /target: cannot be used with hands/],
  [{ hands: 0 }, /hands: found 0/],
])("the setup %j is refused", (setup, message) => {
  expect(() => start({ seed: 1, ...setup })).toThrow(message);
});

test("the largest set plays, even if nothing ever fits", () => {
  const set = { highest: 18, heads: 4, hand: 100 };
  const rules = { extends: "draw", set, fit: { matchers: ["sum"], sum: 36 }, table: { faces: 1 } };
  const { events } = play({ seed: 1, rules, hands: 1 });
  expect(only(events, "hand-started")[0]!.boneyard).toBe(7315 - 400);
  expect(only(events, "hand-ended")).toHaveLength(1);
});

test("a match in which nobody can score still ends", () => {
  const rules = {
    extends: "block",
    set: { hand: 1 },
    end: { out: false },
    score: { block: "nobody" },
  };
  expect(play({ seed: 1, rules }).game.snapshot().outcome).toMatchObject({
    winner: null,
    hands: 1000,
  });
});

describe("choices", () => {
  const turns = (rules: Record<string, unknown>) => {
    const { events } = play({ seed: 5, rules: { extends: "cuban", ...rules }, hands: 1 });
    let turn = 0;
    return events.flatMap((event) => {
      if (event.type === "turn-started") turn++;
      return event.type === "redeal-started" ? [turn] : [];
    });
  };

  test("a redeal every three turns comes after the third, sixth and ninth", () => {
    expect(turns({ redeal: { when: "turns", count: 3, tiles: 1 } }).slice(0, 3)).toEqual([
      4, 7, 10,
    ]);
  });

  test("a redeal while stuck happens no more often in a turn than it says", () => {
    const rules = { fit: { matchers: ["sum"], sum: 36 }, end: { block: false, passes: 2 } };
    expect(turns({ ...rules, redeal: { when: "stuck", count: 2, tiles: 1 } })).toEqual([
      2, 2, 3, 3,
    ]);
  });

  test("an exchange after a pass discards and draws as the rules say", () => {
    const exchange = { when: "passes", count: 1, required: 0, permitted: 2, extra: -1 };
    const { game, move } = table("block", ["66 61 62", "00 01 02"], { rules: { exchange } });
    move("66");
    expect(game.view(0).swap).toMatchObject({ seat: 0, required: 0, permitted: 2 });
    game.apply({ type: "discard", tile: [6, 1] });
    expect([game.view(0).swap?.chosen, game.view(1).swap?.chosen]).toEqual([[[1, 6]], []]);
    expect(game.apply({ type: "keep" })).toMatchObject([{ discarded: [[1, 6]], drawn: [] }]);
  });

  test("play can run backward, and an empty boneyard can end a hand", () => {
    const rules = {
      extends: "draw",
      seats: { direction: "backward" },
      end: { emptyBoneyard: true },
    };
    const { events } = play({ seed: 2, rules, hands: 5 });
    const [first, second] = only(events, "turn-started");
    expect(second!.seat).toBe((first!.seat + 3) % 4);
    expect(only(events, "hand-ended").map(({ reason }) => reason)).toContain("empty-boneyard");
  });

  test("heads may sum to a number, with doubles wild", () => {
    const rules = { fit: { matchers: ["sum", "wild-doubles"], sum: 7 } };
    const { game, move } = table("block", ["66 23 24", "14 33 65"], { rules });
    move("66");
    expect(game.legal()).toMatchObject([{ tile: [1, 4], head: 1 }, { tile: [3, 3] }]);
  });

  test("equal faces are one option, unless their age decides which closes", () => {
    const options = (opening: string, next: string, faces: number | null) => {
      const rules = { table: { faces }, seats: { players: [2, 2] } };
      const { game, move } = table("tri", [`${opening} 300 999`, `${next} 888 777`], {
        rules,
        leader: 0,
      });
      move(`${opening} ${next}@1`);
      return game.legal().length;
    };
    expect([
      options("135", "123", null),
      options("135", "123", 4),
      options("133", "156", 4),
    ]).toEqual([1, 2, 1]);
  });
});

test("a choice of your own can be added to every part", () => {
  const extensions: Extensions = {
    filter: { "no-blanks": (tile) => !tile.includes(0) },
    direction: { star: () => [0, 2, 1, 3] },
    lead: { last: () => 3 },
    opening: { first: (hand) => hand.slice(0, 1) },
    matcher: { parity: (head, face) => (head + face.value) % 2 === 0 },
    spinners: { ones: (double) => double[0] === 1 },
    draw: { two: (drawn) => drawn < 2 },
    trigger: { third: (_, { turns }) => turns === 2 },
    ending: { short: ({ table: laid }) => laid.length === 6 },
    tileWorth: { ten: () => 10 },
    total: { count: (worths) => worths.length },
    counts: { flat: () => 42 },
    block: { second: () => 1 },
    play: { always: () => 1 },
  };
  const rules = {
    set: { filter: "no-blanks", hand: 4 },
    seats: { direction: "star", first: { lead: "last", tile: "first" } },
    fit: { matchers: ["parity"] },
    table: { spinners: "ones" },
    draw: "two",
    redeal: { when: "third", tiles: 1 },
    end: { also: ["short"] },
    score: { tile: "ten", hand: "count", counts: "flat", block: "second", play: "always" },
  };
  const { game, events } = play({ seed: 1, rules, hands: 1 }, { extensions });
  const [deal] = only(events, "hand-started");
  expect(deal).toMatchObject({ order: [3, 0, 2, 1], boneyard: 21 - 16 });
  expect(only(events, "play")[0]).toMatchObject({ tile: deal!.hands[3]![0], points: 1 });
  expect(only(events, "redeal-started")).toHaveLength(1);
  expect(only(events, "hand-ended")).toMatchObject([{ reason: "other", winner: 1, points: 42 }]);
  expect(replay(JSON.parse(JSON.stringify(game.snapshot())), extensions).events).toEqual(events);
  expect(() => replay(game.snapshot())).toThrow(/set\.filter: found "no-blanks"/);
});

test("the shipped schema is the parser's", async () => {
  const schema = `${JSON.stringify(rulesSchema(), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot("../rules.schema.json");
});
