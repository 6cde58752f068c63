// Tunes the weights of `expert`'s policy by self-play (REINFORCE, with Adam), and rewrites
// src/packed/weights.ts. It is seeded, and takes a few minutes: `pnpm --dir packages/domino tune`.
import { writeFileSync } from "node:fs";
import { Random } from "@tartaria/core";
import { NONE } from "../src/packed/constants.js";
import { FEATURES } from "../src/packed/features.js";
import { Line } from "../src/packed/line.js";
import { Policy } from "../src/packed/policy.js";
import { seats } from "../src/rules/built-in-choices.js";
import { presets } from "../src/rules/presets.js";
import { handSize, type Rules } from "../src/rules/rules.js";
import { makeRuleset } from "../src/rules/ruleset.js";

/** Each set of weights: the rules that it is tuned under, and for how many steps. */
const GAMES = {
  pairs: { rules: presets["partnership-all"], steps: 3000 },
  largeSet: { rules: presets.cuban, steps: 1500 },
  alone: { rules: presets.block, steps: 1000 },
};

const PLAYERS = 4;
const DEALS_A_STEP = 500;
// Each deal is played this often, and each result is compared with their mean. That takes out the deal's luck.
const TRIES = 4;
const LEARNING_RATE = 0.08;
// Keeps the policy from certainty, so that it can still explain moves that it would not make.
const DECAY = 0.00005;
// A hand's reward is its points and this, which makes a narrow win count too.
const WIN = 40;
const REWARD_SCALE = 70;
const MOST_TERMS = 100_000;

/** A policy that draws its moves by their odds, and notes how each weight bore on them. */
class Learner extends Policy {
  /** By term, its feature, the team that chose, and its share in the slope of the log-odds of the choice. */
  readonly features = new Int32Array(MOST_TERMS);
  readonly teams = new Int32Array(MOST_TERMS);
  readonly slopes = new Float64Array(MOST_TERMS);
  terms = 0;
  /** By move of this turn, where its terms end. */
  private readonly ends = new Int32Array(this.moves.length);
  private rated = 0;

  playHand(random: Random): number {
    const { line } = this;
    for (let passes = 0; passes < line.players; ) {
      const { seat } = line;
      const first = this.terms;
      this.rated = 0;
      const count = this.list();
      passes = count === 0 ? passes + 1 : 0;
      if (count === 0) this.pass();
      else if (this.play(this.moves[count > 1 ? this.draw(count, first, random) : 0] ?? 0))
        return seat;
    }
    return NONE;
  }

  // Each move needs all its terms, so `rateTile` rates the ends too.
  protected override rateEnds(): number {
    return 0;
  }

  protected override rateTile(slot: number, covered: number, left: number): number {
    const rating = super.rateEnds(covered, left) + super.rateTile(slot, covered, left);
    this.ends[this.rated++] = this.terms;
    return rating;
  }

  protected override weigh(feature: number, amount: number): number {
    this.features[this.terms] = feature;
    this.slopes[this.terms++] = amount;
    return super.weigh(feature, amount);
  }

  private draw(count: number, firstTerm: number, random: Random): number {
    const { ratings, slopes, line } = this;
    let total = 0;
    for (let move = 0; move < count; move++) {
      ratings[move] = Math.exp(ratings[move] ?? 0);
      total += ratings[move] ?? 0;
    }
    let chosen = 0;
    let rest = (total * random.below(30_000)) / 30_000 - (ratings[0] ?? 0);
    while (rest >= 0 && chosen < count - 1) rest -= ratings[++chosen] ?? 0;
    const team = line.seat % line.teams;
    for (let move = 0, term = firstTerm; move < count; move++) {
      const surprise = Number(move === chosen) - (ratings[move] ?? 0) / total;
      for (; term < (this.ends[move] ?? 0); term++) {
        slopes[term] = (slopes[term] ?? 0) * surprise;
        this.teams[term] = team;
      }
    }
    return chosen;
  }
}

/** Plays the line's deal several times, and adds the slope of each team's reward to the gradient. */
function learnFromDeal(
  learner: Learner,
  leader: number,
  random: Random,
  gradient: Float64Array,
): void {
  const { line, features, teams, slopes } = learner;
  const dealt = line.held.slice();
  learner.terms = 0;
  const tries = Array.from({ length: TRIES }, () => {
    line.held.set(dealt);
    learner.restart(leader);
    const gain = (line.settle(learner.playHand(random)) + WIN) / REWARD_SCALE;
    const loss = line.winner === NONE ? 0 : -gain / (line.teams - 1);
    const rewards = seats(line.teams).map((team) => (team === line.winner ? gain : loss));
    return { rewards, end: learner.terms };
  });
  let term = 0;
  for (const { rewards, end } of tries) {
    const advantages = rewards.map((reward, team) => {
      const total = tries.reduce((sum, other) => sum + (other.rewards[team] ?? 0), 0);
      return (reward - total / TRIES) / (TRIES - 1);
    });
    for (; term < end; term++) {
      const feature = features[term] ?? 0;
      const advantage = advantages[teams[term] ?? 0] ?? 0;
      gradient[feature] = (gradient[feature] ?? 0) + advantage * (slopes[term] ?? 0);
    }
  }
}

function tune(rules: Rules, steps: number): Float64Array {
  const ruleset = makeRuleset(rules);
  const random = new Random("tuning");
  const tiles = [...ruleset.tiles];
  const size = handSize(rules, PLAYERS);
  const line = new Line(ruleset, seats(PLAYERS));
  const weights = new Float64Array(FEATURES);
  const learner = new Learner(line, ruleset, weights);
  const [mean, square] = [new Float64Array(FEATURES), new Float64Array(FEATURES)];
  for (let step = 0; step < steps; step++) {
    const gradient = new Float64Array(FEATURES);
    for (let deal = 0; deal < DEALS_A_STEP; deal++) {
      random.shuffle(tiles);
      for (const seat of seats(PLAYERS))
        line.fill(seat, tiles.slice(size * seat, size * (seat + 1)));
      learnFromDeal(learner, deal % PLAYERS, random, gradient);
    }
    weights.forEach((weight, feature) => {
      const slope = (gradient[feature] ?? 0) / DEALS_A_STEP - DECAY * weight;
      mean[feature] = 0.9 * (mean[feature] ?? 0) + 0.1 * slope;
      square[feature] = 0.99 * (square[feature] ?? 0) + 0.01 * slope * slope;
      const stride = LEARNING_RATE * (1 - step / steps);
      // The constant keeps the weights of rare features from wandering.
      weights[feature] =
        weight + (stride * (mean[feature] ?? 0)) / (Math.sqrt(square[feature] ?? 0) + 0.001);
    });
  }
  return weights;
}

const lines = Object.entries(GAMES).map(([name, { rules, steps }]) => {
  const hundredths = Array.from(tune(rules, steps), (weight) => Math.round(100 * weight) || 0);
  return `  ${name}: [${hundredths.join(", ")}],\n`;
});
writeFileSync(
  "src/packed/weights.ts",
  `/** The policy's weights for three kinds of game, in hundredths. Written by tools/tune-policy.ts. */
export const WEIGHTS: Readonly<Record<"pairs" | "largeSet" | "alone", readonly number[]>> = {
${lines.join("")}};
`,
);
