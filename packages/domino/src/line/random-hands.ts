import { Random, type Seed } from "@tartaria/core";
import { at, greater } from "@tartaria/core/engine";
import { BUILT_IN } from "../built-in-choices.js";
import { handSize } from "../rules.js";
import type { Ruleset } from "../ruleset.js";
import { rankOf } from "../tile.js";
import { NONE } from "./layout.js";
import { countBits, isLineGame, Line, lowestBit } from "./line.js";

/** The purpose of the stream that makes a simulated hand's choices. One for each seat would cost more. */
export const CHOICES = "domino simulation";

/** How one hand went. */
export interface HandResult {
  readonly leader: number;
  /** Null for a tie. */
  readonly winner: number | null;
  /** The seat that went out, if one did. */
  readonly out: number | null;
  /** What the winning team made. */
  readonly points: number;
  readonly laid: number;
}

/** Whether {@link RandomHands} can deal and open by these rules, as well as play. */
export function canPackHands(ruleset: Ruleset, players: number): boolean {
  const { lead, tile } = ruleset.rules.seats.first;
  return (
    isLineGame(ruleset, players) &&
    ruleset.direction === BUILT_IN.direction[ruleset.rules.seats.direction] &&
    ruleset.first.lead === BUILT_IN.lead[lead] &&
    ruleset.first.tiles === BUILT_IN.opening[tile]
  );
}

/** The first hands of a run's matches, drawing just what the plain engine would. It holds the last result. */
export class RandomHands implements HandResult {
  leader = 0;
  winner: number | null = null;
  out: number | null = null;
  points = 0;
  laid = 0;
  private readonly line: Line;
  private readonly size: number;
  private readonly highestLeads: boolean;
  // Settled once: texts that came from another thread are slow to compare.
  private readonly opensHighest: boolean;
  private readonly opensDouble: boolean;
  /** A tile is its place among the set by rank, then its high head, then its low one. */
  private readonly set: Int32Array;
  private readonly deck: Int32Array;
  /** The bounds of a shuffle's draws, and what they came to. */
  private readonly bounds: Int32Array;
  private readonly draws: Int32Array;
  private readonly deals: (game: number) => Random;
  private readonly choices: (game: number) => Random;

  constructor(ruleset: Ruleset, players: number, seed: Seed) {
    const { rules, tiles } = ruleset;
    this.line = new Line(ruleset, ruleset.direction(players, 1));
    this.size = handSize(rules, players);
    this.highestLeads = rules.seats.first.lead === "highest";
    this.opensHighest = rules.seats.first.tile === "highest";
    this.opensDouble = rules.seats.first.tile === "double";
    const ranked = tiles.toSorted((one, other) => rankOf(one) - rankOf(other));
    this.set = Int32Array.from(
      tiles,
      (tile) => (ranked.indexOf(tile) << 10) | (at(tile, 1) << 5) | at(tile, 0),
    );
    this.deck = this.set.slice();
    this.bounds = this.set.slice(1).map((_, step) => tiles.length - step);
    this.draws = this.bounds.slice();
    this.deals = Random.series(seed, "domino deal 1");
    this.choices = Random.series(seed, CHOICES);
  }

  play(game: number): HandResult {
    const { line } = this;
    const random = this.deals(game);
    const choices = this.choices(game);
    this.shuffle(random);
    line.deal(this.deck, this.size);
    const leader = this.highestLeads
      ? (this.highest(0, line.players * this.size) / this.size) | 0
      : random.below(line.players);
    line.older = NONE;
    line.seat = leader;
    const out = line.play(this.open(leader, choices)) ? leader : line.playAtRandom(choices);
    this.leader = leader;
    this.out = out === NONE ? null : out;
    this.points = line.settle(out);
    this.winner = line.winner === NONE ? null : line.winner;
    this.laid = line.players * this.size;
    for (let seat = 0; seat < line.players; seat++) this.laid -= countBits(line.held[seat] ?? 0);
    return this;
  }

  private shuffle(random: Random): void {
    const { deck, draws } = this;
    deck.set(this.set);
    random.belowEach(this.bounds, draws, 0);
    for (let last = deck.length - 1; last > 0; last--) {
      const other = draws[draws.length - last] ?? 0;
      const tile = deck[last] ?? 0;
      deck[last] = deck[other] ?? 0;
      deck[other] = tile;
    }
  }

  // The place of the highest tile in a stretch of the deck.
  private highest(from: number, to: number): number {
    let top = 0;
    for (let place = from; place < to; place++)
      top = greater(top, ((this.deck[place] ?? 0) << 8) | place);
    return top & 255;
  }

  private open(leader: number, random: Random): number {
    const { line, deck, size } = this;
    const first = leader * size;
    let allowed = this.opensHighest ? 1 << (this.highest(first, first + size) - first) : 0;
    for (let slot = 0; this.opensDouble && slot < size; slot++) {
      const tile = deck[leader * size + slot] ?? 0;
      if ((tile & 31) === ((tile >> 5) & 31)) allowed |= 1 << slot;
    }
    allowed ||= line.held[leader] ?? 0;
    const choice = random.below(countBits(allowed));
    for (let skip = choice; skip > 0; skip--) allowed &= allowed - 1;
    return lowestBit(allowed);
  }
}
