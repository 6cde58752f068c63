// Tunes the weights of `expert`'s policy by self-play (REINFORCE, with Adam), and rewrites
// src/line/weights.ts. It is seeded, and takes a few minutes: `pnpm --dir packages/domino tune`.
import { writeFileSync } from "node:fs";
import { Random } from "@tartaria/core";
import { NONE } from "../src/line/layout.js";
import { Line } from "../src/line/line.js";
import { FEATURES, Policy } from "../src/line/policy.js";
import { presets } from "../src/presets.js";
import { makeRuleset } from "../src/ruleset.js";

const STEPS = 1200;
const HANDS_A_STEP = 4000;
const LEARNING_RATE = 0.04;
// Keeps the policy from certainty, so that it can still explain moves that it would not make.
const DECAY = 0.0004;

/** A policy that draws its moves by their odds, and notes how each weight bore on them. */
class Learner extends Policy {
  /** The slope of the log-odds of team 0's choices, less that of team 1's. */
  readonly slope = new Float64Array(FEATURES);
  private readonly terms: number[] = [];
  private readonly ends: number[] = [];

  playHand(random: Random): number {
    const { line } = this;
    this.slope.fill(0);
    for (let passes = 0; passes < line.players; ) {
      const { seat } = line;
      this.terms.length = 0;
      this.ends.length = 0;
      const count = this.list();
      passes = count === 0 ? passes + 1 : 0;
      if (count === 0) this.pass();
      else if (this.play(this.moves[count > 1 ? this.draw(count, random) : 0] ?? 0)) return seat;
    }
    return NONE;
  }

  protected override rate(slot: number, covered: number, left: number): number {
    const rating = super.rate(slot, covered, left);
    this.ends.push(this.terms.length);
    return rating;
  }

  protected override weigh(feature: number, amount: number): number {
    this.terms.push(feature, amount);
    return super.weigh(feature, amount);
  }

  private draw(count: number, random: Random): number {
    const { ratings, terms, slope } = this;
    let total = 0;
    for (let move = 0; move < count; move++) {
      ratings[move] = Math.exp(ratings[move] ?? 0);
      total += ratings[move] ?? 0;
    }
    let chosen = 0;
    let rest = (total * random.below(30_000)) / 30_000 - (ratings[0] ?? 0);
    while (rest >= 0 && chosen < count - 1) rest -= ratings[++chosen] ?? 0;
    const sign = this.line.seat % 2 === 0 ? 1 : -1;
    for (let move = 0, term = 0; move < count; move++) {
      const surprise = sign * (Number(move === chosen) - (ratings[move] ?? 0) / total);
      for (; term < (this.ends[move] ?? 0); term += 2) {
        const feature = terms[term] ?? 0;
        slope[feature] = (slope[feature] ?? 0) + surprise * (terms[term + 1] ?? 0);
      }
    }
    return chosen;
  }
}

const ruleset = makeRuleset(presets["partnership-all"]);
const random = new Random("tuning");
const tiles = [...ruleset.tiles];
const line = new Line(ruleset, [0, 1, 2, 3]);
const weights = new Float64Array(FEATURES);
const learner = new Learner(line, ruleset, weights);
const [mean, square] = [new Float64Array(FEATURES), new Float64Array(FEATURES)];

for (let step = 0; step < STEPS; step++) {
  const gradient = new Float64Array(FEATURES);
  for (let hand = 0; hand < HANDS_A_STEP; hand++) {
    random.shuffle(tiles);
    for (let seat = 0; seat < 4; seat++) line.fill(seat, tiles.slice(7 * seat, 7 * seat + 7));
    learner.restart(hand % 4);
    const points = line.settle(learner.playHand(random));
    const reward = line.winner === NONE ? 0 : ((1 - 2 * line.winner) * (points + 40)) / 70;
    for (let feature = 0; feature < FEATURES; feature++) {
      gradient[feature] = (gradient[feature] ?? 0) + reward * (learner.slope[feature] ?? 0);
    }
  }
  weights.forEach((weight, feature) => {
    const slope = (gradient[feature] ?? 0) / HANDS_A_STEP - DECAY * weight;
    mean[feature] = 0.9 * (mean[feature] ?? 0) + 0.1 * slope;
    square[feature] = 0.99 * (square[feature] ?? 0) + 0.01 * slope * slope;
    const stride = LEARNING_RATE * (1 - step / STEPS);
    weights[feature] =
      weight + (stride * (mean[feature] ?? 0)) / (Math.sqrt(square[feature] ?? 0) + 1e-9);
  });
}

const hundredths = Array.from(weights, (weight) => Math.round(100 * weight)).join(", ");
writeFileSync(
  "src/line/weights.ts",
  `/** The policy's weights, in hundredths. Written by tools/tune-policy.ts. */
export const WEIGHTS: readonly number[] = [${hundredths}];
`,
);
