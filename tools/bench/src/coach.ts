// How far dominoes' coach can be trusted: the noise in its costs, its margins, and its puzzles.
import { gameSeed } from "@tartaria/core";
import { pips, play } from "@tartaria/domino";
import { createBot, type ReviewedMove, type ReviewOptions, review } from "@tartaria/domino/bots";
import { makePuzzle, posePuzzle, THEMES } from "@tartaria/domino/training";
import { loadReleasedReview, RELEASED } from "./baselines/released-coach.js";
import { cpuTime } from "./measure.js";
import { verdict } from "./verdict.js";

const SEED = "bench coach";
const LONG_RUN = 30;
const PUZZLES = Number(process.env.GAMES) || 500;

/** `samples` is the coach's usual number of guesses, as the manual gives it. With no `noise`, the target is half the released code's. */
const ROWS = [
  { rules: "partnership", hands: 30, samples: 2400, noise: 0.7, isLine: true },
  { rules: "dominican", hands: 12, samples: 2400, noise: 1.5, isLine: true },
  { rules: "all-fives", hands: 8, samples: 1280, noise: 0.7 },
  { rules: "mexican-train", hands: 4, samples: 192 },
  { rules: "cuban", hands: 4, samples: 2400, isLine: true },
];

/** The rows of `bench:bots` that measure the coach. */
export const COACH = [
  ...ROWS.map((row) => ({ name: `coach-${row.rules}`, run: () => reviews(row) })),
  { name: "coach-puzzles", run: puzzles },
];

/** Some reviews' moves that had a choice, and the processor time that they took. */
class Run {
  readonly moves: ReviewedMove[] = [];
  milliseconds = 0;
  private readonly judge: typeof review;
  private readonly options: ReviewOptions;

  constructor(judge: typeof review, options: ReviewOptions) {
    this.judge = judge;
    this.options = options;
  }

  // The budget leaves the solver out, whose time would hide that of the guesses.
  add(snapshot: unknown): void {
    this.milliseconds += cpuTime(() => {
      const moves = this.judge(snapshot, 1, { fair: true, budget: 1, ...this.options });
      this.moves.push(...moves.filter(({ options }) => options > 1));
    });
  }

  /** The root of the mean square of the differences between two runs' costs. */
  differsFrom(other: Run): number {
    const squares = this.moves.map(({ cost }, move) => (cost - other.costOf(move)) ** 2);
    return Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length);
  }

  costOf(move: number): number {
    return this.moves[move]?.cost ?? Number.NaN;
  }
}

async function reviews({
  rules,
  hands,
  samples,
  noise,
  isLine,
}: (typeof ROWS)[number]): Promise<string> {
  const released = await loadReleasedReview();
  const runs = [
    new Run(released, { seed: 1 }),
    new Run(review, { seed: 1 }),
    new Run(released, { seed: 2 }),
    new Run(review, { seed: 2 }),
    new Run(review, { seed: 3, samples: LONG_RUN * samples }),
  ] as const;
  const bots = Array(4).fill(createBot("blocker"));
  for (let hand = 0; hand < hands; hand++) {
    const { game } = play({ seed: gameSeed(SEED, hand), rules, hands: 1 }, { bots });
    for (const run of runs) run.add(game.snapshot());
  }
  const [before, now, beforeAgain, again, long] = runs;
  const goal = noise ?? before.differsFrom(beforeAgain) / 2;
  const [bySeed, byEffort] = [now.differsFrom(again), now.differsFrom(long)];
  const time = (now.milliseconds + again.milliseconds) / (2 * hands);
  const timeBefore = (before.milliseconds + beforeAgain.milliseconds) / (2 * hands);
  const judged = [now, again].flatMap(({ moves }) =>
    moves.map((move, index) => ({ ...move, truth: long.costOf(index) })),
  );
  const mistakes = judged.filter((move) => move.verdict === "mistake");
  const costly = judged.filter(({ truth }) => truth >= 5);
  const lines = [
    `${now.moves.length} choices in ${hands} hands`,
    `costs differ by ${bySeed.toFixed(2)} between seeds and ${byEffort.toFixed(2)} from the long run, and ${RELEASED}'s by ${before.differsFrom(beforeAgain).toFixed(2)}; ${verdict(goal.toFixed(2), Math.max(bySeed, byEffort) <= goal)}`,
    `${time.toFixed(0)} ms a hand, and ${RELEASED} ${timeBefore.toFixed(0)}; ${verdict("3 times", time <= 3 * timeBefore)}`,
    share(
      "margins hold",
      judged,
      ({ cost, truth, margin }) => Math.abs(cost - truth) <= margin + 1e-9,
      0.9,
    ),
    share("mistakes are still not best in the long run", mistakes, ({ truth }) => truth > 0, 0.98),
    share("moves that cost 5 are found", costly, (move) => move.verdict === "mistake", 0.85),
    share(
      "mistakes have a reason",
      mistakes,
      ({ reason }) => reason?.kind !== "odds",
      isLine ? 0.8 : undefined,
    ),
  ];
  return lines.join("\n  ");
}

function puzzles(): string {
  const times: number[] = [];
  const made = Array.from({ length: PUZZLES }, (_, number) => {
    const started = performance.now();
    const theme = THEMES[number % THEMES.length];
    const puzzle = makePuzzle({ seed: gameSeed(SEED, number), theme, level: 1 + (number % 5) });
    times.push(performance.now() - started);
    const long = posePuzzle(puzzle.position, { seed: "long", samples: LONG_RUN * 2400 });
    const weights = puzzle.legal.map((action) => ("tile" in action ? pips(action.tile) : 0));
    return { puzzle, long, isHeaviest: weights[puzzle.best] === Math.max(...weights) };
  });
  times.sort((one, other) => one - other);
  const [median = 0, slow = 0] = [0.5, 0.99].map((rank) => times[Math.floor(rank * times.length)]);
  const lines = [
    `half are made within ${median.toFixed(0)} ms, and 99% within ${slow.toFixed(0)}; ${verdict("a second", slow <= 1000)}`,
    share(
      "keep their answer in the long run",
      made,
      ({ puzzle, long }) => puzzle.best === long.best,
      0.99,
    ),
    share(
      "then still lead by 5",
      made,
      ({ long }) => long.options.filter(({ cost }) => cost < 5).length === 1,
    ),
    share("are not solved by the heaviest tile", made, ({ isHeaviest }) => !isHeaviest, 0.5),
  ];
  return lines.join("\n  ");
}

function share<Item>(
  claim: string,
  items: readonly Item[],
  holds: (item: Item) => boolean,
  least?: number,
): string {
  const count = items.filter(holds).length;
  const figures = `${count} of ${items.length} ${claim}`;
  return least
    ? `${figures}; ${verdict(`${100 * least}%`, count >= least * items.length)}`
    : figures;
}
