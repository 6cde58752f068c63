// Trains a small policy by playing against itself (REINFORCE), then sets it against `greedy`.
// Usage: node train-policy.mjs
import { Random, rateOf } from "@tartaria/core";
import { createBot } from "@tartaria/domino/bots";
import { createEnv } from "@tartaria/domino/env";

const [HANDS, LEARNING_RATE, TRIALS] = [40_000, 0.01, 4000];
const env = createEnv({ rules: "partnership-all" });
const random = new Random("training");
const { hand, laid, faces, passed } = env.layout;
const tilesWith = [0, 1, 2, 3, 4, 5, 6].map((value) =>
  [...env.tiles.keys()].filter((tile) => env.tiles[tile].includes(value)),
);

/**
 * What the policy knows of an action: the tile's weight, and facts on the number that it covers and
 * the one that it opens. Under these rules an action is 2 × tile + the head that is matched.
 * @param {Float32Array} seen
 * @param {number} action
 */
function features(seen, action) {
  const tile = env.tiles[action >> 1];
  const [covered, opened] = [tile[action & 1], tile[1 - (action & 1)]];
  const count = (/** @type {number} */ offset, /** @type {number} */ value) =>
    tilesWith[value].reduce((sum, other) => sum + seen[offset + other], 0);
  const list = [(covered + opened) / 6, Number(covered === opened), seen[faces.offset + opened]];
  for (const value of [covered, opened]) {
    list.push(count(hand.offset, value));
    for (const seat of [1, 2, 3]) {
      list.push(count(laid.offset + 28 * seat, value), seen[passed.offset + 7 * seat + value]);
    }
  }
  return list;
}

const weights = features(new Float32Array(env.observationSize), 0).fill(0);

/**
 * The legal actions, each with its features and its odds.
 * @param {import("@tartaria/domino/env").Observed} observed
 */
function weigh({ observation, actionMask }) {
  const options = [];
  for (let action = 0; action < actionMask.length; action++) {
    if (!actionMask[action]) continue;
    const facts = features(observation, action);
    const odds = Math.exp(facts.reduce((sum, fact, index) => sum + fact * weights[index], 0));
    options.push({ action, facts, odds });
  }
  return options;
}

for (let episode = 0; episode < HANDS; episode++) {
  // By agent, how each weight bore on the chances of the actions that it took.
  const slopes = Object.fromEntries(
    env.possibleAgents.map((agent) => [agent, weights.map(() => 0)]),
  );
  const rate = LEARNING_RATE * (1 - episode / HANDS);
  env.reset(episode);
  for (const agent of env.agentIter()) {
    const [observed, reward, terminated] = env.last();
    const slope = slopes[agent];
    if (terminated) {
      for (const index of weights.keys()) weights[index] += rate * reward * slope[index];
      env.step(null);
      continue;
    }
    const options = weigh(observed);
    const total = options.reduce((sum, { odds }) => sum + odds, 0);
    let [chosen, rest] = [0, (total * random.below(30_000)) / 30_000];
    while (chosen < options.length - 1 && rest >= options[chosen].odds)
      rest -= options[chosen++].odds;
    options.forEach(({ facts, odds }, place) => {
      const surprise = Number(place === chosen) - odds / total;
      for (let index = 0; index < facts.length; index++) slope[index] += surprise * facts[index];
    });
    env.step(options[chosen].action);
  }
}

const greedy = createBot("greedy");
let score = 0;
for (let trial = 0; trial < TRIALS; trial++) {
  const side = trial % 2;
  env.reset(`trial ${trial}`);
  while (!env.terminations.player_0) {
    const { view, legal, actions } = env.turn();
    if (view.seat % 2 === side) {
      env.step(weigh(env.last()[0]).sort((one, other) => other.odds - one.odds)[0].action);
    } else {
      const action = /** @type {(typeof legal)[0]} */ (greedy(view, legal, random));
      env.step(actions[legal.indexOf(action)]);
    }
  }
  score += (1 + env.rewards[`player_${side}`]) / 2;
}
const { rate, interval } = rateOf(score, TRIALS);
const [won, low, high] = [rate, ...interval].map((share) => (100 * share).toFixed(1));
console.log(`against greedy: wins ${won}% of hands (${low} to ${high})`);
