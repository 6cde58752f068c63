// Figures and bars, for the results of long runs.
import type { Localized, Rate } from "@tartaria/core";
import type { Io } from "./io.js";
import { inGroups, padEnd, widthOf } from "./layout.js";

const WIDEST_BAR = 30;
const MOST_BARS = 24;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A number as the user's language writes it. */
export function figure(io: Io, value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(io.language, digits);
}

/** A share from 0 to 1 as a percentage. */
export function percent(io: Io, share: number, decimals = 1): string {
  return `${figure(io, 100 * share, decimals)}%`;
}

/** A titled table of rates, each with its interval and a bar. */
export function drawRates(
  io: Io,
  title: Localized,
  rows: readonly (readonly [string, Rate])[],
): string[] {
  const labelWidth = Math.max(...rows.map(([label]) => widthOf(label)));
  const lines = rows.map(([label, { rate, interval }]) => {
    const range = `(${interval.map((end) => figure(io, 100 * end, 2)).join("–")})`.padEnd(15);
    const words = `  ${padEnd(label, labelWidth)} ${percent(io, rate, 2).padStart(7)} ${range} `;
    return withBar(io, words, rate);
  });
  return ["", io.colors.bold(io.say(title)), ...lines];
}

/** A titled histogram, from its first count to its last. A long, thin tail becomes one bar. */
export function drawHistogram(io: Io, title: Localized, counts: readonly number[]): string[] {
  const total = sum(counts);
  const first = counts.findIndex((count) => count > 0);
  let tail = counts.length - 1;
  for (let beyond = 0; beyond + (counts[tail] ?? 0) < total / 1000; tail--)
    beyond += counts[tail] ?? 0;
  const values = [...counts.keys()].slice(first, tail + 1);
  const groups = inGroups(values, Math.ceil(values.length / MOST_BARS));
  if (tail < counts.length - 1) groups.push([...counts.keys()].slice(tail + 1));
  const bars = groups.map((group) => ({
    label: group.length > 1 ? `${group[0]}–${group.at(-1)}` : String(group[0]),
    count: sum(group.map((value) => counts[value] ?? 0)),
  }));
  const tallest = Math.max(...bars.map(({ count }) => count));
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const lines = bars.map(({ label, count }) => {
    const words = `  ${label.padStart(labelWidth)} ${percent(io, count / total).padStart(6)} `;
    return withBar(io, words, count / tallest);
  });
  return ["", io.colors.bold(io.say(title)), ...lines];
}

/** Prints lines as a result. */
export function printLines(io: Io, lines: readonly string[]): Promise<void> {
  return io.print(`${lines.join("\n")}\n`);
}

/** A line, and after it a bar whose length is a share from 0 to 1. */
export function withBar(io: Io, words: string, share: number): string {
  const room = Math.max(0, Math.min(WIDEST_BAR, io.width - 1 - widthOf(words)));
  const eighths = Math.round(8 * room * share);
  if (eighths === 0) return words.trimEnd();
  return words + io.colors.cyan("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]);
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
