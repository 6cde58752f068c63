import { Random } from "@tartaria/core";
import {
  type Deal,
  knownFacts,
  type LegalAction,
  type Match,
  play,
  previewPlays,
  readHands,
  replay,
  type Snapshot,
  sameTile,
  start,
  type Tile,
  type View,
} from "@tartaria/domino";
import { advise, BOTS, createBot, type ReviewedMove, review } from "@tartaria/domino/bots";
import { describe, expect, test } from "vitest";
import { fixture, only, table, walk } from "./tables.js";

const ask = (game: Match, samples = 2) => advise(game.view(game.turn!), game.legal(), { samples });

test("a hint names the pass that it makes use of, and gives each option's chance", () => {
  const players = ["Ana", "Beto", "Carla", "Dani"];
  const { game, move } = table("partnership", ["66 65 61", "11 12 13", "64 22 23", "45 33 02"], {
    players,
  });
  move("66 64 45");
  const { options, reasons } = ask(game, 300);
  expect(options.map(({ action }) => action)).toEqual(game.legal());
  expect(options.every(({ chance }) => chance >= 0 && chance <= 1)).toBe(true);
  expect(reasons[0]!.text.en).toMatch(
    /^Beto passed on 6s, and this leaves 6 at both ends\. Beto must pass next turn 100% of the time, against \d+% after/,
  );
});

test("what is known is true, with every hand open", () => {
  const small = { extends: "mexican-train", set: { highest: 6, hand: 5 } };
  for (const rules of ["partnership", "all-fives", "bergen", small]) {
    for (let seed = 0; seed < 8; seed++) {
      const game = start({ seed, rules, hands: 1 });
      game.apply({ type: "advance" });
      walk(game, new Random(seed), () => {
        const view = game.view(game.turn!);
        const shown = [view.centre ?? [], ...view.tiles, ...view.table.map(({ tile }) => tile)];
        const { lacks, unseen } = knownFacts(view);
        const held = (seat: number) => game.view(seat).tiles.flat();
        expect(
          lacks.flatMap((values, seat) => values.filter((one) => held(seat).includes(one))),
        ).toEqual([]);
        expect(unseen).toEqual(
          [0, 1, 2, 3, 4, 5, 6].map(
            (value) => 7 - shown.filter((tile) => tile.includes(value)).length,
          ),
        );
      });
    }
  }
});

test("a hint that wins less often than another option says that it is for the points", () => {
  let told = 0;
  for (let seed = 0; seed < 8; seed++) {
    const game = start({ seed, hands: 1 });
    game.apply({ type: "advance" });
    walk(game, new Random(seed), () => {
      const { move, reasons, options } = ask(game, 100);
      const percents = options.map(({ chance }) => Math.round(100 * chance));
      const own = percents[options.findIndex(({ action }) => action === move[0])]!;
      const saysSo = reasons.some(({ text }) => text.en.startsWith("This is for the points"));
      expect(saysSo).toBe(own < Math.max(...percents));
      told += Number(saysSo);
    });
  }
  expect(told).toBeGreaterThan(2);
});

test("where plays score, a hint takes the points that win the match", () => {
  let chances = 0;
  for (let seed = 0; seed < 80; seed++) {
    const game = start({ seed, rules: "all-fives", players: 2, target: 15 });
    const random = new Random(seed);
    const wins = (action: LegalAction) => {
      const copy = game.clone();
      copy.apply(action);
      return copy.outcome.winner === game.turn;
    };
    while (!game.over && (game.turn === null || !game.legal().some(wins))) {
      game.apply(random.pick(game.legal()));
    }
    if (game.over || game.legal().every(wins)) continue;
    chances++;
    const { move, options } = ask(game, 60);
    // Another play may have won in every guess too.
    expect(options.find(({ action }) => action === move[0])!.points).toBeCloseTo(5);
  }
  expect(chances).toBeGreaterThan(15);
});

