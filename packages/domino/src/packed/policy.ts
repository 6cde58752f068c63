// The policy is `expert`'s model of how everyone plays. It rates a move by adding up weights for its
// features (features.ts), which depend only on the mover's tiles and on what the table has shown.
// `expert` uses it to play its guesses out, and to judge how well a guess explains the moves so far.
import type { Ruleset } from "../rules/ruleset.js";
import { countBits, lowestBit } from "./bits.js";
import { MOST_SEATS, NONE, ON_NEWER, ROW } from "./constants.js";
import {
  ACROSS,
  BLOCK,
  BOTH_ENDS,
  BY_DOUBLE,
  BY_LACKS,
  BY_OWN,
  BY_RACE,
  BY_SHOWN,
  COVERED,
  COVERS,
  DOUBLE,
  FOLLOW_UPS,
  LEAVES,
  LEFT,
  MOST_HELD,
  MOST_OWN,
  MOST_REPLIES,
  MOST_UNSEEN,
  NEXT,
  OPENED,
  PER_SUIT,
  PIP,
  PREVIOUS,
  RELATIONS,
  REPLIES,
  SELF,
  UNSEEN,
} from "./features.js";
import { coveredBy, type Line, slotOf } from "./line.js";

// What the table has shown of a suit is one number, its marks. Bits 0–7 are the seats that passed on
// it, bits 8–15 are the seats that opened it, bit 16 says that its double is laid, and the bits from
// 17 count its unplayed tiles.
const SHOWN = 8;
const DOUBLE_LAID = 16;
const UNPLAYED = 17;
// Who is across at a table of two or three. Shifting marks by this leaves 0.
const NO_SEAT = 31;

/** A {@link Line} played by weighted rules of thumb. */
export class Policy {
  readonly line: Line;
  /** The moves that `list` found, and their ratings. A rating is the logarithm of a move's odds. */
  readonly moves = new Int32Array(2 * ROW);
  readonly ratings = new Float64Array(2 * ROW);
  private readonly weights: ArrayLike<number>;
  private readonly marks: Int32Array;
  /** The marks of an empty table. */
  private readonly fresh: Int32Array;
  /** The seats that laid the two ends. */
  private olderBy = 0;
  private newerBy = 0;
  private readonly previous = new Int32Array(MOST_SEATS);
  private readonly across = new Int32Array(MOST_SEATS);
  /** By seat and another seat, what the second is to the first. Any further seat counts as the previous. */
  private readonly relations = new Int32Array(MOST_SEATS * MOST_SEATS).fill(PREVIOUS);
  /** By seat, the slots that hold doubles. */
  private readonly doubles = new Int32Array(MOST_SEATS);
  /** While moves are rated: who would go out first if nobody passed, as the mover sees them. */
  private ahead = SELF;

  constructor(line: Line, ruleset: Ruleset, weights: ArrayLike<number>) {
    this.line = line;
    this.weights = weights;
    this.fresh = new Int32Array(ruleset.rules.set.highest + 1).map(
      (_, value) => ruleset.tiles.filter((tile) => tile.includes(value)).length << UNPLAYED,
    );
    this.marks = this.fresh.slice();
    const { players, teams } = line;
    for (let seat = 0; seat < players; seat++) {
      const next = line.next[seat] ?? 0;
      const facing = players > 3 ? (line.next[next] ?? 0) : NO_SEAT;
      const across = teams < players ? (seat + teams) % players : facing;
      this.previous[next] = seat;
      this.across[seat] = across;
      if (across !== NO_SEAT) this.relations[seat * MOST_SEATS + across] = ACROSS;
      this.relations[seat * MOST_SEATS + next] = NEXT;
      this.relations[seat * MOST_SEATS + seat] = SELF;
    }
  }

  /** Starts on an empty table, with the tiles that the line has just been given. */
  restart(leader: number): void {
    const { line } = this;
    this.marks.set(this.fresh);
    line.older = NONE;
    line.newer = NONE;
    line.seat = leader;
    for (let seat = 0; seat < line.players; seat++) this.noteDoubles(seat);
  }

  /** Finds the doubles among the tiles that a seat has just been given. */
  noteDoubles(seat: number): void {
    const { line } = this;
    let doubles = 0;
    for (let slots = line.held[seat] ?? 0; slots !== 0; slots &= slots - 1) {
      const place = seat * ROW + lowestBit(slots);
      if (line.pips[place] === 2 * (line.lows[place] ?? 0)) doubles |= slots & -slots;
    }
    this.doubles[seat] = doubles;
  }

  /** Copies all that the table has shown into an array of {@link ROW} numbers, for `recall`. */
  remember(memory: Int32Array): void {
    for (let value = 0; value < this.marks.length; value++) memory[value] = this.marks[value] ?? 0;
    memory[ROW - 2] = this.olderBy;
    memory[ROW - 1] = this.newerBy;
  }

