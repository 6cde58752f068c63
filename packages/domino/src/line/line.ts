// The packed form of the commonest games: one line of two-headed tiles, and no drawing. It makes no
// objects as it plays. Property tests hold it equal to the plain engine.
import type { Random } from "@tartaria/core";
import type { LegalAction } from "../actions.js";
import { BUILT_IN } from "../built-in-choices.js";
import { handSize } from "../rules.js";
import type { Ruleset } from "../ruleset.js";
import type { Tile } from "../tile.js";
import { MOST_SEATS, MOST_SLOTS, NONE, ON_NEWER, ROW } from "./layout.js";

/** Whether a {@link Line} can play by these rules. An extension may have replaced a built-in name. */
export function isLineGame(ruleset: Ruleset, players: number): boolean {
  const { set, table, end, score } = ruleset.rules;
  const isBuiltIn = (kind: "counts" | "block"): boolean =>
    ruleset[kind] === BUILT_IN[kind][score[kind]];
  return (
    set.heads === 2 &&
    handSize(ruleset.rules, players) <= MOST_SLOTS &&
    ruleset.fits === BUILT_IN.matcher.equal &&
    ruleset.spinners === BUILT_IN.spinners.none &&
    table.faces === null &&
    ruleset.draw === BUILT_IN.draw.never &&
    !(ruleset.redeal || ruleset.exchange || ruleset.play) &&
    end.out &&
    end.block &&
    !(end.passes || end.emptyBoneyard || end.also.length > 0) &&
    ruleset.tileWorth === BUILT_IN.tileWorth.pips &&
    ruleset.handWorth === BUILT_IN.total.sum &&
    ruleset.teamWorth === BUILT_IN.total.sum &&
    isBuiltIn("counts") &&
    isBuiltIn("block") &&
    score.roundTo === 1
  );
}

/** How many bits of a mask are set. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of a mask's lowest set bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** A legal play as a move, for a hand whose slots hold these tiles. */
export function moveOf(slots: readonly Tile[], action: LegalAction): number {
  if (action.type !== "play") throw new RangeError(`A line has no ${action.type}`);
  return slots.indexOf(action.tile) + (action.index === 1 ? ON_NEWER : 0);
}

/** One hand in bit sets. A seat's tiles lie in numbered slots, and a mask has a bit for each. */
export class Line {
  readonly players: number;
  readonly teams: number;
  /** By seat, the slots not yet played. */
  readonly held = new Int32Array(MOST_SEATS);
  /** By seat and value, the slots whose tile has that head. */
  readonly suits = new Int32Array(MOST_SEATS * ROW);
  /** By seat and slot, the tile's pips. Less one head, they are the other. */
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
  private readonly values: number;
  private readonly ownShare: number;
  private readonly blockRule: string;
  /** By seat, its team. */
  private readonly sides = new Int32Array(MOST_SEATS);
  private readonly worths = new Int32Array(MOST_SEATS);

  /** @param order - The seats in their order of play. */
  constructor({ rules }: Ruleset, order: readonly number[]) {
    this.players = order.length;
    this.teams = rules.seats.teams ?? order.length;
    this.values = rules.set.highest + 1;
    this.ownShare = ["difference", "opponents", "all"].indexOf(rules.score.counts) - 1;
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

  /** Copies the position, to be given to `recall`. A {@link ROW} of numbers will hold it. */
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

  /** Makes a move for the seat in turn, and passes the turn on. Returns whether it went out. */
  play(move: number): boolean {
    const { seat, older, newer } = this;
    const slot = move & (ON_NEWER - 1);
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
   * Plays on at random from a table that is not empty, choosing among the plain engine's
   * options in its order. Returns the seat that went out, if one did. Only the hands are kept up.
   */
  playAtRandom(random: Random): number {
    const { held, suits, pips, next, players } = this;
    let { seat, older, newer } = this;
    for (let passes = 0; passes < players; seat = next[seat] ?? 0) {
      const hand = held[seat] ?? 0;
      const row = seat * ROW;
      const onNewer = hand & (suits[row + newer] ?? 0) & ((0 - (older ^ newer)) >> 31);
      let moves = (hand & (suits[row + older] ?? 0)) | (onNewer << ON_NEWER);
      passes++;
      if (moves === 0) continue;
      passes = 0;
      // The first two skips need no branch, and there are seldom more.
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

  /** The points of a hand that this seat went out of, or else was blocked. It sets `winner`. */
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
    return Math.max(0, total - own + this.ownShare * own);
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
      if (worth <= lowest) winner = worth < lowest ? team : NONE;
      lowest = Math.min(lowest, worth);
    }
    return winner;
  }
}

// Chosen by a mask, since a branch here would be mispredicted half of the time.
function coveredBy(move: number, older: number, newer: number): number {
  return older ^ ((older ^ newer) & (0 - (move >> 4)));
}
