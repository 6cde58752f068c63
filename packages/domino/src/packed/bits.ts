/** How many bits of a mask are set. It adds them up in pairs, then fours, then bytes. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of a mask's lowest set bit. `mask &= mask - 1` clears that bit, to go on to the next. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
