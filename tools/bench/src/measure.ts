import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The built command. */
export const CLI = fileURLToPath(new URL("../../../apps/cli/dist/tartaria.js", import.meta.url));

/** The product beside a baseline. */
export interface Comparison {
  readonly product: number;
  readonly baseline: number;
  /** The product's figure over the baseline's. */
  readonly ratio: number;
}

/** A row of the table. */
export interface Target {
  /** What chooses it on the command line. */
  readonly name: string;
  readonly against: string;
  readonly unit: string;
  /** The bound on the ratio. A row without one is only reported. */
  readonly goal?: readonly ["at least" | "at most", number];
  readonly measure: () => Promise<Comparison>;
}

type Reading = () => number | Promise<number>;

/**
 * Takes the two readings in turn, so that a busy spell weighs on both alike, and gives the medians.
 * The ratio is the median of each round's own.
 */
export async function compare(
  rounds: number,
  product: Reading,
  baseline: Reading,
): Promise<Comparison> {
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await product(), await baseline()]);
  return {
    product: median(pairs.map(([own]) => own)),
    baseline: median(pairs.map(([, other]) => other)),
    ratio: median(pairs.map(([own, other]) => own / other)),
  };
}

/** The middle value, or the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** The milliseconds that some work takes. */
export function time(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The milliseconds of processor time that some work takes, which a busy machine hardly changes. */
export function cpuTime(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** How many of something are done in a second of processor time, by work that does a given count. */
export function rate(count: number, work: (count: number) => unknown): number {
  return (1000 * count) / cpuTime(() => work(count));
}

/**
 * Runs Node to its end, and returns what it printed. Nothing is inherited, since a variable such as
 * NODE_EXTRA_CA_CERTS slows every start and so would flatter a ratio.
 */
export function node(args: readonly string[], env: Record<string, string> = {}): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

/** Throws unless a baseline's mean result is near the product's, as the same rules' would be. */
export function checkSameGame(
  what: string,
  baseline: number,
  product: number,
  tolerance: number,
): void {
  if (Math.abs(baseline / product - 1) <= tolerance) return;
  throw new Error(`The baseline plays another game: ${baseline} ${what}, against ${product}`);
}

/** Lends an empty folder to some work. */
export async function withFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
