// The solver for the packed form: MTD(f), which is alpha-beta search with a transposition table.
//
// Plain alpha-beta looks for the value of the position in one pass. MTD(f) makes several passes, and
// each asks only whether team 0 can make sure of some number of points, the goal. Such a yes-or-no
// question (a "null window") lets it skip far more moves. The answer comes as a bound on the value,
// which sets the next goal, until the lower and the upper bound meet. The transposition table keeps
// the bounds found for each position, so that a pass repeats little of the work of those before it.
//
// Values are team 0's points, negative if team 1 scores. Even seats maximize, and odd seats minimize.
import type { Hand } from "../match/hand.js";
import { countBits, lowestBit } from "../packed/bits.js";
import { NONE, ON_NEWER, ROW } from "../packed/constants.js";
import { coveredBy, Line, moveOf, slotOf } from "../packed/line.js";
import type { Budget, Found } from "./budget.js";
import { TranspositionTable } from "./transposition-table.js";

/** The most tiles that a position's key has room for. */
export const MOST_KEYED_TILES = 48;

// A position's key has a bit for each tile played since the search began: 30 in its low word, and 18
// in its high word. Above those come the seat in turn and the two faces, the smaller first.
const LOW_KEY_TILES = 30;
const SEAT_SHIFT = 18;
const SMALLER_FACE_SHIFT = 21;
const LARGER_FACE_SHIFT = 26;