describe("one hand gets one review", () => {
  const verdicts = (snapshot: unknown, hand: number, options = {}) =>
    review(snapshot, hand, { fair: true, budget: 1, samples: 100, ...options }).map(
      ({ verdict, cost, margin, value, best, reason }) => [
        verdict,
        cost,
        margin,
        value,
        best.tile,
        reason?.kind,
        reason?.rates,
      ],
    );

  /** The same hand as the second of a match, led from another seat, with its tiles dealt in another order. */
  function asPlayed({ setup, actions: [deal, ...plays] }: Snapshot, rules) {
    const game = start({ seed: 5, rules, hands: 2 });
    do game.apply(game.legal()[0]!);
    while (game.turn !== null);
    const hands = [3, 0, 1, 2].map((seat) => (deal as Deal).hands[seat]!.toReversed());
    for (const action of [{ type: "deal", hands, leader: 1 } as const, ...plays])
      game.apply(action);
    expect(game.setup.rules.score).toEqual(setup.rules.score);
    return game.snapshot();
  }

  const NOISY = `players: Max, Beto, Carla, Dani
    15 14 46 55 35 06 01 12 26 36 23 22 25 34 04 56 00 02 66 24 45 pass 16 05 pass 13 pass 03
    Max: 33
    Beto: 44
    Carla: 11`;

  const SCORING = { extends: "partnership", score: { play: "fives" } };

  test.each(["partnership", "dominican", SCORING])("whether played or typed, under %j", (rules) => {
    const [{ snapshot, guessed }] = readHands(NOISY, { rules });
    expect(verdicts(asPlayed(snapshot, rules), 2)).toEqual(verdicts(snapshot, 1, { guessed }));
  });

  test("and the same verdict on move 13 of a noisy hand, whatever the seed", () => {
    const [{ snapshot }] = readHands(NOISY);
    const [one, other] = [1, 2].map((seed) => review(snapshot, 1, { fair: true, budget: 1, seed }));
    for (const moves of [one!, other!]) {
      expect(moves[12]).toMatchObject({
        verdict: "mistake",
        best: { tile: [3, 3] },
        reason: { kind: "double" },
      });
      expect(moves.filter(({ reason }) => reason?.kind === "odds")).toEqual([]);
      expect(moves.map(({ verdict }) => verdict === "mistake")).toEqual(
        moves.map(({ cost, margin }) => cost > margin),
      );
    }
    const apart = one!.filter(
      ({ cost, margin }, move) => Math.abs(cost - other![move]!.cost) > 1.5 * margin,
    );
    expect(apart).toEqual([]);
  });

  test("whichever tiles were invented for it, and no free choice is called forced", () => {
    const [{ snapshot, guessed }] = readHands("66 63 35 61 55 12 24 50 40");
    const [deal, ...plays] = snapshot.actions as [Deal, ...LegalAction[]];
    const pool = guessed.toReversed();
    const hands = deal.hands.map((tiles) =>
      tiles.map((tile) => pool[guessed.findIndex((one) => sameTile(one, tile))] ?? tile),
    );
    const other = { ...snapshot, actions: [{ ...deal, hands }, ...plays] };
    expect(hands).not.toEqual(deal.hands);
    const found = verdicts(snapshot, 1, { guessed });
    expect(verdicts(other, 1, { guessed })).toEqual(found);
    const names = found.map(([verdict]) => verdict);
    expect([names.includes("unknown"), names.includes("forced")]).toEqual([true, false]);
  });
});

test("discards are forced when all must go, and cost nothing for their order", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 6; seed++) {
    const rules = { extends: "shuffle", set: { highest: 6, hand: 4 } };
    const game = start({ seed, rules, hands: 1 });
    const due = new Map<number, string>();
    game.apply({ type: "advance" });
    while (game.turn !== null) {
      const { swap, tiles } = game.view(game.turn);
      const { move } = ask(game, 20);
      const isPair = move.filter(({ type }) => type === "discard").length === 2;
      if (isPair)
        due.set(
          game.snapshot().actions.length,
          swap!.required === tiles.length ? "forced" : "best",
        );
      for (const action of isPair ? move.toReversed() : move) game.apply(action);
    }
    const moves = review(game.snapshot(), 1, { fair: true, samples: 20 });
    expect([...due.keys()].map((move) => moves[move - 1]!.verdict)).toEqual([...due.values()]);
    for (const verdict of due.values()) seen.add(verdict);
  }
  expect(seen.size).toBe(2);
});

