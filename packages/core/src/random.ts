import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { expected } from "./causes.js";
import { TartariaError } from "./errors.js";

/** Any string or integer. `7` and `"7"` are the same seed. */
export type Seed = string | number;

const TWO_TO_32 = 2 ** 32;
const WARM_UP = 12;
const DIGIT_ZERO = 0x30;
// No code unit has this value, so ("ab", "c") and ("a", "bc") differ.
const END_OF_TEXT = 0x10000;
/** The form of a table server's seeds: 130 random bits in 26 digits and letters, then a mark. */
const SECRET_SEED = /^[\da-z]{26}_secret/;
const WORDS_IN_A_HASH = 8;

/** A seed as setups store it. Throws `invalid-seed` for anything but a string or an integer. */
export function parseSeed(seed: unknown): string {
  if (typeof seed === "string" || Number.isSafeInteger(seed)) return String(seed);
  const allowed = { en: "a text or a whole number", es: "un texto o un número entero" };
  throw new TartariaError(
    "invalid-seed",
    { en: "The seed is not valid.", es: "La semilla no es válida." },
    [{ path: "seed", ...expected(allowed, seed) }],
  );
}

/** The seed of one game of a long run, as in `7/12`. With it, that game can be played alone. */
export function gameSeed(seed: Seed, game: number): string {
  return `${parseSeed(seed)}/${game}`;
}

/**
 * A seeded stream of random numbers, the same in every runtime. Replays depend on every bit of it,
 * so it never changes. The generator is Doty-Humphrey's sfc32, which is quick but keeps no secrets.
 *
 * A seed that starts with 26 digits or small letters and then `_secret`, as a table server's does,
 * gets SHA-256 in counter mode instead. What such a stream has given says nothing of what it will
 * give, or of the seed's other streams.
 */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;
  /** The purpose and the seed, if that is a secret one; and the hash that is being drawn from. */
  private key: string | null = null;
  private block: DataView | null = null;

  /**
   * Starts a stream.
   *
   * @param seed - Decides all that follows.
   * @param purpose - Names one of the seed's independent streams, so that drawing more for one
   * purpose never shifts another.
   */
  constructor(seed: Seed, purpose = "") {
    const text = parseSeed(seed);
    if (SECRET_SEED.test(text)) this.key = JSON.stringify([purpose, text]);
    else {
      this.begin(purpose, text);
      this.stir(END_OF_TEXT, 2 + WARM_UP);
    }
  }

  /**
   * The streams of a run's games, cheaply. For game 12 the result gives what
   * `new Random(gameSeed(seed, 12), purpose)` would, in one object that it starts again each time.
   */
  static series(seed: Seed, purpose: string): (game: number) => Random {
    if (SECRET_SEED.test(parseSeed(seed)))
      return (game) => new Random(gameSeed(seed, game), purpose);
    const [prefix, stem, stream] = [new Random(""), new Random(""), new Random("")];
    prefix.begin(purpose, gameSeed(seed, 0).slice(0, -1));
    let knownTens = -1;
    return (game) => {
      const tens = Math.floor(game / 10);
      if (tens !== knownTens) {
        stem.copy(prefix).absorb(tens === 0 ? "" : String(tens));
        knownTens = tens;
      }
      stream.copy(stem).stir(DIGIT_ZERO + (game - 10 * tens), 2);
      stream.stir(END_OF_TEXT, 2 + WARM_UP);
      return stream;
    };
  }

  /** A whole number from 0 up to, but not including, `bound` (1 to 2³²). Each is equally likely. */
  below(bound: number): number {
    // Lemire's method: the high half of a 64-bit product, redrawn when the low half would bias it.
    const draw = this.next();
    return isEasy(draw, bound) ? scale(draw, bound) : this.belowAny(bound, draw);
  }

  /** What {@link below} would give for each of some bounds in turn, written from a place on. */
  belowEach(bounds: Int32Array, results: Int32Array, from: number): void {
    let { a, b, c, counter } = this;
    let index = 0;
    const inlined = this.key === null ? bounds.length : 0;
    for (; index < inlined; index++) {
      const bound = bounds[index] ?? 0;
      const draw = (((a + b) | 0) + counter) | 0;
      if (!isEasy(draw, bound)) break;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + draw) | 0;
      results[from + index] = scale(draw, bound);
    }
    this.restore(a, b, c, counter);
    for (; index < bounds.length; index++) results[from + index] = this.below(bounds[index] ?? 0);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** One item of a list that is not empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Shuffles a list in place, and returns it. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last] as Item;
      items[last] = items[other] as Item;
      items[other] = item;
    }
    return items;
  }

  /** A stream that will give the same numbers as this one from here on. */
  clone(): Random {
    return Object.assign(new Random(""), this);
  }

  private belowAny(bound: number, first: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= TWO_TO_32)) {
      throw new RangeError(`The bound must be a whole number from 1 to 2^32, not ${bound}`);
    }
    for (let draw = first >>> 0; ; draw = this.next() >>> 0) {
      const low = Math.imul(draw, bound) >>> 0;
      if (low >= bound || low >= TWO_TO_32 % bound) {
        return Math.floor((draw * bound - low) / TWO_TO_32 + 0.5);
      }
    }
  }

  private next(): number {
    if (this.key !== null) return this.nextSecret();
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  private nextSecret(): number {
    const word = this.counter % WORDS_IN_A_HASH;
    if (word === 0 || !this.block) {
      this.block = new DataView(sha256(utf8ToBytes(`${this.counter} ${this.key}`)).buffer);
    }
    this.counter++;
    return this.block.getInt32(4 * word);
  }

  private copy(other: Random): this {
    this.restore(other.a, other.b, other.c, other.counter);
    return this;
  }

  private restore(a: number, b: number, c: number, counter: number): void {
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = counter;
  }

  private begin(purpose: string, seed: string): void {
    this.restore(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);
    this.absorb(purpose);
    this.stir(END_OF_TEXT, 2);
    this.absorb(seed);
  }

  private absorb(text: string): void {
    for (let index = 0; index < text.length; index++) this.stir(text.charCodeAt(index), 2);
  }

  // The steps are those of `next`, on local variables: seeding is much of a simulated game's time.
  private stir(unit: number, steps: number): void {
    let { b, c, counter } = this;
    let a = this.a ^ Math.imul(unit + 1, 0x9e3779b1);
    for (let step = 0; step < steps; step++) {
      const result = (((a + b) | 0) + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + result) | 0;
    }
    this.restore(a, b, c, counter);
  }
}

/** A stream for each seat of a game, made when it is first asked for. */
export function streamsBySeat(seed: Seed, game: string): (seat: number) => Random {
  const streams: Random[] = [];
  return (seat) => {
    streams[seat] ??= new Random(seed, `${game} seat ${seat}`);
    return streams[seat];
  };
}

// Nearly every draw has a small bound and no bias, and so needs only 32-bit arithmetic.
function isEasy(draw: number, bound: number): boolean {
  return (bound & 0x7fff) === bound && Math.imul(draw, bound) >>> 15 !== 0;
}

function scale(draw: number, bound: number): number {
  return (Math.imul(draw >>> 16, bound) + (Math.imul(draw & 0xffff, bound) >>> 16)) >>> 16;
}
