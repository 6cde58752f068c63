// The packed form of the commonest games: one line of two-headed tiles, and no drawing. It plays on
// arrays of numbers and allocates nothing. Property tests confirm that it plays as the plain engine
// does, and support.ts lists the rules that it can play by.
import type { Random } from "@tartaria/core";
import type { LegalAction } from "../match/actions.js";
import type { Ruleset } from "../rules/ruleset.js";
import { sameTile, type Tile } from "../tiles/tile.js";
import { countBits, lowestBit } from "./bits.js";
import { MOST_SEATS, NONE, ON_NEWER, ROW } from "./constants.js";

/** By `score.counts`: winners score their opponents' pips, plus their own times this. */
const OWN_PIPS_FACTOR: Readonly<Record<string, number>> = { opponents: 0, all: 1, difference: -1 };

/** A legal play as a move, for a hand whose slots hold these tiles. */
export function moveOf(slots: readonly Tile[], action: LegalAction): number {
  if (action.type !== "play") throw new RangeError(`A line has no ${action.type}`);
  const slot = slots.findIndex((tile) => sameTile(tile, action.tile));
  return slot + (action.index === 1 ? ON_NEWER : 0);
}

/** The slot of the tile that a move lays. */
export function slotOf(move: number): number {
  return move & (ON_NEWER - 1);
}

/** The face that a move covers. */
export function coveredBy(move: number, older: number, newer: number): number {
  // All ones for a move on the newer face. A branch would be mispredicted half of the time.
  const ifOnNewer = 0 - (move >> 4);
  return older ^ ((older ^ newer) & ifOnNewer);
}

/**
 * One hand of dominoes as bit masks. A seat's tiles lie in numbered slots, and a set of them is a
 * mask with a bit for each slot. The table is just its two open faces, `older` and `newer`.
 */
export class Line {
  readonly players: number;
  readonly teams: number;
  /** By seat, the slots not yet played. */
  readonly held = new Int32Array(MOST_SEATS);
  /** By seat and value, the slots whose tile has that head. */
  readonly suits = new Int32Array(MOST_SEATS * ROW);
  /** By seat and slot, the tile's pips. Subtracting one head from them gives the other. */
  readonly pips = new Int32Array(MOST_SEATS * ROW);
  /** By seat and slot, the tile's lower head. */
  readonly lows = new Int32Array(MOST_SEATS * ROW);
  /** By seat, who plays after it. */
  readonly next = new Int32Array(MOST_SEATS);
  older = NONE;
  newer = NONE;
  seat = 0;
  /** The team that `settle` found to have won. */
  winner = NONE;
  /** How many values a head can have. */
  private readonly values: number;
  private readonly ownPipsFactor: number;
  private readonly blockRule: string;
  /** By seat, its team. */
  private readonly sides = new Int32Array(MOST_SEATS);
  /** By seat, the pips that `settle` found it to hold. */
  private readonly worths = new Int32Array(MOST_SEATS);

  /** @param order - The seats in their order of play. */
  constructor({ rules }: Ruleset, order: readonly number[]) {
    this.players = order.length;
    this.teams = rules.seats.teams ?? order.length;
    this.values = rules.set.highest + 1;
    this.ownPipsFactor = OWN_PIPS_FACTOR[rules.score.counts] ?? 0;
    this.blockRule = rules.score.block;
    order.forEach((seat, step) => {
      this.sides[seat] = seat % this.teams;
      this.next[seat] = order[(step + 1) % order.length] ?? 0;
    });
  }

  /** Puts a tile in an empty slot. */
  give(seat: number, slot: number, low: number, high: number): void {
    const { held, suits } = this;
    const row = seat * ROW;
    held[seat] = (held[seat] ?? 0) | (1 << slot);
    suits[row + low] = (suits[row + low] ?? 0) | (1 << slot);
    suits[row + high] = (suits[row + high] ?? 0) | (1 << slot);
    this.pips[row + slot] = low + high;
    this.lows[row + slot] = low;
  }

  /** Gives a seat these tiles and no others, in slots from 0. */
  fill(seat: number, tiles: readonly Tile[]): void {
    this.held[seat] = 0;
    for (let value = 0; value < this.values; value++) this.suits[seat * ROW + value] = 0;
    for (let slot = 0; slot < tiles.length; slot++) {
      const tile = tiles[slot] as Tile;
      this.give(seat, slot, tile[0] ?? 0, tile[1] ?? 0);
    }
  }

  /** Gives every seat its share of a deck whose tiles have their heads in bits 0–4 and 5–9. */
  deal(deck: Int32Array, size: number): void {
    const { suits, pips, lows, players, values } = this;
    for (let seat = 0, dealt = 0; seat < players; seat++) {
      const row = seat * ROW;
      for (let value = 0; value < values; value++) suits[row + value] = 0;
      for (let slot = 0; slot < size; slot++) {
        const tile = deck[dealt++] ?? 0;
        const low = tile & 31;
        const high = (tile >> 5) & 31;
        suits[row + low] = (suits[row + low] ?? 0) | (1 << slot);
        suits[row + high] = (suits[row + high] ?? 0) | (1 << slot);
        pips[row + slot] = low + high;
        lows[row + slot] = low;
      }
      this.held[seat] = (1 << size) - 1;
    }
  }

