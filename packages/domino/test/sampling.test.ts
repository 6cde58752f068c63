// The guesses that are played out, against a plain listing of every deal.
import { Random } from "@tartaria/core";
import { type Match, start, type Tile, tileName } from "@tartaria/domino";
import { advise, createBot } from "@tartaria/domino/bots";
import { expect, test } from "vitest";
import { LineGuesses } from "../src/bots/line-guesses.js";
import { EXPERT } from "../src/bots/ratings.js";
import { createSampler } from "../src/bots/sampling.js";
import { makeRuleset } from "../src/rules/ruleset.js";

const blocker = createBot("blocker");

/** A hand between `blocker`s after so many plays, if it lasts that long. */
function position(seed: number, plays: number, setup = {}): Match | undefined {
  const game = start({ seed, hands: 1, ...setup });
  const random = new Random(seed);
  game.apply({ type: "advance" });
  for (let play = 0; play < plays && game.turn !== null; play++) {
    game.apply(blocker(game.view(game.turn), game.legal(), random));
  }
  return game.turn === null ? undefined : game;
}

function guessesAt(game: Match) {
  const view = game.view(game.turn!);
  const decision = { view, legal: game.legal(), ruleset: makeRuleset(view.rules) };
  return new LineGuesses(decision, new Random(1), EXPERT);
}

/** Every way to give out the hidden tiles that fits the passes, as each tile's holder. */
function listDeals(game: Match, hidden: readonly Tile[]): number[][] {
  const { seat, counts, history, boneyard } = game.view(game.turn!);
  const passed = counts.map((): number[] => []);
  let ends: number[] = [];
  for (const seen of history) {
    if (seen.type === "play") ends = seen.faces.map(({ value }) => value);
    if (seen.type === "pass") passed[seen.seat]!.push(...ends);
  }
  const deal = ([tile, ...rest]: readonly Tile[], room: number[]): number[][] =>
    tile
      ? room.flatMap((free, holder) =>
          free === 0 || tile.some((head) => passed[holder]?.includes(head))
            ? []
            : deal(rest, room.with(holder, free - 1)).map((holders) => [holder, ...holders]),
        )
      : [[]];
  return deal(hidden, [...counts.with(seat, 0), boneyard]);
}

/** By tile and holder, the chance that the one has the other. */
function chances(deals: number[][], weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  const table = Array(5 * deals[0]!.length).fill(0);
  deals.forEach((holders, deal) => {
    for (const [tile, holder] of holders.entries())
      table[5 * tile + holder] += weights[deal]! / total;
  });
  return table;
}

test.each([
  ["partnership", 15],
  ["block", 14],
])("under %s, the dealer lists each deal that fits once", (rules, plays) => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => position(seed, plays, { rules }) ?? []);
  expect(games.length).toBeGreaterThan(1);
  for (const game of games) {
    const { dealer } = guessesAt(game);
    const listed: string[] = [];
    dealer.dealEach(() => listed.push(dealer.holders.join()));
    expect(listed.sort()).toEqual(listDeals(game, dealer.hidden).map(String).sort());
  }
});

// A run that plans for few guesses lists no more than 2,000 deals, and one that is not exact lists none.
test.each([
  ["swaps", 1, true, 0.05],
  ["draws", 1, false, 0.05],
  ["a part of the list", 10_000, true, 0.04],
  ["the whole list", 100_000, true, 1e-9],
])("guesses by %s come up as often as they are likely", (_, most, isExact, tolerance) => {
  let tried = 0;
  for (let seed = 0; tried < 4; seed++) {
    const game = position(seed, 13);
    const guesses = game && guessesAt(game);
    const deals = game && listDeals(game, guesses!.dealer.hidden);
    if (!guesses || !deals || deals.length < 3000) continue;
    tried++;
    const likelihoods = deals.map((holders) => {
      guesses.dealer.holders.set(holders);
      return guesses.read();
    });
    const drawn: number[][] = [];
    const sampler = createSampler(Object.assign(guesses, { isExact }), most, new Random(seed));
    const note = () => drawn.push([...guesses.dealer.holders]);
    sampler(500, note);
    const { weights } = sampler(most === 100_000 ? most : 6000, note);
    const error = (found: number[]) =>
      Math.max(
        ...chances(deals, likelihoods).map((chance, cell) => Math.abs(chance - found[cell]!)),
      );
    expect(error(chances(drawn, weights))).toBeLessThan(tolerance);
    // Deals that only fit the passes would not do.
    expect(
      error(
        chances(
          deals,
          deals.map(() => 1),
        ),
      ),
    ).toBeGreaterThan(2 * tolerance);
  }
});