test("a review tells of some seats' moves first, as it judges them", () => {
  const { game } = play({ seed: 3, hands: 1 });
  const steps: ReviewedMove[][] = [];
  const onProgress = (_judged, _moves, soFar) => steps.push(soFar);
  const options = { fair: true, budget: 1, samples: 20 };
  const moves = review(game.snapshot(), 1, { ...options, first: [2], onProgress });
  const own = moves.filter(({ seat }) => seat === 2);
  expect([steps[own.length - 1], steps.at(-1)]).toEqual([own, review(game.snapshot(), 1, options)]);
});

test("a hint and a fair review do not change when hidden tiles are swapped, but hindsight does", () => {
  const rules = { extends: "partnership-all", set: { hand: 5 } };
  let hindsights = 0;
  for (let seed = 0; seed < 6; seed++) {
    const dealer = start({ seed, rules, hands: 1 });
    dealer.apply({ type: "advance" });
    const deal = dealer.snapshot().actions[0] as Required<Deal>;
    const [one, other] = [0, 1, 2, 3].filter((seat) => seat !== deal.leader) as [number, number];
    const hands = deal.hands.with(one, deal.hands[other]!).with(other, deal.hands[one]!);
    const [first, second] = [deal, { ...deal, hands }].map((dealt) => {
      const game = start({ seed: String(dealt.hands), rules, hands: 1 });
      game.apply(dealt);
      const advice = ask(game, 30);
      game.apply(game.legal()[0]!);
      const options = { fair: true, samples: 30, guessed: [] };
      const { hindsight, ...fair } = review(game.snapshot(), 1, options)[0]!;
      return { seen: { advice, fair }, hindsight };
    });
    expect(first!.seen).toEqual(second!.seen);
    hindsights += Number(first!.hindsight!.cost !== second!.hindsight!.cost);
  }
  expect(hindsights).toBeGreaterThan(0);
});

test.each(["partnership", "shuffle", "chicken-foot"])(
  "under %s, a turn that has been through JSON gets the same answers",
  (rules) => {
    const game = start({ seed: 1, rules, hands: 1 });
    const answers = (view: View, legal: LegalAction[]) => [
      BOTS.map((name) => createBot(name, { samples: 2 })(view, legal, new Random(1))),
      advise(view, legal, { samples: 2 }),
      knownFacts(view),
      previewPlays(view, legal),
    ];
    game.apply({ type: "advance" });
    for (let step = 0; step < 8; step++) {
      const turn = [game.view(game.turn!), game.legal()] as const;
      expect(answers(...(JSON.parse(JSON.stringify(turn)) as typeof turn))).toEqual(
        answers(...turn),
      );
      game.apply(turn[1][0]!);
    }
  },
);

test("a fair review never blames a player who followed the hints", () => {
  const follower = (...turn: Parameters<typeof advise>) =>
    advise(turn[0], turn[1], { samples: 20 }).move[0]!;
  const { game } = play({ seed: 4, hands: 1 }, { bots: Array(4).fill(follower) });
  const moves = review(game.snapshot(), 1, { fair: true, samples: 20, budget: 20_000 });
  expect(moves.filter(({ cost }) => cost > 0)).toEqual([]);
  expect(moves.some(({ hindsight }) => hindsight && hindsight.cost > 0)).toBe(true);
});

