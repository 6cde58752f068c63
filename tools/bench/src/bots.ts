// `npm run bench:bots [NAME...]`: the long matches, on one thread. It exits 1 if a target is missed.

import * as combat from "@tartaria/combat";
import { createBot as createDuellist } from "@tartaria/combat/bots";
import { rateOf } from "@tartaria/core";
import { play } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";
import { chooseRows } from "./choose.js";
import { COACH } from "./coach.js";
import { CONQUEST } from "./conquest.js";
import { EXPERT } from "./expert.js";
import { JOURNEY } from "./journey.js";
import { show, verdict } from "./verdict.js";

const SEED = "bench";
const DATE = "2026-12-25";

const CONTESTS = [
  ...COACH,
  ...EXPERT,
  { name: "tactical", run: tactical },
  { name: "extended", run: balance },
  ...CONQUEST,
  { name: "skill-tri", run: () => skillAndLead("tri") },
  { name: "skill-shuffle", run: () => skillAndLead("shuffle") },
  ...JOURNEY,
];

function tactical(): string {
  const winsFrom = (seat: 0 | 1): number => {
    const bots = [0, 1].map((player) => (player === seat ? createDuellist("expert") : undefined));
    return combat.simulate({ seed: SEED, date: DATE, rules: "tactical", bots }, 5000).wins[seat];
  };
  const won = rateOf(winsFrom(0) + winsFrom(1), 10_000);
  return `the bot wins ${show(won)} against random picks; ${verdict("over 50%", won.interval[0] > 0.5)}`;
}

function balance(): string {
  const tally = combat.simulate({ seed: SEED, date: DATE, rules: "extended" }, 100_000);
  const races = Object.entries(combat.summarize(tally).rates.races);
  const even = races.every(([, { rate }]) => rate >= 0.45 && rate <= 0.55);
  const rates = races.map(([race, rate]) => `${race} ${show(rate)}`).join(", ");
  return `${rates}; ${verdict("45–55%", even)}`;
}

// Whole matches: does the first lead or the better player count for more?
function skillAndLead(rules: string): string {
  const matches = 3000;
  const blocker = createBot("blocker");
  let [leaderWins, skillWins] = [0, 0];
  for (let seed = 0; seed < matches; seed++) {
    const { game, events } = play({ seed, rules }, { bots: Array(4).fill(blocker) });
    const sides = game.teams.length;
    const leader = events.find((event) => event.type === "turn-started")?.seat ?? 0;
    if (game.snapshot().outcome.winner === leader % sides) leaderWins++;
    const seats = [0, 1, 2, 3].map((seat) => (seat % sides === 0 ? blocker : undefined));
    if (play({ seed, rules }, { bots: seats }).game.outcome.winner === 0) skillWins++;
  }
  const [lead, skill] = [rateOf(leaderWins, matches), rateOf(skillWins, matches)];
  const goal = verdict("skill over lead", skill.rate > lead.rate);
  return `the first leader wins ${show(lead)}, and a blocker side ${show(skill)}; ${goal}`;
}

for (const { name, run } of chooseRows(CONTESTS)) {
  process.stdout.write(`${name.padEnd(22)} `);
  process.stdout.write(`${await run()}\n`);
}
