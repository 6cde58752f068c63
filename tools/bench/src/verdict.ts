import type { Rate } from "@tartaria/core";

/** A rate as a percentage, with its interval. */
export function show({ rate, interval }: Rate): string {
  const [low, high] = interval.map((end) => (100 * end).toFixed(1));
  return `${(100 * rate).toFixed(1)}% (${low}–${high})`;
}

/** Says whether a target was met. A miss makes the run exit 1. */
export function verdict(target: string, met: boolean): string {
  if (!met) process.exitCode = 1;
  return `target ${target}: ${met ? "met" : "MISSED"}`;
}
