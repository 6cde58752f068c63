// Tests that `tsc` runs: each marked line must fail to compile. Nothing imports this file.
import type { Io } from "@tartaria/terminal/io";
import { command, oneOf, wholeNumber } from "./define.js";

const about = { en: "", es: "" };
const DECLARED = {
  usage: "try <FILE> [ID]",
  ...about,
  examples: [],
  flags: [
    { flags: "-n <N>", ...about, takes: wholeNumber(1, 9), required: true },
    { flags: "--date-order <dmy|mdy>", ...about, takes: oneOf("dmy", "mdy") },
    { flags: "--seed <S>", ...about },
    { flags: "--no-log", ...about },
    { flags: "-y, --yes", ...about },
  ],
} as const;

/** Loads a handler that reads these options and arguments. */
declare function reading<Options, Arguments extends unknown[] = []>(): Promise<
  (io: Io, options: Options, ...args: Arguments) => Promise<void>
>;

interface AllOptions {
  readonly n: number;
  readonly dateOrder?: "dmy" | "mdy";
  readonly seed?: string;
  readonly log?: boolean;
  readonly yes?: boolean;
}

command({ ...DECLARED, load: reading<AllOptions, [file: string, id?: string]> });

// @ts-expect-error: no flag gives `pace`.
command({ ...DECLARED, load: reading<{ n: number; pace?: number }> });

// @ts-expect-error: `--seed` gives text.
command({ ...DECLARED, load: reading<{ seed?: number }> });

// @ts-expect-error: `--date-order` may also be "mdy".
command({ ...DECLARED, load: reading<{ dateOrder?: "dmy" }> });

// @ts-expect-error: `--seed` may be left out.
command({ ...DECLARED, load: reading<{ seed: string }> });

// @ts-expect-error: `[ID]` may be left out.
command({ ...DECLARED, load: reading<AllOptions, [file: string, id: string]> });
