// Alpha-beta on the packed form. Each pass asks only whether team 0 can make sure of some number of
// points, which cuts far more than a search for the value; a table carries what it learns to the next.

import type { Hand } from "../hand.js";
import { NONE, ON_NEWER, ROW } from "../line/layout.js";
import { countBits, Line, lowestBit, moveOf } from "../line/line.js";
import type { Budget, Found } from "./budget.js";

/** The most tiles that a position's key has room for. */
export const MOST_KEYED_TILES = 48;

const BEYOND = 30_000;
// Below this many tiles in hand, searching again is quicker than looking up.
const FEWEST_TO_STORE = 9;
// An entry is two words of key, the two bounds, and the best move.
const ENTRY = 4;
const MOVES_A_PLY = 2 * ROW;

/** The value of a hand for team 0, and a best play. */
export function searchLine(hand: Hand, budget: Budget): Found {
  const legal = hand.legal();
  const moves = legal.map((action) => moveOf(hand.hands[hand.seat] ?? [], action));
  const { value, index } = new LineSearch(hand, budget).solve(moves);
  return { value, best: legal[index] ?? null };
}

class LineSearch {
  private readonly line: Line;
  private readonly budget: Budget;
  private readonly table: Int32Array;
  private readonly moves = new Int32Array((MOST_KEYED_TILES + 1) * MOVES_A_PLY);
  /** By seat, the bit of the key at which its slots start. */
  private readonly offsets: Int32Array;
  private readonly loads = new Int32Array(2);
  /** 1 if winners score their own pips too. */
  private readonly ownCounts: number;
  private tiles = 0;
  private lowKey = 0;
  private highKey = 0;

  constructor(hand: Hand, budget: Budget) {
    const line = new Line(hand.context.ruleset, hand.order);
    this.line = line;
    this.budget = budget;
    this.ownCounts = Number(hand.rules.score.counts === "all");
    this.offsets = new Int32Array(line.players);
    hand.hands.forEach((tiles, seat) => {
      line.fill(seat, tiles);
      this.offsets[seat] = this.tiles;
      this.tiles += tiles.length;
      for (const head of tiles.flat()) this.loads[seat & 1] = (this.loads[seat & 1] ?? 0) + head;
    });
    line.seat = hand.seat;
    line.older = hand.faces[0]?.value ?? NONE;
    line.newer = hand.faces[1]?.value ?? NONE;
    this.table = new Int32Array(ENTRY << Math.min(20, 2 + (this.tiles >> 1)));
  }

  solve(moves: readonly number[]): { value: number; index: number } {
    const { seat, older, newer } = this.line;
    const sign = seat & 1 ? -1 : 1;
    const order = [...moves.keys()];
    // In the mover's own terms: the value is known to lie from `least` to `most`.
    let [least, most] = [-BEYOND, BEYOND];
    for (let goal = 1; least < most; ) {
      let best = -BEYOND;
      for (let place = 0; place < order.length && best < goal; place++) {
        const move = moves[order[place] ?? 0] ?? 0;
        best = Math.max(
          best,
          sign * this.after(move, seat, older, newer, sign > 0 ? goal : 1 - goal),
        );
        if (best >= goal) order.unshift(...order.splice(place, 1));
      }
      if (best >= goal) least = best;
      else most = best;
      goal = best >= goal ? best + 1 : best;
    }
    return { value: sign * least + 0, index: order[0] ?? 0 };
  }

  // Returns a bound on the value: a lower one if it reaches the goal, or else an upper one.
  private search(from: number, older: number, newer: number, goal: number): number {
    const { line, loads } = this;
    const most = (loads[1] ?? 0) + this.ownCounts * (loads[0] ?? 0);
    if (most < goal) return most;
    const least = -(loads[0] ?? 0) - this.ownCounts * (loads[1] ?? 0);
    if (least >= goal) return least;

    let seat = from;
    while ((line.fitting(seat, older) | line.fitting(seat, newer)) === 0) {
      seat = line.next[seat] ?? 0;
      if (seat === from) return this.score(NONE);
    }
    const onOlder = line.fitting(seat, older);
    const onNewer = older === newer ? 0 : line.fitting(seat, newer);
    const slots = onOlder | onNewer;
    if ((slots & (slots - 1)) === 0 && (onOlder & onNewer) === 0) {
      const move = lowestBit(slots) + (onOlder === 0 ? ON_NEWER : 0);
      return this.after(move, seat, older, newer, goal);
    }
    return this.branch(seat, older, newer, goal);
  }

