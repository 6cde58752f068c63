const LARGEST_POWER = 100;

/**
 * Approximates `Math.exp` as (1 + x/256)^256, and is never 0 or infinite. The last digit of `Math.exp`
 * itself differs between runtimes, which could change a bot's move.
 */
export function exponential(power: number): number {
  let result = 1 + Math.max(-LARGEST_POWER, Math.min(LARGEST_POWER, power)) / 256;
  for (let squarings = 0; squarings < 8; squarings++) result *= result;
  return result;
}
