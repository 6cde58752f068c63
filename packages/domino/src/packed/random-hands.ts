import { Random, type Seed } from "@tartaria/core";
import { at, greater } from "@tartaria/core/engine";
import { handSize, type Rules, roundPoints } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import { rankOf } from "../tiles/tile.js";
import { countBits, lowestBit } from "./bits.js";
import { NONE } from "./constants.js";
import { Line } from "./line.js";
import { OpenPlay } from "./open-play.js";
import { isLineGame } from "./support.js";

/** Names the random stream of a simulated hand's choices. All seats share it, which is quicker. */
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

/**
 * Plays the first hand of each match of a run at random, with the same random numbers as the plain
 * engine. So as to allocate nothing, it is its own result, which the next `play` overwrites.
 */
export class RandomHands implements HandResult {
  leader = 0;
  winner: number | null = null;
  out: number | null = null;
  points = 0;
  laid = 0;
  private readonly rules: Rules;
  private readonly line: Line;
  /** What plays the hands, if they need more than the line can do alone. */
  private readonly openPlay: OpenPlay | undefined;
  private readonly size: number;
  private readonly highestLeads: boolean;
  // Worked out once, because strings that came from another thread are slow to compare.
  private readonly opensHighest: boolean;
  private readonly opensDouble: boolean;
  /** Each tile as `rank << 10 | high head << 5 | low head`, so a higher tile is a larger number. */
  private readonly set: Int32Array;
  private readonly deck: Int32Array;
  /** For each step of a Fisher–Yates shuffle, how many tiles it picks from, and which it picked. */
  private readonly bounds: Int32Array;
  private readonly draws: Int32Array;
  private readonly deals: (game: number) => Random;
  private readonly choices: (game: number) => Random;

  constructor(ruleset: Ruleset, players: number, seed: Seed) {
    const { rules, tiles } = ruleset;
    this.line = new Line(ruleset, ruleset.direction(players, 1));
    this.rules = rules;
    this.openPlay = isLineGame(ruleset, players) ? undefined : new OpenPlay(ruleset, this.line);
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

  /** Plays the first hand of the run's match of this number. */
  play(game: number): HandResult {
    const { line, openPlay } = this;
    const random = this.deals(game);
    const choices = this.choices(game);
    this.shuffle(random);
    line.deal(this.deck, this.size);
    const leader = this.highestLeads
      ? (this.highest(0, line.players * this.size) / this.size) | 0
      : random.below(line.players);
    line.seat = leader;
    const opening = this.open(leader, choices);
    let out: number;
    if (openPlay) {
      out = openPlay.playAtRandom(this.deck, this.size, opening, choices);
      this.laid = openPlay.laid;
      this.points = roundPoints(this.rules, line.settle(out));
    } else {
      line.older = NONE;
      const wentOutAtOnce = line.play(opening);
      out = wentOutAtOnce ? leader : line.playAtRandom(choices);
      this.laid = line.players * this.size;
      for (let seat = 0; seat < line.players; seat++) this.laid -= countBits(line.held[seat] ?? 0);
      this.points = line.settle(out);
    }
    this.leader = leader;
    this.out = out === NONE ? null : out;
    this.winner = line.winner === NONE ? null : line.winner;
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
    // Each tile carries its place in its lowest byte, so one maximum finds both.
    let top = 0;
    for (let place = from; place < to; place++)
      top = greater(top, ((this.deck[place] ?? 0) << 8) | place);
    return top & 255;
  }

  // The slot that the leader opens with: any that the rules allow, or any at all if they allow none.
  private open(leader: number, random: Random): number {
    const { line, deck, size } = this;
    const first = leader * size;
    let allowed = this.opensHighest ? 1 << (this.highest(first, first + size) - first) : 0;
    for (let slot = 0; this.opensDouble && slot < size; slot++) {
      const tile = deck[leader * size + slot] ?? 0;
      if ((tile & 31) === ((tile >> 5) & 31)) allowed |= 1 << slot;
    }
    allowed ||= line.held[leader] ?? 0;
    const skips = random.below(countBits(allowed));
    for (let skip = 0; skip < skips; skip++) allowed &= allowed - 1;
    return lowestBit(allowed);
  }
}
