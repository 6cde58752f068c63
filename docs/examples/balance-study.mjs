// How hard may a race with thorns hit, and still be fair? Usage: node balance-study.mjs
import { narrate, odds, play, simulate, start, summarize } from "@tartaria/combat";

/** @type {import("@tartaria/combat").Extensions} */
const extensions = {
  trait: { thorns: ({ role, damage }) => (role === "defender" ? { counter: damage / 4 } : {}) },
};

/** @type {(factor: number) => import("@tartaria/combat").RulesInput} */
const withTreants = (factor) => ({ races: { treant: { factor, trait: "thorns" } } });

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

// A treant's win rate rises with its factor, so halve the range until the rate is near 50%.
let [low, high, factor] = [0.4, 1.2, 0];
for (let step = 0; step < 6; step++) {
  factor = Number(((low + high) / 2).toFixed(3));
  const tally = simulate({ seed: "study", rules: withTreants(factor), extensions }, 2000);
  const { rate, interval } = summarize(tally).rates.races.treant;
  console.log(`factor ${factor}: wins ${percent(rate)} (${interval.map(percent).join(" to ")})`);
  if (rate < 0.5) low = factor;
  else high = factor;
}

// The exact chances of one round between a treant and a human who are otherwise alike.
const body = { birthDate: "1990-01-01", speed: 5, dexterity: 4, strength: 8, level: 8, armor: 3 };
const setup = {
  seed: 1,
  date: "2026-12-25",
  rules: { cardsPerPlayer: 1, races: { treant: { factor, trait: "thorns" } } },
  characters: [
    { ...body, race: "treant", name: "Bramble", nickname: "Old Root" },
    { ...body, race: "human", name: "Ana", nickname: "the Axe" },
  ],
};
for (const { starter, win, loss } of odds(start(setup, extensions).view(0), extensions)) {
  const first = setup.characters[starter].name;
  console.log(`${first} strikes first: the treant wins ${percent(win)}, loses ${percent(loss)}`);
}
console.log(narrate(play(setup, { extensions }).events, "en"));