  /** Copies the position into an array of at least {@link ROW} numbers, for `recall`. */
  remember(memory: Int32Array): void {
    for (let seat = 0; seat < this.players; seat++) memory[seat] = this.held[seat] ?? 0;
    memory[MOST_SEATS] = this.older;
    memory[MOST_SEATS + 1] = this.newer;
    memory[MOST_SEATS + 2] = this.seat;
  }

  /** Goes back to what `remember` copied. */
  recall(memory: Int32Array): void {
    for (let seat = 0; seat < this.players; seat++) this.held[seat] = memory[seat] ?? 0;
    this.older = memory[MOST_SEATS] ?? NONE;
    this.newer = memory[MOST_SEATS + 1] ?? NONE;
    this.seat = memory[MOST_SEATS + 2] ?? 0;
  }

  /** The slots of a seat's tiles that fit a face. */
  fitting(seat: number, face: number): number {
    return (this.held[seat] ?? 0) & (this.suits[seat * ROW + face] ?? 0);
  }

  /** A seat's moves on a table that is not empty, as {@link movesFor} gives them. */
  legalMoves(seat: number, older: number, newer: number): number {
    return movesFor(this.held[seat] ?? 0, this.suits, seat * ROW, older, newer);
  }

  /** Makes a move for the seat in turn, and passes the turn on. Returns whether it went out. */
  play(move: number): boolean {
    const { seat, older, newer } = this;
    const slot = slotOf(move);
    const pips = this.pips[seat * ROW + slot] ?? 0;
    if (older === NONE) {
      this.older = this.lows[seat * ROW + slot] ?? 0;
      this.newer = pips - this.older;
    } else {
      const covered = coveredBy(move, older, newer);
      this.older = older + newer - covered;
      this.newer = pips - covered;
    }
    const left = (this.held[seat] ?? 0) ^ (1 << slot);
    this.held[seat] = left;
    this.seat = this.next[seat] ?? 0;
    return left === 0;
  }

  /**
   * Plays at random to the end of the hand, from a table that is not empty. Returns the seat that
   * went out, or `NONE`. It updates `held`, for `settle`, but not the faces or the seat in turn.
   */
  playAtRandom(random: Random): number {
    const { held, suits, pips, next, players } = this;
    let { seat, older, newer } = this;
    for (let passes = 0; passes < players; seat = next[seat] ?? 0) {
      const hand = held[seat] ?? 0;
      const row = seat * ROW;
      let moves = movesFor(hand, suits, row, older, newer);
      passes++;
      if (moves === 0) continue;
      passes = 0;
      // Skip a random number of moves, by clearing the lowest bit that often. `(n - skips) >>> 31`
      // is 1 if skips > n, so the first two skips need no branch, and there are seldom more.
      const skips = random.below(countBits(moves));
      moves &= moves - ((0 - skips) >>> 31);
      moves &= moves - ((1 - skips) >>> 31);
      for (let skip = 2; skip < skips; skip++) moves &= moves - 1;
      const move = lowestBit(moves);
      const slot = move & (ON_NEWER - 1);
      held[seat] = hand ^ (1 << slot);
      if (hand === 1 << slot) return seat;
      const covered = coveredBy(move, older, newer);
      older += newer - covered;
      newer = (pips[row + slot] ?? 0) - covered;
    }
    return NONE;
  }

  /** Sets `winner`, and returns its points. `out` is the seat that went out, or `NONE` for a block. */
  settle(out: number): number {
    const { worths, players, teams } = this;
    let total = 0;
    for (let seat = 0; seat < players; seat++) {
      let worth = 0;
      for (let slots = this.held[seat] ?? 0; slots !== 0; slots &= slots - 1) {
        worth += this.pips[seat * ROW + lowestBit(slots)] ?? 0;
      }
      worths[seat] = worth;
      total += worth;
    }
    this.winner = out === NONE ? this.blockWinner() : (this.sides[out] ?? 0);
    if (this.winner === NONE) return 0;
    let own = 0;
    for (let seat = this.winner; seat < players; seat += teams) own += worths[seat] ?? 0;
    const opponents = total - own;
    return Math.max(0, opponents + this.ownPipsFactor * own);
  }

  private blockWinner(): number {
    if (this.blockRule === "nobody") return NONE;
    const byHand = this.blockRule === "lowest-hand";
    let winner = NONE;
    let lowest = 1 << 30;
    for (let team = 0; team < this.teams; team++) {
      let worth = this.worths[team] ?? 0;
      for (let seat = team + this.teams; seat < this.players; seat += this.teams) {
        const more = this.worths[seat] ?? 0;
        worth = byHand ? Math.min(worth, more) : worth + more;
      }
      if (worth < lowest) winner = team;
      else if (worth === lowest) winner = NONE;
      lowest = Math.min(lowest, worth);
    }
    return winner;
  }
}

/**
 * A hand's moves, as a mask in which bit n stands for move n. From the lowest bit up, they are in
 * the plain engine's order. Of two equal faces, only the older counts.
 *
 * @param row - Where the hand's seat starts in `suits`.
 */
function movesFor(
  hand: number,
  suits: Int32Array,
  row: number,
  older: number,
  newer: number,
): number {
  // All ones if the faces differ, or else 0. This is quicker than a branch.
  const ifDifferent = (0 - (older ^ newer)) >> 31;
  const onOlder = hand & (suits[row + older] ?? 0);
  const onNewer = hand & (suits[row + newer] ?? 0) & ifDifferent;
  return onOlder | (onNewer << ON_NEWER);
}
