import { at } from "./data.js";
import { expected, TartariaError } from "./errors.js";

/** Any string or integer. `7` and `"7"` are the same seed. */
export type Seed = string | number;

const TWO_TO_32 = 2 ** 32;

/** A seed as setups store it. Throws `invalid-seed` for anything but a string or an integer. */
export function parseSeed(seed: unknown): string {
  if (typeof seed === "string" || Number.isSafeInteger(seed)) return String(seed);
  const allowed = { en: "a text or a whole number", es: "un texto o un número entero" };
  throw new TartariaError(
    "invalid-seed",
    { en: "The seed is not valid.", es: "La semilla no es válida." },
    [{ path: "seed", message: expected(allowed, seed) }],
  );
}

/**
 * A seeded stream of random numbers, the same in every runtime. Replays depend on every bit of it,
 * so it never changes. The generator is Doty-Humphrey's sfc32; it is not for secrets.
 */
export class Random {
  private a = 0x243f6a88;
  private b = 0x13198a2e;
  private c = 0x299f31d0;
  private counter = 1;

  /**
   * Starts a stream.
   *
   * @param seed - Decides all that follows.
   * @param purpose - Names one of the seed's independent streams, so that drawing more for one
   * purpose never shifts another.
   */
  constructor(seed: Seed, purpose = "") {
    this.absorb(purpose);
    this.absorb(parseSeed(seed));
    for (let round = 0; round < 12; round++) this.next();
  }

  /** A whole number from 0 up to, but not including, `bound` (1 to 2³²). Each is equally likely. */
  below(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= TWO_TO_32)) {
      throw new RangeError(`The bound must be a whole number from 1 to 2^32, not ${bound}`);
    }
    // Lemire's method: the high half of a 64-bit product, redrawn when the low half would bias it.
    for (;;) {
      const draw = this.next() >>> 0;
      const low = Math.imul(draw, bound) >>> 0;
      if (low >= bound || low >= TWO_TO_32 % bound) {
        return Math.floor((draw * bound - low) / TWO_TO_32 + 0.5);
      }
    }
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** One item of a list that is not empty. */
  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.below(items.length));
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

  private next(): number {
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  private absorb(text: string): void {
    for (let index = 0; index < text.length; index++) this.stir(text.charCodeAt(index));
    // No code unit has this value, so ("ab", "c") and ("a", "bc") differ.
    this.stir(0x10000);
  }

  private stir(unit: number): void {
    this.a ^= Math.imul(unit + 1, 0x9e3779b1);
    this.next();
    this.next();
  }
}
