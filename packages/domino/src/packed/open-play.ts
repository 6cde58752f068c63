import type { Random } from "@tartaria/core";
import type { Rules } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Face, firstAlike, MOST_FACES, updateFaces } from "../tiles/faces.js";
import { countBits, lowestBit } from "./bits.js";
import { NONE, ROW } from "./constants.js";
import type { Line } from "./line.js";

/** By the rules' `draw`: the most tiles that a player draws in a turn. */
const MOST_DRAWS: Readonly<Record<string, number>> = { never: 0, one: 1, "until-able": ROW };

/** By the rules' `table.spinners`: how many doubles become spinners. */
const MOST_SPINNERS: Readonly<Record<string, number>> = { none: 0, first: 1, all: Infinity };

/**
 * Plays hands at random where tiles are drawn, or the table is more than a line. The seats' tiles are
 * a {@link Line}'s bit masks, but the faces are the plain engine's, and its functions lay the tiles.
 */
export class OpenPlay {
  /** How many tiles the last hand laid. */
  laid = 0;
  private readonly rules: Rules;
  private readonly line: Line;
  private readonly mostDraws: number;
  private readonly mostSpinners: number;
  /** The kind of a double that is no spinner. It is set apart only where plays score. */
  private readonly doubleKind: Face["kind"];
  /** By seat, the slot for the next tile that it draws. */
  private readonly freeSlots: Int32Array;
  /** By face, the slots of the seat in turn that can go on it. */
  private readonly fitting = new Int32Array(MOST_FACES);
  private faces: Face[] = [];
  private spinners = 0;
  /** The place in the deck of the next tile to draw. */
  private top = 0;

  constructor({ rules, play }: Ruleset, line: Line) {
    this.rules = rules;
    this.line = line;
    this.mostDraws = MOST_DRAWS[rules.draw] ?? 0;
    this.mostSpinners = MOST_SPINNERS[rules.table.spinners] ?? 0;
    this.doubleKind = play ? "double" : "plain";
    this.freeSlots = new Int32Array(line.players);
  }

  /**
   * Plays a hand that has just been dealt, from the opening tile in a slot of the seat in turn.
   * Returns the seat that went out, or `NONE`.
   *
   * @param deck - As `Line.deal` took it. What was not dealt is the boneyard.
   * @param size - How many tiles each seat was dealt.
   */
  playAtRandom(deck: Int32Array, size: number, opening: number, random: Random): number {
    const { held, next, players } = this.line;
    this.faces = [];
    this.laid = 0;
    this.spinners = 0;
    this.top = players * size;
    this.freeSlots.fill(size);
    let { seat } = this.line;
    this.lay(seat, opening, null);
    // Once every seat in a row has neither played nor drawn, the hand is blocked.
    for (let idle = 0; held[seat] !== 0; ) {
      if (idle === players) return NONE;
      seat = next[seat] ?? 0;
      const { top } = this;
      const plays = this.findPlays(seat) || this.draw(seat, deck);
      if (plays > 0) this.layNth(seat, random.below(plays));
      idle = plays > 0 || this.top > top ? 0 : idle + 1;
    }
    return seat;
  }

  // Fills `fitting` for a seat, and returns how many plays that makes.
  private findPlays(seat: number): number {
    const { faces, fitting, line } = this;
    let plays = 0;
    let valuesSeen = 0;
    for (let index = 0; index < faces.length; index++) {
      const { value } = faces[index] as Face;
      let slots = line.fitting(seat, value);
      // Of faces that are alike, only the first counts. Only those of one value can be alike.
      const isRepeat = (valuesSeen >> value) & 1;
      if (isRepeat && firstAlike(faces, index, this.rules) !== index) slots = 0;
      valuesSeen |= 1 << value;
      fitting[index] = slots;
      plays += countBits(slots);
    }
    return plays;
  }

  // Draws for a seat that cannot play, and returns how many plays it then has.
  private draw(seat: number, deck: Int32Array): number {
    const { freeSlots } = this;
    const end = Math.min(this.top + this.mostDraws, deck.length - (this.rules.reserve ?? 0));
    let plays = 0;
    while (plays === 0 && this.top < end) {
      const tile = deck[this.top++] ?? 0;
      const slot = freeSlots[seat] ?? 0;
      freeSlots[seat] = slot + 1;
      this.line.give(seat, slot, tile & 31, (tile >> 5) & 31);
      plays = this.findPlays(seat);
    }
    return plays;
  }

  // Makes the play at this place in the plain engine's list, which goes face by face.
  private layNth(seat: number, place: number): void {
    for (let index = 0, skips = place; ; index++) {
      let slots = this.fitting[index] ?? 0;
      for (; slots !== 0 && skips > 0; skips--) slots &= slots - 1;
      if (slots === 0) continue;
      this.lay(seat, lowestBit(slots), index);
      return;
    }
  }

  private lay(seat: number, slot: number, index: number | null): void {
    const { held, lows, pips } = this.line;
    const low = lows[seat * ROW + slot] ?? 0;
    const high = (pips[seat * ROW + slot] ?? 0) - low;
    const head = index === null ? low : (this.faces[index] as Face).value;
    const kind = low === high ? this.kindOfNextDouble() : "plain";
    const laying = { tile: [low, high], head, index, kind, place: this.laid };
    updateFaces(this.faces, laying, this.rules);
    this.laid++;
    held[seat] = (held[seat] ?? 0) ^ (1 << slot);
  }

  private kindOfNextDouble(): Face["kind"] {
    if (this.spinners === this.mostSpinners) return this.doubleKind;
    this.spinners++;
    return "spinner";
  }
}
