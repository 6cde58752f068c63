// How `expert` supposes that everyone plays: by their own tiles and what the table has shown. It
// serves both to play guesses out, and to judge how well a guess explains the moves so far.
import type { Ruleset } from "../ruleset.js";
import { NONE, ON_NEWER, ROW } from "./layout.js";
import { countBits, type Line, lowestBit } from "./line.js";

// A move is rated by three suits: the one that it covers, the one it leaves, and the one it opens.
const COVERED = 0;
const LEFT = 1;
const OPENED = 2;
// For each suit, a weight from each of these tables.
const BY_COUNTS = 0; // 4 counts of its tiles held, by 5 of those unseen
const BY_LACKS = 20; // who has passed on it: the next player, the partner, the previous player
const BY_SHOWN = 28; // which of them has opened it
const BY_DOUBLE = 36; // whether its double is held
const PER_SUIT = 38;
// Then the move's own.
const DOUBLE = 3 * PER_SUIT; // by 5 counts unseen
const BOTH_ENDS = DOUBLE + 5; // the same
const NEXT_PASSES = BOTH_ENDS + 5;
const PARTNER_PASSES = NEXT_PASSES + 1;
const PIP = PARTNER_PASSES + 1;

/** How many weights a policy has. */
export const FEATURES = PIP + 1;

// A suit's marks: a bit for each seat that lacks it, a bit for each that showed it, and a count.
const SHOWN = 8;
const UNPLAYED = 16;
const NO_SEAT = 31;

/** A {@link Line} played by weighted rules of thumb. */
export class Policy {
  readonly line: Line;
  /** What `list` found: each move, and its rating: a log of odds, in the weights' unit. */
  readonly moves = new Int32Array(2 * ROW);
  readonly ratings = new Float64Array(2 * ROW);
  private readonly weights: ArrayLike<number>;
  private readonly marks: Int32Array;
  private readonly fresh: Int32Array;
  private readonly previous = new Int32Array(8);
  private readonly partners = new Int32Array(8);
  private readonly doubles = new Int32Array(8);
  private byPips = false;

  constructor(line: Line, ruleset: Ruleset, weights: ArrayLike<number>) {
    this.line = line;
    this.weights = weights;
    this.fresh = new Int32Array(ruleset.rules.set.highest + 1).map(
      (_, value) => ruleset.tiles.filter((tile) => tile.includes(value)).length << UNPLAYED,
    );
    this.marks = this.fresh.slice();
    for (let seat = 0; seat < line.players; seat++) {
      this.previous[line.next[seat] ?? 0] = seat;
      this.partners[seat] =
        line.teams < line.players ? (seat + line.teams) % line.players : NO_SEAT;
    }
  }

  /** Starts on an empty table, with the tiles that the line has just been given. */
  restart(leader: number): void {
    const { line } = this;
    this.recall(this.fresh);
    line.older = NONE;
    line.newer = NONE;
    line.seat = leader;
    for (let seat = 0; seat < line.players; seat++) {
      let doubles = 0;
      for (let slots = line.held[seat] ?? 0; slots !== 0; slots &= slots - 1) {
        const place = seat * ROW + lowestBit(slots);
        if (line.pips[place] === 2 * (line.lows[place] ?? 0)) doubles |= slots & -slots;
      }
      this.doubles[seat] = doubles;
    }
  }

  /** Copies all that the table has shown, to be given to `recall`. */
  remember(memory: Int32Array): void {
    for (let value = 0; value < this.marks.length; value++) memory[value] = this.marks[value] ?? 0;
  }

  /** Goes back to what `remember` copied. */
  recall(memory: Int32Array): void {
    for (let value = 0; value < this.marks.length; value++) this.marks[value] = memory[value] ?? 0;
  }

  /** Lists the moves of the seat in turn, and returns how many. A lone one is left unrated. */
  list(byPips = false): number {
    this.byPips = byPips;
    const { line } = this;
    const { seat, older, newer } = line;
    if (older === NONE) return this.listOpenings();
    const onOlder = line.fitting(seat, older);
    const onNewer = older === newer ? 0 : line.fitting(seat, newer);
    if ((onOlder | onNewer) === 0) return 0;
    const slots = onOlder | onNewer;
    if ((slots & (slots - 1)) === 0 && (onOlder & onNewer) === 0) {
      this.moves[0] = lowestBit(slots) + (onOlder === 0 ? ON_NEWER : 0);
      return 1;
    }
    const count = onOlder === 0 ? 0 : this.listSide(0, onOlder, 0, older, newer);
    return onNewer === 0 ? count : this.listSide(count, onNewer, ON_NEWER, newer, older);
  }