test("a hand that has been read before reads as it does afresh", () => {
  const game = position(2, 10)!;
  const [seasoned, random] = [guessesAt(game), new Random(1)];
  for (let deal = 0; deal < 3000; deal++) {
    seasoned.dealer.deal(random);
    const likelihood = seasoned.read();
    if (deal % 100 > 0) continue;
    const fresh = guessesAt(game);
    fresh.dealer.holders.set(seasoned.dealer.holders);
    expect(fresh.read()).toBe(likelihood);
  }
});

test("with few deals left, more effort changes nothing", () => {
  const game = [1, 2, 3, 4, 5, 6].map((seed) => position(seed, 18)).find((one) => one?.legal()[1])!;
  const [usual, long] = [undefined, 50_000].map(
    (samples) => advise(game.view(game.turn!), game.legal(), { samples }).options,
  );
  const best = (options) => Math.max(...options.map(({ points }) => points));
  expect(best(usual)).toBeCloseTo(best(long), 9);
});

test.each([
  [{ rules: "dominican" }],
  [{ rules: "dominican", hands: null, target: 30 }],
  [{ rules: "puerto-rican" }],
  [{ rules: "jamaican" }],
  [{ rules: { extends: "block", score: { roundTo: 5, against: true } } }],
  [
    {
      rules: { extends: "dominican", bonuses: { salida: { canWin: true } } },
      hands: null,
      target: 25,
    },
  ],
])("under %j, a packed playout tells what the plain engine does with the same moves", (setup) => {
  for (let seed = 0; seed < 150; seed++) {
    const game = position(seed, seed % 12, setup);
    if (!game) continue;
    const view = game.view(game.turn!);
    const guesses = guessesAt(game);
    const holderOf = (tile: Tile) =>
      view.counts.findIndex((_, seat) =>
        game.view(seat).tiles.map(tileName).includes(tileName(tile)),
      );
    guesses.dealer.holders.set(guesses.dealer.hidden.map((tile) => (holderOf(tile) + 5) % 5));
    guesses.take(seed % 2 === 0);
    const playout = guesses.playOut(0);
    const events = guesses.scorer.table
      .slice(view.table.length)
      .flatMap(({ tile, face, index }) =>
        game.turn === null
          ? []
          : game.apply({ type: "play", tile, face: face?.value ?? null, index }),
      );
    const { winner, reason, seat, scores, hands } = game.view(0).result!;
    expect([playout.winner, playout.scores]).toEqual([winner, scores]);
    if (reason === "target") continue;
    const turns = events.slice(1).filter(({ type }) => type === "play" || type === "pass");
    const mask = (items: unknown[], holds) =>
      items.reduce((bits: number, item, place) => bits | (Number(holds(item, place)) << place), 0);
    expect(playout).toMatchObject({
      out: reason === "out" ? seat : null,
      blocked: reason === "block",
      hadTurn: mask(view.counts, (_, one) => turns.some((turn) => turn.seat === one)),
      stuckNext: mask(
        view.counts,
        (_, one) => turns.find((turn) => turn.seat === one)?.type === "pass",
      ),
      stuckLater: mask(view.counts, (_, one) =>
        turns.some((turn) => turn.seat === one && turn.type === "pass"),
      ),
      left: mask(view.tiles, (tile) => hands[view.seat]!.includes(tile)),
    });
  }
});
