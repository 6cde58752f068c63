// Tunes `expert`'s numbers, and rewrites src/bots/tuned.ts. It is seeded, and takes a few minutes:
// `pnpm --dir packages/domino tune:expert`. Run it again after `tune`.
//
// The numbers by which it reads the other players are fitted to recorded hands, as those under which the
// true tiles best explain the moves. That takes far fewer hands than judging them by who wins. The rest
// are judged so, with every candidate playing the same deals.
import { writeFileSync } from "node:fs";
import { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { arena, summarizeArena } from "../src/bots/arena.js";
import { type BotName, createBot } from "../src/bots/create.js";
import type { Tuning } from "../src/bots/guesses.js";
import { EXPERT, guessesFor, sampling } from "../src/bots/ratings.js";
import type { LegalAction } from "../src/match/actions.js";
import { type Bot, start } from "../src/match/play.js";
import { presets } from "../src/rules/presets.js";
import type { PresetName } from "../src/rules/rules.js";
import { makeRuleset, type Ruleset } from "../src/rules/ruleset.js";
import type { View } from "../src/seats/view.js";
import { findTile, type Tile } from "../src/tiles/tile.js";

/** The values that each number may take. It starts at the middle one. */
const CANDIDATES: Record<keyof Tuning, readonly number[]> = {
  winBonus: [30, 60, 120],
  leaning: [0.1, 0.2, 0.4, 0.8, 1.6],
  partnerTrust: [0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5],
  opponentTrust: [0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8],
  whim: [0.01, 0.02, 0.05, 0.1, 0.2],
  sheddingShare: [0.1, 0.2, 0.3, 0.4, 0.5],
  // `greedy` never strays, but people do, so none of these is 0.
  sheddingWhim: [0.02, 0.05, 0.1],
  pointTrust: [0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3],
  burdenTrust: [0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3],
  thumbWhim: [0.01, 0.02, 0.05, 0.1, 0.2],
};

/** A thoughtless rival, one with rules of thumb, and one that searches. */
const RIVALS = ["greedy", "blocker", "sampler"] as const;
const RECORDED_HANDS = 300;
const FITTING_ROUNDS = 3;
const HANDS_A_RIVAL = 1500;
// Fewer guesses than in real play, which buys more hands in the same time.
const SAMPLES = 100;

/** `expert`'s last turn in a hand, and the tiles that each seat really held. */
interface Position {
  readonly ruleset: Ruleset;
  readonly view: View;
  readonly legal: readonly LegalAction[];
  readonly hands: readonly (readonly Tile[])[];
}

function expertWith(tuning: Tuning, ruleset: Ruleset): Bot {
  const strategy = sampling({ ...EXPERT, ...tuning }, SAMPLES);
  return (view, legal, random) => strategy(view, legal, random, ruleset);
}

function record(tuning: Tuning, rules: PresetName, rivals: readonly BotName[]): Position[] {
  const ruleset = makeRuleset(presets[rules]);
  const expert = expertWith(tuning, ruleset);
  return Array.from({ length: RECORDED_HANDS }, (_, hand) => {
    const rival = createBot(at(rivals, hand % rivals.length), { samples: SAMPLES });
    const match = start({ seed: `fitting ${hand}`, rules, hands: 1 });
    const random = new Random(hand, "fitting");
    let last: Position[] = [];
    match.apply({ type: "advance" });
    while (match.turn !== null) {
      const [view, legal] = [match.view(match.turn), match.legal()];
      const isExpert = view.seat % view.teams.length === 0;
      const hands = view.players.map((_, seat) => match.view(seat).tiles);
      if (isExpert) last = [{ ruleset, view, legal, hands }];
      match.apply((isExpert ? expert : rival)(view, legal, random));
    }
    return last;
  }).flat();
}

// The logarithm of the chance that `expert` gives to the others' moves, when it guesses their tiles right.
function likelihood(tuning: Tuning, positions: readonly Position[]): number {
  const random = new Random("fitting");
  return positions.reduce((sum, { ruleset, view, legal, hands }) => {
    const guesses = guessesFor({ view, legal, ruleset }, random, { ...EXPERT, ...tuning });
    guesses.dealer.hidden.forEach((tile, index) => {
      const holder = hands.findIndex((held) => findTile(held, tile));
      guesses.dealer.holders[index] = holder < 0 ? hands.length : holder;
    });
    return sum + Math.log(guesses.read()) / positions.length;
  }, 0);
}

// `greedy` is left out, since it loses to every candidate alike.
function winRate(tuning: Tuning): number {
  const rules = presets["partnership-all"];
  const expert = expertWith(tuning, makeRuleset(rules));
  const rates = (["blocker", "sampler"] as const).map((rival) => {
    const options = { seed: `tuning ${rival}`, rules, samples: SAMPLES };
    return summarizeArena(arena({ ...options, bots: [expert, rival] }, HANDS_A_RIVAL)).winRate;
  });
  return rates.reduce((sum, rate) => sum + rate) / rates.length;
}

// Moves each number in turn to its next candidate up or down, for as long as that scores better.
function climb(
  from: Tuning,
  names: readonly (keyof Tuning)[],
  scoreOf: (tuning: Tuning) => number,
): Tuning {
  let best = { tuning: from, score: scoreOf(from) };
  for (const name of names) {
    const values = CANDIDATES[name];
    const first = best.tuning[name];
    for (const step of [1, -1]) {
      for (let index = values.indexOf(first) + step; index in values; index += step) {
        const tuning = { ...best.tuning, [name]: at(values, index) };
        const score = scoreOf(tuning);
        process.stdout.write(`${name} ${tuning[name]}: ${score} against ${best.score}\n`);
        if (score <= best.score) break;
        best = { tuning, score };
      }
      if (best.tuning[name] !== first) break;
    }
  }
  return best.tuning;
}

function fit(from: Tuning, names: readonly (keyof Tuning)[], positions: Position[]): Tuning {
  const rounds = Array.from({ length: FITTING_ROUNDS }, () => names).flat();
  return climb(from, rounds, (tuning) => likelihood(tuning, positions));
}

const middles = Object.entries(CANDIDATES).map(([name, values]) => [
  name,
  at(values, values.length >> 1),
]);
let tuning = Object.fromEntries(middles) as Record<keyof Tuning, number>;
tuning = fit(
  tuning,
  ["partnerTrust", "opponentTrust", "whim", "sheddingShare", "sheddingWhim"],
  record(tuning, "partnership-all", RIVALS),
);
tuning = fit(
  tuning,
  ["pointTrust", "burdenTrust", "thumbWhim"],
  // Nobody who knows that plays score just lays their heaviest tile.
  (["fives-and-threes", "bergen", "draw"] as const).flatMap((rules) =>
    record(tuning, rules, ["blocker", "sampler"]),
  ),
);
tuning = climb(tuning, ["leaning", "winBonus"], winRate);

const lines = Object.entries(tuning).map(([name, value]) => `  ${name}: ${value},\n`);
writeFileSync(
  "src/bots/tuned.ts",
  `import type { Tuning } from "./guesses.js";

/** \`expert\`'s numbers. Written by tools/tune-expert.ts. */
export const TUNED: Tuning = {
${lines.join("")}};
`,
);