  /** Goes back to what `remember` copied. */
  recall(memory: Int32Array): void {
    for (let value = 0; value < this.marks.length; value++) this.marks[value] = memory[value] ?? 0;
    this.olderBy = memory[ROW - 2] ?? 0;
    this.newerBy = memory[ROW - 1] ?? 0;
  }

  /**
   * Lists and rates the moves of the seat in turn, and returns how many. A forced move is not rated.
   *
   * @param byPips - Rate each move by its tile's pips alone.
   */
  list(byPips = false): number {
    const { line } = this;
    const { seat, older, newer } = line;
    if (older === NONE) return this.listOpenings(byPips);
    const moves = line.legalMoves(seat, older, newer);
    if (moves === 0) return 0;
    const isForced = (moves & (moves - 1)) === 0;
    if (!isForced) return this.append(0, moves, older, newer, byPips);
    this.moves[0] = lowestBit(moves);
    return 1;
  }

  /** Makes a move, and notes what it shows. Returns whether the seat went out. */
  play(move: number): boolean {
    const { line, marks } = this;
    const { seat } = line;
    const place = seat * ROW + slotOf(move);
    const low = line.lows[place] ?? 0;
    const high = (line.pips[place] ?? 0) - low;
    const opening = line.older === NONE;
    const out = line.play(move);
    marks[low] = (marks[low] ?? 0) - (1 << UNPLAYED);
    if (high === low) this.mark(low, DOUBLE_LAID);
    else marks[high] = (marks[high] ?? 0) - (1 << UNPLAYED);
    if (opening) this.mark(low, SHOWN + seat);
    if (opening || high !== low) this.mark(line.newer, SHOWN + seat);
    if (opening) this.olderBy = seat;
    else if (move < ON_NEWER) this.olderBy = this.newerBy;
    this.newerBy = seat;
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
    return this.line.pips[this.line.seat * ROW + slotOf(move)] ?? 0;
  }

  /** The best-rated move of the seat in turn, or `NONE` if it must pass. */
  choose(byPips: boolean): number {
    const { ratings } = this;
    const count = this.list(byPips);
    let best = 0;
    for (let index = 1; index < count; index++) {
      if ((ratings[index] ?? 0) > (ratings[best] ?? 0)) best = index;
    }
    return count === 0 ? NONE : (this.moves[best] ?? 0);
  }

  /** The part of a rating that all moves on one face share, with the other left open. */
  protected rateEnds(covered: number, left: number): number {
    const { line, relations } = this;
    const isOlder = covered === line.older;
    const row = line.seat * MOST_SEATS;
    const coveredOf = relations[row + (isOlder ? this.olderBy : this.newerBy)] ?? 0;
    const leftOf = relations[row + (isOlder ? this.newerBy : this.olderBy)] ?? 0;
    const rating = this.rateSuit(COVERED, covered) + this.rateSuit(LEFT, left);
    if (line.older === NONE) return rating;
    const race = this.ahead * RELATIONS;
    return (
      rating + this.weigh(COVERS + race + coveredOf, 1) + this.weigh(LEAVES + race + leftOf, 1)
    );
  }

  /** The rest of the rating of laying a slot's tile there. */
  protected rateTile(slot: number, covered: number, left: number): number {
    const { line, marks } = this;
    const { seat } = line;
    const pips = line.pips[seat * ROW + slot] ?? 0;
    const opened = pips - covered;
    const onOpened = line.fitting(seat, opened);
    const onLeft = line.fitting(seat, left);
    const followUps = countBits((onOpened | onLeft) & ~(1 << slot));
    const openedMarks = marks[opened] ?? 0;
    const leftMarks = marks[left] ?? 0;
    const unseenOpened = (openedMarks >> UNPLAYED) - countBits(onOpened);
    const unseenLeft = opened === left ? 0 : (leftMarks >> UNPLAYED) - countBits(onLeft);
    const held = Math.min(MOST_HELD, countBits(line.held[seat] ?? 0));
    let rating =
      this.rateSuit(OPENED, opened) +
      this.weigh(PIP + held, pips / 6) +
      this.weigh(FOLLOW_UPS + held * (MOST_OWN + 1) + Math.min(MOST_OWN, followUps), 1);
    const openedLacks = this.around(openedMarks);
    const leftLacks = this.around(leftMarks);
    for (let other = 0; other < 3; other++) {
      // A seat has none of a suit that it has passed on. `bit - 1` is all ones if the bit is 0.
      const replies =
        (unseenOpened & (((openedLacks >> other) & 1) - 1)) +
        (unseenLeft & (((leftLacks >> other) & 1) - 1));
      const table = REPLIES + (3 * this.ahead + other) * (MOST_REPLIES + 1);
      rating += this.weigh(table + Math.min(MOST_REPLIES, replies), 1);
    }
    if (opened === covered || opened === left) {
      const table = opened === covered ? DOUBLE : BOTH_ENDS;
      rating += this.weigh(table + Math.min(MOST_UNSEEN, unseenOpened), 1);
    }
    const fitting = unseenOpened + unseenLeft + followUps;
    return fitting > 1 ? rating : rating + this.rateBlock(slot, fitting);
  }

