import { Random } from "@tartaria/core";
import { type Action, type Rules, start, type Tile } from "@tartaria/domino";
import { arena, createBot, summarizeArena } from "@tartaria/domino/bots";
import { expect, test } from "vitest";
import { Dealer } from "../src/bots/dealer.js";
import { plainReader } from "../src/bots/plain-reader.js";
import { Race } from "../src/bots/race.js";
import { TUNED } from "../src/bots/tuned.js";
import { FEATURES } from "../src/packed/features.js";
import { Line } from "../src/packed/line.js";
import { Policy } from "../src/packed/policy.js";
import { WEIGHTS } from "../src/packed/weights.js";
import { presets } from "../src/rules/presets.js";
import { handSize } from "../src/rules/rules.js";
import { makeRuleset } from "../src/rules/ruleset.js";
import { sameTile } from "../src/tiles/tile.js";
import { table } from "./tables.js";

/** How many even shares of the hands a policy wins, with no search, against those who lay their heaviest tile. */
function shares(rules: Rules, weights: readonly number[]): number {
  const ruleset = makeRuleset(rules);
  const line = new Line(ruleset, [0, 1, 2, 3]);
  const policy = new Policy(line, ruleset, weights);
  const [tiles, random, hands] = [[...ruleset.tiles], new Random("strength"), 2000];
  const size = handSize(rules, 4);
  let won = 0;
  for (let hand = 0; hand < hands; hand++) {
    random.shuffle(tiles);
    for (let seat = 0; seat < 4; seat++)
      line.fill(seat, tiles.slice(size * seat, size * (seat + 1)));
    policy.restart(hand % 4);
    let out = -1;
    for (let passes = 0; passes < 4 && out < 0; ) {
      const { seat } = line;
      const move = policy.choose(seat % line.teams !== 0);
      passes = move < 0 ? passes + 1 : 0;
      if (move < 0) policy.pass();
      else if (policy.play(move)) out = seat;
    }
    line.settle(out);
    if (line.winner === 0) won++;
  }
  return (line.teams * won) / hands;
}

test.each([
  ["pairs", "partnership-all", 1.3],
  ["largeSet", "cuban", 1.1],
  ["alone", "block", 1.2],
] as const)(
  "the weights for %s play %s well, and not when zeroed or negated",
  (kind, name, least) => {
    const times = (factor: number) => WEIGHTS[kind].map((weight) => factor * weight);
    expect(WEIGHTS[kind]).toHaveLength(FEATURES);
    expect(shares(presets[name], times(1))).toBeGreaterThan(least);
    for (const factor of [0, -1]) expect(shares(presets[name], times(factor))).toBeLessThan(1);
  },
);

test("expert beats greedy even on a few guesses", () => {
  const options = { seed: "strength", rules: "partnership-all", samples: 4 } as const;
  const tally = arena({ ...options, bots: ["expert", "greedy"] }, 200);
  expect(summarizeArena(tally).winRate).toBeGreaterThan(0.62);
});

test("a head start settles a close race, and fades as the guesses grow in number", () => {
  // Option 0 wins 11 guesses in 20, and option 1 has the head start.
  const leaderAfter = (count: number) => {
    let guess = -1;
    const guesses = {
      dealer: { deal: () => 1 },
      read: () => 1,
      take: () => guess++,
      playOut: (option) => ({ points: Number((option === 0) === guess % 20 < 11) }),
      ratings: () => [0, 1],
    };
    const race = new Race(2, { count, leaning: 1, gainOf: ({ points }) => points });
    return race.run(guesses, new Random(1)).leader;
  };
  expect([leaderAfter(20), leaderAfter(400)]).toEqual([1, 0]);
});

test("a player who made no points is taken to lack the tile that would have made them", () => {
  // On 6 and 3, [3|4] would have made 10, for two points. Seat 1 lays [3|1] for none.
  const hands = [
    "63 00 01 02 04 05",
    "31 11 12 14 15 16",
    "22 23 24 25 26 03",
    "34 35 44 45 46 55",
  ];
  const { game, move } = table("fives-and-threes", hands, { leader: 0 });
  move("63 31");
  const view = game.view(2);
  const ruleset = makeRuleset(view.rules);
  const dealer = new Dealer(view, ruleset);
  const read = plainReader(view, ruleset, dealer, TUNED);
  const chanceIfHeld = (tile: Tile) => {
    dealer.holders.fill(3);
    dealer.holders[dealer.hidden.findIndex((hidden) => sameTile(hidden, tile))] = 1;
    return read();
  };
  expect(chanceIfHeld([4, 4])).toBe(1);
  expect(chanceIfHeld([3, 4])).toBeLessThan(chanceIfHeld([3, 5]) / 5);
});

test("where plays score, expert takes the points that win the match, whatever the hand might bring", () => {
  const expert = createBot("expert", { samples: 20 });
  let chances = 0;
  for (let seed = 0; seed < 150; seed++) {
    const match = start({ seed, rules: "all-fives", players: 2, target: 15 });
    const random = new Random(seed);
    const wins = (action: Action) => {
      const copy = match.clone();
      copy.apply(action);
      return copy.outcome.winner === match.turn;
    };
    while (!match.over && (match.turn === null || !match.legal().some(wins))) {
      match.apply(random.pick(match.legal()));
    }
    if (match.over || match.legal().every(wins)) continue;
    chances++;
    expect(wins(expert(match.view(match.turn!), match.legal(), random)), `seed ${seed}`).toBe(true);
  }
  expect(chances).toBeGreaterThan(30);
});
