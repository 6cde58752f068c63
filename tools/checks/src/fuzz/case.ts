import { isTartariaError, LANGUAGES, printableLines, Random } from "@tartaria/core";
import { mutateBytes } from "./byte-mutations.js";
import { mutateJson } from "./json-mutations.js";

/** A parser, and good inputs for it. */
export interface Target {
  /** Bytes are changed as bytes. Any other value is JSON, and is mostly changed by its structure. */
  readonly samples: readonly unknown[];
  /** Parses an input and uses the result, since what is accepted must also work. */
  readonly run: (input: Buffer, random: Random) => unknown;
}

/** What came of one input: a result, an error's code, or else a crash. */
export type Verdict = { readonly outcome: string } | { readonly crash: string };

/** The input of a case. The same seed and number always give the same one. */
export function makeInput({ samples }: Target, seed: string, number: number): Buffer {
  const random = new Random(seed, `input ${number}`);
  const sample = random.pick(samples);
  const original = Buffer.isBuffer(sample) ? sample : Buffer.from(JSON.stringify(sample));
  for (;;) {
    const changes = random.pick([1, 1, 1, 2, 2, 3, 6]);
    const input =
      Buffer.isBuffer(sample) || random.below(6) === 0
        ? mutateBytes(original, changes, random)
        : Buffer.from(mutateJson(sample, changes, random));
    if (!input.equals(original)) return input;
  }
}

/** Runs a case. An error must have a code, and words in each language that are safe to print. */
export async function runCase(target: Target, seed: string, number: number): Promise<Verdict> {
  const input = makeInput(target, seed, number);
  try {
    await target.run(input, new Random(seed, `run ${number}`));
    return { outcome: "accepted" };
  } catch (error) {
    const isClear = (words: string): boolean => words !== "" && printableLines(words) === words;
    if (isTartariaError(error) && LANGUAGES.every((one) => isClear(error.describe(one)))) {
      return { outcome: error.code };
    }
    return { crash: error instanceof Error ? (error.stack ?? error.message) : String(error) };
  }
}

/** Does work that must not fail, even with a coded error, because its input has been accepted. */
export function mustWork(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    throw new Error(`An accepted input failed later: ${error.stack}`);
  }
}