  /** One term of a rating. The tuner overrides this to learn which features a move has. */
  protected weigh(feature: number, amount: number): number {
    return amount * (this.weights[feature] ?? 0);
  }

  private mark(value: number, bit: number): void {
    this.marks[value] = (this.marks[value] ?? 0) | (1 << bit);
  }

  // An opening is rated as if both faces showed the tile's lower head.
  private listOpenings(byPips: boolean): number {
    const { line } = this;
    let count = 0;
    for (let slots = line.held[line.seat] ?? 0; slots !== 0; slots &= slots - 1) {
      const low = line.lows[line.seat * ROW + lowestBit(slots)] ?? 0;
      count = this.append(count, slots & -slots, low, low, byPips);
    }
    return count;
  }

  // Rates a mask of moves, and lists them from the index `from` on. Returns the list's new length.
  private append(
    from: number,
    moves: number,
    older: number,
    newer: number,
    byPips: boolean,
  ): number {
    let count = from;
    let rated = NONE;
    let ends = 0;
    if (!byPips) this.ahead = this.findAhead();
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const move = lowestBit(rest);
      const covered = coveredBy(move, older, newer);
      const left = older + newer - covered;
      if (!byPips && covered !== rated) ends = this.rateEnds(covered, left);
      rated = covered;
      this.moves[count] = move;
      this.ratings[count++] = byPips
        ? this.pipsOf(move)
        : ends + this.rateTile(slotOf(move), covered, left);
    }
    return count;
  }

  private findAhead(): number {
    const { held, next, seat } = this.line;
    let first = seat;
    let fewest = countBits(held[seat] ?? 0);
    for (let other = next[seat] ?? 0; other !== seat; other = next[other] ?? 0) {
      const count = countBits(held[other] ?? 0);
      if (count < fewest) first = other;
      fewest = Math.min(fewest, count);
    }
    return this.relations[seat * MOST_SEATS + first] ?? 0;
  }

  // Picks out a suit's marks for the next seat, the one across and the previous one. 0x101 takes a
  // seat's two bits at once, so that passes end up in bits 0–2, and openings in bits 8–10.
  private around(marks: number): number {
    const { seat, next } = this.line;
    return (
      ((marks >> (next[seat] ?? 0)) & 0x101) |
      (((marks >> (this.across[seat] ?? 0)) & 0x101) << 1) |
      (((marks >> (this.previous[seat] ?? 0)) & 0x101) << 2)
    );
  }

  private rateSuit(role: number, value: number): number {
    const { line } = this;
    const { seat } = line;
    const slots = line.fitting(seat, value);
    const own = countBits(slots);
    const marks = this.marks[value] ?? 0;
    const around = this.around(marks);
    const shown = around >> SHOWN;
    const double =
      Math.min(1, slots & (this.doubles[seat] ?? 0)) + 2 * ((marks >> DOUBLE_LAID) & 1);
    const table = role * PER_SUIT;
    const column = table + Math.min(MOST_UNSEEN, (marks >> UNPLAYED) - own);
    return (
      this.weigh(column + BY_OWN + UNSEEN * Math.min(MOST_OWN, own), 1) +
      this.weigh(column + BY_DOUBLE + UNSEEN * double, 1) +
      this.weigh(column + BY_LACKS + UNSEEN * (around & 7), 1) +
      this.weigh(column + BY_SHOWN + UNSEEN * shown, 1) +
      this.weigh(table + BY_RACE + RELATIONS * shown + this.ahead, 1)
    );
  }

  // A block, or the threat of one, is rated by itself, by the pips that the mover is left with, and by
  // how many more tiles its two neighbours hold than the seat across.
  private rateBlock(slot: number, fitting: number): number {
    const { held, pips, next, seat } = this.line;
    let kept = 0;
    for (let slots = (held[seat] ?? 0) ^ (1 << slot); slots !== 0; slots &= slots - 1) {
      kept += pips[seat * ROW + lowestBit(slots)] ?? 0;
    }
    const across = this.across[seat] ?? 0;
    const surplus =
      countBits(held[next[seat] ?? 0] ?? 0) +
      countBits(held[this.previous[seat] ?? 0] ?? 0) -
      (across === NO_SEAT ? 0 : countBits(held[across] ?? 0));
    const table = BLOCK + 3 * fitting;
    return this.weigh(table, 1) + this.weigh(table + 1, kept / 10) + this.weigh(table + 2, surplus);
  }
}
