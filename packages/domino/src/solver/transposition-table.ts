// An entry is four 32-bit words.
const ENTRY = 4;
const LOW_KEY = 0;
// Stored with its bits flipped, so that an empty entry, all zeros, matches no position.
const HIGH_KEY = 1;
// The lower bound in the high 16 bits, and the upper bound in the low 16.
const BOUNDS = 2;
const BEST_MOVE = 3;

/**
 * What a search has learned about positions, which it often reaches again by another order of moves.
 * A position has a key of two words, and one place in the table, where it replaces any other.
 */
export class TranspositionTable {
  private readonly words: Int32Array;

  /** @param tiles - The tiles in all hands. More get a larger table, of up to 16 MB. */
  constructor(tiles: number) {
    this.words = new Int32Array(ENTRY << Math.min(20, 2 + (tiles >> 1)));
  }

  /** Where a position's entry goes, by a multiplicative hash of its key. */
  entryFor(lowKey: number, highKey: number): number {
    const hash = Math.imul(lowKey ^ Math.imul(highKey, 0x2c1b3c6d), 0x9e3779b1);
    return ((hash >>> 11) * ENTRY) & (this.words.length - 1);
  }

  /** Whether an entry is about this position. */
  holds(entry: number, lowKey: number, highKey: number): boolean {
    return this.words[entry + LOW_KEY] === lowKey && this.words[entry + HIGH_KEY] === ~highKey;
  }

  /** The least that the position's value can be. */
  lower(entry: number): number {
    return (this.words[entry + BOUNDS] ?? 0) >> 16;
  }

  /** The most that the position's value can be. */
  upper(entry: number): number {
    return ((this.words[entry + BOUNDS] ?? 0) << 16) >> 16;
  }

  /** The move that did best when the position was last searched. */
  bestMove(entry: number): number {
    return this.words[entry + BEST_MOVE] ?? 0;
  }

  /** Writes an entry. */
  store(
    entry: number,
    lowKey: number,
    highKey: number,
    lower: number,
    upper: number,
    bestMove: number,
  ): void {
    const { words } = this;
    words[entry + LOW_KEY] = lowKey;
    words[entry + HIGH_KEY] = ~highKey;
    words[entry + BOUNDS] = (lower << 16) | (upper & 0xffff);
    words[entry + BEST_MOVE] = bestMove;
  }
}