  private branch(seat: number, older: number, newer: number, goal: number): number {
    const { table, moves, lowKey } = this;
    const highKey =
      this.highKey | (seat << 18) | (Math.min(older, newer) << 21) | (Math.max(older, newer) << 26);
    const stored = this.tiles >= FEWEST_TO_STORE;
    const mixed = Math.imul(lowKey ^ Math.imul(highKey, 0x2c1b3c6d), 0x9e3779b1);
    const entry = ((mixed >>> 11) * ENTRY) & (table.length - 1);
    const swapped = older > newer ? ON_NEWER : 0;
    let lower = -BEYOND;
    let upper = BEYOND;
    let favourite = NONE;
    if (stored && table[entry] === lowKey && table[entry + 1] === ~highKey) {
      lower = (table[entry + 2] ?? 0) >> 16;
      upper = ((table[entry + 2] ?? 0) << 16) >> 16;
      if (lower >= goal) return lower;
      if (upper < goal) return upper;
      favourite = (table[entry + 3] ?? 0) ^ swapped;
    }

    const first = this.tiles * MOVES_A_PLY;
    const middle = this.list(first, first, seat, older, newer, 0, favourite);
    const last =
      older === newer ? middle : this.list(first, middle, seat, newer, older, ON_NEWER, favourite);
    const isMaximizer = (seat & 1) === 0;
    let best = isMaximizer ? -BEYOND : BEYOND;
    for (let index = first; index < last; index++) {
      const move = (moves[index] ?? 0) & (MOVES_A_PLY - 1);
      const value = this.after(move, seat, older, newer, goal);
      if (isMaximizer ? value <= best : value >= best) continue;
      best = value;
      favourite = move;
      if (isMaximizer === value >= goal) break;
    }
    if (stored) {
      table[entry] = lowKey;
      table[entry + 1] = ~highKey;
      table[entry + 2] =
        best >= goal ? (best << 16) | (upper & 0xffff) : (lower << 16) | (best & 0xffff);
      table[entry + 3] = favourite ^ swapped;
    }
    return best;
  }

  // Sorts in the moves on one face: first those that leave the rivals few tiles to answer with.
  private list(
    first: number,
    from: number,
    seat: number,
    covered: number,
    left: number,
    side: number,
    favourite: number,
  ): number {
    const { line, moves } = this;
    const next = line.next[seat] ?? 0;
    const partner = line.next[next] ?? 0;
    const previous = line.next[partner] ?? 0;
    let end = from;
    for (let slots = line.fitting(seat, covered); slots !== 0; slots &= slots - 1) {
      const move = lowestBit(slots) + side;
      const pips = line.pips[seat * ROW + move - side] ?? 0;
      const opened = pips - covered;
      const answers =
        countBits(line.fitting(next, opened)) +
        (opened === left ? 0 : countBits(line.fitting(next, left)));
      const own = (line.fitting(seat, opened) | line.fitting(seat, left)) & ~(slots & -slots);
      const promise =
        (move === favourite ? 1000 : 0) +
        (opened === covered ? 4 : 0) +
        (answers === 0 ? 2 : -4 * answers) +
        countBits(own) +
        countBits(line.fitting(partner, opened) | line.fitting(partner, left)) -
        countBits(line.fitting(previous, opened) | line.fitting(previous, left));
      const ranked = promise * MOVES_A_PLY + move;
      let place = end++;
      for (; place > first && (moves[place - 1] ?? 0) < ranked; place--) {
        moves[place] = moves[place - 1] ?? 0;
      }
      moves[place] = ranked;
    }
    return end;
  }

  private after(move: number, seat: number, older: number, newer: number, goal: number): number {
    const { line, loads, lowKey, highKey } = this;
    if (--this.budget.left < 0) throw this.budget.exceeded();
    const slot = move & (ON_NEWER - 1);
    const pips = line.pips[seat * ROW + slot] ?? 0;
    const held = line.held[seat] ?? 0;
    const load = loads[seat & 1] ?? 0;
    const bit = (this.offsets[seat] ?? 0) + slot;
    if (bit < 30) this.lowKey = lowKey | (1 << bit);
    else this.highKey = highKey | (1 << (bit - 30));
    this.tiles--;
    loads[seat & 1] = load - pips;
    line.seat = seat;
    line.older = older;
    line.newer = newer;
    const value = line.play(move)
      ? this.score(seat)
      : this.search(line.seat, line.older, line.newer, goal);
    line.held[seat] = held;
    loads[seat & 1] = load;
    this.tiles++;
    this.lowKey = lowKey;
    this.highKey = highKey;
    return value;
  }

  private score(out: number): number {
    const points = this.line.settle(out);
    return this.line.winner === 0 ? points : 0 - points;
  }
}
