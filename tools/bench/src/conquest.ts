// What makes `conquest` a game, measured on duplicate deals: `npm run bench:bots conquest`.
import { type Action, type Bot, preview } from "@tartaria/combat";
import {
  type ArenaSummary,
  arena,
  type BotName,
  createBot,
  summarizeArena,
} from "@tartaria/combat/bots";
import { type Rate, rateOf } from "@tartaria/core";
import { show, verdict } from "./verdict.js";

const MOST_MILLISECONDS = 50;
const MOST_DECISIONS = 45;
const greedy = createBot("greedy");

/** Fixed policies that differ from `greedy` in one habit. */
const POLICIES: Readonly<Record<string, Bot>> = {
  "never parry": parrying(() => undefined),
  "always parry, lowest roll": parrying((parries) => parries.at(-1)),
  "always parry, highest roll": parrying((parries) => parries[0]),
  "parry from 15 damage": parryingFrom(15),
  "parry from 30 damage": parryingFrom(30),
  "parry from 50 damage": parryingFrom(50),
  "strike with the lowest roll": (view, legal, random) => {
    const usual = greedy(view, legal, random);
    return (usual.type === "strike" && legal.findLast(({ type }) => type === "strike")) || usual;
  },
  "send in the best hitter": (view, legal, random) => {
    if (legal[0]?.type !== "pick") return greedy(view, legal, random);
    return legal.reduce((best, next) =>
      preview(view, next).deals > preview(view, best).deals ? next : best,
    );
  },
};

/** The rows of `bench:bots` for this preset. */
export const CONQUEST = [
  { name: "conquest-random", run: () => expertAgainst("random", 0.9) },
  { name: "conquest-greedy", run: () => expertAgainst("greedy", 0.6) },
  { name: "conquest-policies", run: policies },
  { name: "conquest-experts", run: experts },
];

function contest(one: BotName | Bot, other: BotName | Bot, matches: number): ArenaSummary {
  return summarizeArena(arena({ seed: "bench", rules: "conquest", bots: [one, other] }, matches));
}

function expertAgainst(rival: BotName, target: number): string {
  const { winRate: rate, interval } = contest("expert", rival, 1000);
  return `wins ${show({ rate, interval })}; ${verdict(`${100 * target}%`, rate >= target)}`;
}

function policies(): string {
  const rates = Object.entries(POLICIES).map(([name, policy]): [string, Rate] => {
    const { winRate: rate, interval } = contest(policy, greedy, 2000);
    return [name, { rate, interval }];
  });
  // A policy that is nearly `greedy` ties with it, so only a lead beyond its interval counts.
  const isBest = rates.every(([, { interval }]) => interval[0] <= 0.5);
  return `against greedy: ${list(rates)}; ${verdict("none better", isBest)}`;
}

function experts(): string {
  const expert = createBot("expert");
  let [decisions, milliseconds] = [0, 0];
  const timed: Bot = (...turn) => {
    const started = performance.now();
    const action = expert(...turn);
    milliseconds += performance.now() - started;
    decisions++;
    return action;
  };
  const summary = contest(timed, timed, 4000);
  // A bot that meets itself plays each deal alike both ways, so only half of the matches are news.
  const share = (count: number, of: number): Rate => rateOf(count / 2, of / 2);
  const first = share(summary.firstWins, summary.matches);
  const races = Object.entries(summary.races).map(([race, { won, lost }]): [string, Rate] => [
    race,
    share(won, won + lost),
  ]);
  // These counts are of one bot's turns alone, and so none is doubled.
  const usage = Object.entries(summary.usage).map(([choice, used]): [string, Rate] => [
    choice,
    rateOf(used.taken, used.offered),
  ]);
  const within = (rates: readonly [string, Rate][], least: number, most: number): boolean =>
    rates.every(([, { rate }]) => rate >= least && rate <= most);
  const pace = milliseconds / decisions;
  const median = summary.medianDecisions;
  return [
    `the first drafter wins ${show(first)}; ${verdict("47–53%", Math.abs(first.rate - 0.5) <= 0.03)}`,
    `${list(races)}; ${verdict("45–55%", within(races, 0.45, 0.55))}`,
    `${list(usage)}; ${verdict("10% or more", within(usage, 0.1, 1))}`,
    `a median of ${median} decisions; ${verdict(`${MOST_DECISIONS}`, median <= MOST_DECISIONS)}`,
    `${pace.toFixed(2)} ms a decision; ${verdict(`${MOST_MILLISECONDS} ms`, pace <= MOST_MILLISECONDS)}`,
  ].join("\n  ");
}

function list(rates: readonly [string, Rate][]): string {
  return rates.map(([name, rate]) => `${name} ${show(rate)}`).join(", ");
}

// Plays as `greedy` does, abilities included, but has its own way to choose a parry or none.
function parrying(
  choose: (parries: readonly Action[], damage: number, usual: Action) => Action | undefined,
): Bot {
  return (view, legal, random) => {
    const usual = greedy(view, legal, random);
    const threat = view.fight?.threat;
    if (!threat || usual.type === "ability") return usual;
    const parries = legal.filter(({ type }) => type === "parry");
    return choose(parries, threat.damage, usual) ?? { type: "take" };
  };
}

// Parries just the blows of so much damage, and those that would kill, with the roll that `greedy` likes.
function parryingFrom(threshold: number): Bot {
  const aboveThreshold = parrying((parries, damage, usual) => {
    if (damage < threshold) return undefined;
    return usual.type === "parry" ? usual : parries.at(-1);
  });
  return (view, legal, random) => {
    const isLethal = view.fight?.threat && preview(view, { type: "take" }).dies;
    return (isLethal ? greedy : aboveThreshold)(view, legal, random);
  };
}