describe("a hand from a real table", () => {
  const read = (text: string, rules?: string) => readHands(text, { rules })[0]!;
  const turns = (events: ReturnType<typeof replay>["events"]) =>
    events.flatMap((event) =>
      event.type === "play" ? `${event.tile.join("-")}` : event.type === "pass" ? "pass" : [],
    );

  test.each([
    "6-6, 6-3, 3-5, pase",
    "66-36-53-paso",
    "[6|6] [3|6] [5|3] PASS # a remark\r\n",
    "\ufeff6,6 3,6\n5,3 p.",
    "6:6; 6/3 on 6; 3–5@3; pasa",
  ])("%j reads like the plain form", (text) => {
    expect(read(text)).toEqual(read("66 63 35 pass"));
  });

  test.each(["partnership-all", "cuban", "fives-and-threes"])(
    "under %s, what was typed is what was played",
    (rules) => {
      for (let seed = 0; seed < 12; seed++) {
        const { game, events } = play({ seed, rules, hands: 1 });
        const { order } = only(events, "hand-started")[0]!;
        const { hands, reason } = only(events, "hand-ended")[0]!;
        const left = order.map(
          (seat, place) =>
            `left ${place + 1}: ${hands[seat]!.map((tile) => tile.join("")).join(" ")}`,
        );
        const moves = turns(events);
        const ends = events.flatMap((event) =>
          event.type === "play" ? (event.face?.value ?? 0) : event.type === "pass" ? 0 : [],
        );
        let text = [moves.join(" "), ...left].join("\n");
        for (let { ambiguous } = read(text, rules); ambiguous; { ambiguous } = read(text, rules))
          text = `${text.slice(0, ambiguous.at)}@${ends[ambiguous.move - 1]}${text.slice(ambiguous.at)}`;
        const { snapshot, guessed } = read(text, rules);
        const again = replay(snapshot).events;
        expect([turns(again), guessed, only(again, "hand-ended")[0]!.reason]).toEqual([
          moves,
          [],
          reason,
        ]);
        if (rules !== "fives-and-threes")
          expect(snapshot.outcome.scores.toSorted()).toEqual(game.outcome.scores.toSorted());
        expect(
          turns(replay(read(text.split("\n")[0]!, rules).snapshot).events).slice(0, moves.length),
        ).toEqual(moves);
      }
    },
  );

  test("asks for an end only where later moves leave a doubt", () => {
    expect(read("63 35 56").ambiguous).toEqual({ move: 3, tile: [5, 6], ends: [6, 5], at: 8 });
    expect(read("63 35 56 61").ambiguous).toBeUndefined();
    expect(read("63 35 56@5").ambiguous).toBeUndefined();
  });

  test.each([
    ["66 63 45", /move 3: \[4\|5\] does not fit; the ends are 6 and 3/],
    ["66 63 36", /move 3: \[3\|6\] has already appeared/],
    ["66 67", /move 2: "67" is neither/],
    ["66 6 63", /move 2: "6" is neither/],
    ["66 pas 63", /move 2: "pas" is neither/],
    ["pass", /move 1: a hand opens with a tile/],
    ["66 pass 63 35 51 16", /move 6: P2 plays \[1\|6\], but passed earlier/],
    ["66 pass 63\nleft 2: 61", /move 2: P2 passes, but must have held/],
    ["66\nAna: 61", /line 2: "Ana" is no player/],
  ])("%j is refused", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("is reviewed without advising a tile that nobody was seen to hold", () => {
    const { snapshot, guessed } = read(
      "players: Ana, Beto, Carla, Dani\n66 63 35 pass 61 55 12 24\nana: 00 01 02 03 04",
    );
    expect([snapshot.setup.players[1], guessed.length]).toEqual(["Beto", 28 - 7 - 5]);
    const moves = review(snapshot, 1, { guessed, samples: 20 });
    const advised = moves.map(({ best }) => String((best as { tile: Tile }).tile));
    expect(guessed.filter((tile) => advised.includes(String(tile)))).toEqual([]);
    expect([moves[0]!.options, moves.some(({ hindsight }) => hindsight)]).toEqual([7, false]);
  });

  test("may be what the referee reads", () => {
    const [one, other] = fixture("domino-games.jsonl");
    const lines = [one, other].map((record) => JSON.stringify(record)).join("\r\n");
    expect(
      readHands(lines, { rules: "partnership-all" }).map(({ snapshot }) => snapshot.outcome.over),
    ).toEqual([true, true]);
    expect(readHands(JSON.stringify(one, null, 2), { rules: "partnership-all" })).toHaveLength(1);
    expect(() => readHands(`${lines}\n{}`, { rules: "partnership-all" })).toThrow(/line 3/);
  });
});
