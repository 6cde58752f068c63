import { Dice } from "./dice.js";

/** The double-six set, with 6-6 last. */
export const TILES: readonly (readonly [number, number])[] = [0, 1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high + 1 }, (_, low) => [low, high] as const),
);

const DOUBLE_SIX = 1 << 27;

/** Random first hands of `partnership`, with a bit for each tile. Returns the points made. */
export function bareDomino(count: number): number {
  const dice = new Dice();
  const pips = Int32Array.from(TILES, ([low, high]) => low + high);
  const suits = new Int32Array(7).map((_, value) =>
    TILES.reduce((mask, tile, bit) => (tile.includes(value) ? mask | (1 << bit) : mask), 0),
  );
  const deck = pips.map((_, bit) => 1 << bit);
  const hands = new Int32Array(4);
  let points = 0;
  for (let game = 0; game < count; game++) {
    let seat = 0;
    for (let player = 0, last = 27; player < 4; player++) {
      let hand = 0;
      for (let dealt = 0; dealt < 7; dealt++, last--) {
        const other = dice.below(last + 1);
        const tile = deck[other] ?? 0;
        deck[other] = deck[last] ?? 0;
        deck[last] = tile;
        hand |= tile;
      }
      if (hand & DOUBLE_SIX) seat = player;
      hands[player] = hand & ~DOUBLE_SIX;
    }
    let left = 6;
    let right = 6;
    let passes = 0;
    while (passes < 4 && hands[seat] !== 0) {
      seat = (seat + 1) & 3;
      const hand = hands[seat] ?? 0;
      const onLeft = hand & (suits[left] ?? 0);
      const onRight = left === right ? 0 : hand & (suits[right] ?? 0);
      passes++;
      if ((onLeft | onRight) === 0) continue;
      passes = 0;
      const lefts = countBits(onLeft);
      const choice = dice.below(lefts + countBits(onRight));
      let fits = choice < lefts ? onLeft : onRight;
      for (let skip = choice < lefts ? choice : choice - lefts; skip > 0; skip--) fits &= fits - 1;
      const tile = fits & -fits;
      hands[seat] = hand ^ tile;
      const sum = pips[31 - Math.clz32(tile)] ?? 0;
      if (choice < lefts) left = sum - left;
      else right = sum - right;
    }
    const even = worth((hands[0] ?? 0) | (hands[2] ?? 0), pips);
    const odd = worth((hands[1] ?? 0) | (hands[3] ?? 0), pips);
    if (passes < 4) points += seat & 1 ? even : odd;
    else if (even !== odd) points += Math.max(even, odd);
  }
  return points;
}

function worth(tiles: number, pips: Int32Array): number {
  let sum = 0;
  for (let rest = tiles; rest !== 0; rest &= rest - 1)
    sum += pips[31 - Math.clz32(rest & -rest)] ?? 0;
  return sum;
}

function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