// More than any hand can score, yet small enough for the table's 16 bits.
const UNBOUNDED = 30_000;
// Below this many tiles in hand, searching again is quicker than looking up.
const FEWEST_TO_STORE = 9;
// Room for one position's moves. It is a power of two above every move.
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
  private readonly table: TranspositionTable;
  /** For each depth, the moves being tried there, each as `promise * MOVES_A_PLY + move`. */
  private readonly ranked = new Int32Array((MOST_KEYED_TILES + 1) * MOVES_A_PLY);
  /** By seat, the bit of the key at which its slots start. */
  private readonly offsets: Int32Array;
  /** By team, the pips that it still holds. */
  private readonly teamPips = new Int32Array(2);
  /** 1 if winners score their own pips too, or else 0. */
  private readonly ownCounts: number;
  /** How many tiles are left in all hands. */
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
      const team = seat & 1;
      for (const head of tiles.flat()) this.teamPips[team] = (this.teamPips[team] ?? 0) + head;
    });
    line.seat = hand.seat;
    line.older = hand.faces[0]?.value ?? NONE;
    line.newer = hand.faces[1]?.value ?? NONE;
    this.table = new TranspositionTable(this.tiles);
  }

  /** MTD(f)'s loop of passes. Returns the value, and the index of a move that gets it. */
  solve(moves: readonly number[]): { value: number; index: number } {
    const { seat, older, newer } = this.line;
    const sign = seat & 1 ? -1 : 1;
    const order = [...moves.keys()];
    // Within this loop, values and goals are the mover's points.
    let [lower, upper] = [-UNBOUNDED, UNBOUNDED];
    let goal = 1;
    while (lower < upper) {
      // Team 1 makes sure of `goal` exactly when team 0 cannot make sure of `1 - goal`.
      const teamZeroGoal = sign > 0 ? goal : 1 - goal;
      let best = -UNBOUNDED;
      for (let place = 0; place < order.length && best < goal; place++) {
        const move = moves[order[place] ?? 0] ?? 0;
        best = Math.max(best, sign * this.tryMove(move, seat, older, newer, teamZeroGoal));
        // A move that reaches the goal is the best so far, and is tried first in the next pass.
        if (best >= goal) order.unshift(...order.splice(place, 1));
      }
      if (best >= goal) {
        lower = best;
        goal = best + 1;
      } else {
        upper = best;
        goal = best;
      }
    }
    // Adding 0 turns -0 into 0.
    return { value: sign * lower + 0, index: order[0] ?? 0 };
  }

  /** Returns a bound on the value: a lower one if it reaches the goal, or else an upper one. */
  private search(inTurn: number, older: number, newer: number, goal: number): number {
    const { line, teamPips } = this;
    // No team can score more than the pips still held, which may settle the question at once.
    const most = (teamPips[1] ?? 0) + this.ownCounts * (teamPips[0] ?? 0);
    if (most < goal) return most;
    const least = -(teamPips[0] ?? 0) - this.ownCounts * (teamPips[1] ?? 0);
    if (least >= goal) return least;

    // Seats with no move pass. If all do, the hand is blocked.
    let seat = inTurn;
    let moves = line.legalMoves(seat, older, newer);
    while (moves === 0) {
      seat = line.next[seat] ?? 0;
      if (seat === inTurn) return this.score(NONE);
      moves = line.legalMoves(seat, older, newer);
    }
    const isForced = (moves & (moves - 1)) === 0;
    return isForced
      ? this.tryMove(lowestBit(moves), seat, older, newer, goal)
      : this.branch(moves, seat, older, newer, goal);
  }

  /** As `search`, for a seat with a choice: asks the table, then tries moves until one suffices. */
  private branch(moves: number, seat: number, older: number, newer: number, goal: number): number {
    const { table, ranked, lowKey } = this;
    const highKey =
      this.highKey |
      (seat << SEAT_SHIFT) |
      (Math.min(older, newer) << SMALLER_FACE_SHIFT) |
      (Math.max(older, newer) << LARGER_FACE_SHIFT);
    const usesTable = this.tiles >= FEWEST_TO_STORE;
    const entry = table.entryFor(lowKey, highKey);
    // The key ignores which face is older, so a move is stored as if the smaller face were.
    const swapFaces = older > newer ? ON_NEWER : 0;
    let lower = -UNBOUNDED;
    let upper = UNBOUNDED;
    let bestMove = NONE;
    if (usesTable && table.holds(entry, lowKey, highKey)) {
      lower = table.lower(entry);
      upper = table.upper(entry);
      if (lower >= goal) return lower;
      if (upper < goal) return upper;
      bestMove = table.bestMove(entry) ^ swapFaces;
    }

    const first = this.tiles * MOVES_A_PLY;
    const end = this.rank(moves, first, seat, older, newer, bestMove);
    const isMaximizer = (seat & 1) === 0;
    let best = isMaximizer ? -UNBOUNDED : UNBOUNDED;
    for (let index = first; index < end; index++) {
      const move = (ranked[index] ?? 0) & (MOVES_A_PLY - 1);
      const value = this.tryMove(move, seat, older, newer, goal);
      if (isMaximizer ? value <= best : value >= best) continue;
      best = value;
      bestMove = move;
      const settlesQuestion = isMaximizer ? value >= goal : value < goal;
      if (settlesQuestion) break;
    }
    if (best >= goal) lower = best;
    else upper = best;
    if (usesTable) table.store(entry, lowKey, highKey, lower, upper, bestMove ^ swapFaces);
    return best;
  }

  /**
   * Writes the moves into `ranked` from `first` on, the most promising first, and returns where they
   * end. The order changes only the speed: the sooner a good move comes, the more are skipped.
   */
  private rank(
    moves: number,
    first: number,
    seat: number,
    older: number,
    newer: number,
    remembered: number,
  ): number {
    const { line, ranked } = this;
    const next = line.next[seat] ?? 0;
    const partner = line.next[next] ?? 0;
    const previous = line.next[partner] ?? 0;
    let end = first;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestBit(rest);
      const slot = slotOf(move);
      const covered = coveredBy(move, older, newer);
      const left = older + newer - covered;
      const opened = (line.pips[seat * ROW + slot] ?? 0) - covered;
      const answers =
        countBits(line.fitting(next, opened)) +
        (opened === left ? 0 : countBits(line.fitting(next, left)));
      const followUps = (line.fitting(seat, opened) | line.fitting(seat, left)) & ~(1 << slot);
      // The table's move comes first. Then come doubles, and moves that leave the rivals few tiles
      // that fit and the mover's team many.
      const promise =
        (move === remembered ? 1000 : 0) +
        (opened === covered ? 4 : 0) +
        (answers === 0 ? 2 : -4 * answers) +
        countBits(followUps) +
        countBits(line.fitting(partner, opened) | line.fitting(partner, left)) -
        countBits(line.fitting(previous, opened) | line.fitting(previous, left));
      // One step of an insertion sort.
      const item = promise * MOVES_A_PLY + move;
      let place = end++;
      for (; place > first && (ranked[place - 1] ?? 0) < item; place--) {
        ranked[place] = ranked[place - 1] ?? 0;
      }
      ranked[place] = item;
    }
    return end;
  }

  /** Makes a move, searches the position that it leads to, and takes it back. */
  private tryMove(move: number, seat: number, older: number, newer: number, goal: number): number {
    const { line, teamPips, lowKey, highKey } = this;
    if (--this.budget.left < 0) throw this.budget.exceeded();
    const slot = slotOf(move);
    const held = line.held[seat] ?? 0;
    const pipsBefore = teamPips[seat & 1] ?? 0;
    const bit = (this.offsets[seat] ?? 0) + slot;
    if (bit < LOW_KEY_TILES) this.lowKey = lowKey | (1 << bit);
    else this.highKey = highKey | (1 << (bit - LOW_KEY_TILES));
    this.tiles--;
    teamPips[seat & 1] = pipsBefore - (line.pips[seat * ROW + slot] ?? 0);
    line.seat = seat;
    line.older = older;
    line.newer = newer;
    const wentOut = line.play(move);
    const value = wentOut ? this.score(seat) : this.search(line.seat, line.older, line.newer, goal);
    line.held[seat] = held;
    teamPips[seat & 1] = pipsBefore;
    this.tiles++;
    this.lowKey = lowKey;
    this.highKey = highKey;
    return value;
  }

  /** The value of a hand that has ended: `out` is the seat that went out, or `NONE` for a block. */
  private score(out: number): number {
    const points = this.line.settle(out);
    return this.line.winner === 0 ? points : 0 - points;
  }
}
