// What `domino arena` and `combat arena` share.
import { type SequentialTest, sequentialTest, TartariaError } from "@tartaria/core";
import { figure } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { describeForfeits, forfeitCauses } from "./forfeits.js";
import { type RunOptions, runInThreads } from "./long-run.js";
import type { PreparedRun } from "./runs.js";
import type { Timed } from "./thread.js";

/** The flags of an arena. */
export interface ArenaFlags extends Omit<RunOptions, "n"> {
  readonly bots: string;
  readonly n?: number;
  readonly sprt?: readonly [low: number, high: number];
}

/** What either game's arena counts. */
export interface ContestTally {
  readonly deals: readonly number[];
  readonly forfeits: readonly number[];
}

/** A contest's tally, and what is told of it besides the game's own summary. */
export interface Contested<Tally> extends Timed<Tally> {
  readonly fields: object;
  readonly lines: readonly string[];
}

/** Without `-n`, a sequential test gives up after this many games. */
const MOST_TESTED = 1_000_000;

/** Plays `-n` games between two bots, or fewer if `--sprt` is decided by then. */
export async function contest<Tally extends ContestTally>(
  io: Io,
  { n, sprt, workers }: ArenaFlags,
  bots: readonly string[],
  { empty, play }: PreparedRun<Tally>,
): Promise<Contested<Tally>> {
  const test = sprt && (({ deals }: Tally): SequentialTest => sequentialTest(deals, ...sprt));
  const judge =
    test &&
    ((tally: Tally) => {
      const standing = test(tally);
      return {
        isDecided: standing.verdict !== "undecided",
        status: describeEvidence(io, standing),
      };
    });
  const timed = await runInThreads(io, { n: n ?? MOST_TESTED, workers }, empty, play, judge);
  const { forfeits } = timed.result;
  const { interrupted } = timed;
  const fields = { forfeitCauses: forfeitCauses(io, bots, forfeits), interrupted };
  const lines = describeForfeits(io, bots, forfeits);
  if (!sprt || !test) return { ...timed, fields, lines };
  const [low, high] = sprt;
  const standing = test(timed.result);
  return {
    ...timed,
    fields: { ...fields, sprt: { low, high, ...standing } },
    lines: [...lines, describeVerdict(io, bots, sprt, standing)],
  };
}

/** Throws `bad-usage` unless the flags say when to stop. */
export function checkLength({ n, sprt }: ArenaFlags): void {
  if (n !== undefined || sprt) return;
  throw new TartariaError("bad-usage", {
    en: "Say how many games with '-n <N>', or play until the result is clear with '--sprt <LOW,HIGH>'.",
    es: "Indica cuántas partidas con '-n <N>', o juega hasta que el resultado esté claro con '--sprt <MÍN,MÁX>'.",
  });
}

function describeEvidence(io: Io, { llr, bounds }: SequentialTest): string {
  return `LLR ${figure(io, llr, 2)} (±${figure(io, bounds[1], 2)})`;
}

function describeVerdict(
  io: Io,
  [one, other]: readonly string[],
  [low, high]: readonly [number, number],
  standing: SequentialTest,
): string {
  const verdicts = {
    better: {
      en: `${one} is better. It is more than ${low} Elo ahead of ${other}`,
      es: `${one} es mejor. Saca a ${other} más de ${low} puntos Elo`,
    },
    "not-better": {
      en: `${one} is not better. It is less than ${high} Elo ahead of ${other}`,
      es: `${one} no es mejor. Saca a ${other} menos de ${high} puntos Elo`,
    },
    undecided: {
      en: "undecided. It needs more games",
      es: "sin decidir. Hacen falta más partidas",
    },
  };
  const title = io.say({ en: "Sequential test", es: "Prueba secuencial" });
  return `${title}: ${io.say(verdicts[standing.verdict])}. ${describeEvidence(io, standing)}.`;
}