  /** Makes a move, and notes what it shows. Returns whether the seat went out. */
  play(move: number): boolean {
    const { line, marks } = this;
    const { seat } = line;
    const place = seat * ROW + (move & (ON_NEWER - 1));
    const low = line.lows[place] ?? 0;
    const high = (line.pips[place] ?? 0) - low;
    const opening = line.older === NONE;
    const out = line.play(move);
    marks[low] = (marks[low] ?? 0) - (1 << UNPLAYED);
    if (high !== low) marks[high] = (marks[high] ?? 0) - (1 << UNPLAYED);
    if (opening) this.mark(low, SHOWN + seat);
    if (opening || high !== low) this.mark(line.newer, SHOWN + seat);
    return out;
  }

  /** Passes for the seat in turn. */
  pass(): void {
    const { line } = this;
    this.mark(line.older, line.seat);
    this.mark(line.newer, line.seat);
    line.seat = line.next[line.seat] ?? 0;
  }

  /** The pips of a move's tile, for the seat in turn. */
  pipsOf(move: number): number {
    return this.line.pips[this.line.seat * ROW + (move & (ON_NEWER - 1))] ?? 0;
  }

  /**
   * Plays on with the best-rated moves. Returns the seat that went out, if one did.
   *
   * @param shedders - A bit for each seat that lays its heaviest tile instead.
   */
  playOut(shedders: number): number {
    const { line, ratings } = this;
    for (let passes = 0; passes < line.players; ) {
      const { seat } = line;
      const count = this.list(((shedders >> seat) & 1) === 1);
      if (count === 0) {
        this.pass();
        passes++;
        continue;
      }
      passes = 0;
      let best = 0;
      for (let index = 1; index < count; index++) {
        if ((ratings[index] ?? 0) > (ratings[best] ?? 0)) best = index;
      }
      if (this.play(this.moves[best] ?? 0)) return seat;
    }
    return NONE;
  }

  /** The rating of laying a slot's tile on one face, with the other left open. */
  protected rate(slot: number, covered: number, left: number): number {
    const { line, marks } = this;
    const { seat } = line;
    const pips = line.pips[seat * ROW + slot] ?? 0;
    const opened = pips - covered;
    const lacks = (marks[opened] ?? 0) & (marks[left] ?? 0);
    const rating =
      this.rateSuit(COVERED, covered) +
      this.rateSuit(LEFT, left) +
      this.rateSuit(OPENED, opened) +
      this.weigh(PIP, pips / 6) +
      this.weigh(NEXT_PASSES, (lacks >> (line.next[seat] ?? 0)) & 1) +
      this.weigh(PARTNER_PASSES, (lacks >> (this.partners[seat] ?? 0)) & 1);
    if (opened !== covered && opened !== left) return rating;
    const unseen = this.unseen(opened, countBits(line.fitting(seat, opened)));
    return rating + this.weigh((opened === covered ? DOUBLE : BOTH_ENDS) + unseen, 1);
  }

  /** One term of a rating. The tuner listens here. */
  protected weigh(feature: number, amount: number): number {
    return amount * (this.weights[feature] ?? 0);
  }

  private mark(value: number, bit: number): void {
    this.marks[value] = (this.marks[value] ?? 0) | (1 << bit);
  }

  private listOpenings(): number {
    const { line } = this;
    let count = 0;
    for (let slots = line.held[line.seat] ?? 0; slots !== 0; slots &= slots - 1) {
      const low = line.lows[line.seat * ROW + lowestBit(slots)] ?? 0;
      count = this.listSide(count, slots & -slots, 0, low, low);
    }
    return count;
  }

  private listSide(
    from: number,
    fits: number,
    side: number,
    covered: number,
    left: number,
  ): number {
    let count = from;
    for (let slots = fits; slots !== 0; slots &= slots - 1) {
      this.moves[count] = lowestBit(slots) + side;
      this.ratings[count++] = this.byPips
        ? this.pipsOf(lowestBit(slots))
        : this.rate(lowestBit(slots), covered, left);
    }
    return count;
  }

  private unseen(value: number, own: number): number {
    return Math.min(4, ((this.marks[value] ?? 0) >> UNPLAYED) - own);
  }

  private rateSuit(role: number, value: number): number {
    const { line } = this;
    const { seat } = line;
    const slots = line.fitting(seat, value);
    const own = countBits(slots);
    const marks = this.marks[value] ?? 0;
    // The two kinds of mark are gathered at once, each into three bits of its own byte.
    const around =
      ((marks >> (line.next[seat] ?? 0)) & 0x101) |
      (((marks >> (this.partners[seat] ?? 0)) & 0x101) << 1) |
      (((marks >> (this.previous[seat] ?? 0)) & 0x101) << 2);
    const table = role * PER_SUIT;
    return (
      this.weigh(table + BY_COUNTS + 5 * Math.min(3, own) + this.unseen(value, own), 1) +
      this.weigh(table + BY_LACKS + (around & 7), 1) +
      this.weigh(table + BY_SHOWN + (around >> SHOWN), 1) +
      this.weigh(table + BY_DOUBLE + Math.min(1, slots & (this.doubles[seat] ?? 0)), 1)
    );
  }
}
