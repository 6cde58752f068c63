// What makes Max's journey a game, measured on 100 seeds: `npm run bench:bots journey`.
import {
  DIFFICULTIES,
  type Difficulty,
  restore,
  type State,
  TICKS_PER_SECOND,
  TILE,
} from "@tartaria/adventure";
import type { BotOptions } from "@tartaria/adventure/bots";
import { Random } from "@tartaria/core";
import { LAIR, type Trip, trips, WORLD } from "./journeys.js";
import { median as middle } from "./measure.js";
import { verdict } from "./verdict.js";

const FAIR: BotOptions = { skill: "fair" };
const NOVICE: BotOptions = { skill: "novice" };
const THOROUGH: BotOptions = { skill: "fair", complete: true };
const BUILDS: Readonly<Record<string, BotOptions["favours"]>> = {
  power: ["power", "pierce"],
  speed: ["quickDraw", "steady", "spread", "speed"],
  endurance: ["safety", "ward", "light"],
};
const STANDING_TICKS = 300 * TICKS_PER_SECOND;

/** The rows of `bench:bots` for the adventure. */
export const JOURNEY = [
  ...DIFFICULTIES.map((difficulty) => ({
    name: `journey-all-${difficulty}`,
    run: () => everything(difficulty),
  })),
  { name: "journey-still", run: standingStill },
  { name: "journey-boss", run: bossFight },
  { name: "journey-novice", run: novice },
  { name: "journey-fair", run: fair },
  { name: "journey-builds", run: builds },
  { name: "journey-coins", run: coins },
  { name: "journey-walk", run: walk },
];

function everything(difficulty: Difficulty): string {
  const games = trips({ complete: true }, difficulty);
  const done = games.filter(
    ({ knighted, quests, chests, secrets }) =>
      knighted && [quests, chests, secrets].every(({ done, total }) => done === total),
  ).length;
  const minutes = median(games, ({ ticks }) => ticks / (60 * TICKS_PER_SECOND)).toFixed(1);
  return `the perfect bot does everything on ${done} of ${games.length}, in ${minutes} minutes; ${verdict("all", done === games.length)}`;
}

// With the story's equipment, with everything's, and with every item and skill and 1,000 lives.
function standingStill(): string {
  const { items, skills } = WORLD.content;
  const arrivals = [FAIR, THOROUGH].flatMap((options) =>
    trips(options).flatMap(({ atBoss }) => atBoss ?? []),
  );
  const laden = arrivals.slice(arrivals.length / 2).map((state) => ({
    ...state,
    lives: 1000,
    skills: Object.keys(skills),
    items: Object.fromEntries(Object.keys(items).map((id) => [id, 1])),
    worn: { ...state.worn, bow: "war-bow", string: "sinew-string" },
  }));
  const starts = [...arrivals, ...laden];
  const wins = starts.filter(winsStandingStill).length;
  return `wins ${wins} of ${starts.length} fights; ${verdict("none", wins === 0 && starts.length > 0)}`;
}

// The hero stands anywhere in the arena, faces any way, and shoots at full draw.
function winsStandingStill(state: State, index: number): boolean {
  const random = new Random(index);
  const place = { x: random.between(4, 18) * TILE, y: random.between(4, 12) * TILE };
  const facing = { x: random.pick([-1, 0, 1]), y: random.pick([-1, 1]) };
  const hero = { ...state.hero, ...place, facing };
  const game = restore({ ...state, hero, worn: { ...state.worn, arrows: "silver-arrows" } }, WORLD);
  let draw = true;
  for (
    let tick = 0;
    tick < STANDING_TICKS && game.state.map === state.map && !game.state.peace;
    tick++
  ) {
    const events = game.apply(
      game.state.talk ? { type: "interact" } : { type: "move", x: 0, y: 0, draw },
    );
    draw = !events.some(({ type }) => type === "drawn");
  }
  return game.state.peace;
}

function bossFight(): string {
  const lengthOf = ({ seconds }: Trip): number => seconds[LAIR] ?? 0;
  const [alone, after] = [median(trips(FAIR), lengthOf), median(trips(THOROUGH), lengthOf)];
  return [
    `after the story alone, ${spread(trips(FAIR), lengthOf)} s; ${verdict("60–150 s", alone >= 60 && alone <= 150)}`,
    `after everything, ${spread(trips(THOROUGH), lengthOf)} s; ${verdict("45 s or more", after >= 45)}`,
  ].join("\n  ");
}

function novice(): string {
  const [normal, story] = [trips(NOVICE), trips(NOVICE, "story")];
  const falls = median(normal, fallsOf);
  const isMet = finished(normal) >= 0.95 * normal.length && falls >= 2 && falls <= 6;
  return [
    `${outcome(normal)}; ${verdict("95%, with 2–6 falls", isMet)}`,
    `at story, ${outcome(story)}; ${verdict("no fall", median(story, fallsOf) === 0)}`,
  ].join("\n  ");
}

function fair(): string {
  const [normal, hard] = [trips(FAIR), trips(FAIR, "hard")];
  return [
    `${outcome(normal)}; ${verdict("at most 1 fall", median(normal, fallsOf) <= 1)}`,
    `at hard, ${outcome(hard)}; ${verdict("2 falls or more", median(hard, fallsOf) >= 2)}`,
  ].join("\n  ");
}

// A build is best at something only if it leads both others by more than twice the standard error.
function builds(): string {
  const all = Object.entries(BUILDS).map(([name, favours]) => ({
    name,
    games: trips({ ...FAIR, favours }),
  }));
  const places = Object.keys(all[0]?.games[0]?.seconds ?? {}).filter((place) =>
    all.every(({ games }) => median(games, ({ seconds }) => seconds[place] ?? 0) >= 15),
  );
  const costs = places.flatMap((place): [string, (trip: Trip) => number][] => [
    [`seconds in ${place}`, ({ seconds }) => seconds[place] ?? 0],
    [`lives in ${place}`, ({ losses }) => losses[place] ?? 0],
  ]);
  const lines = all.map(({ name, games }) => {
    const leads = costs.flatMap(([what, cost]) => {
      const own = mean(games, cost);
      const others = all
        .filter((other) => other.name !== name)
        .map((other) => mean(other.games, cost));
      const isBest = others.every(
        (other) => other.value - own.value > 2 * Math.hypot(own.error, other.error),
      );
      const next = Math.min(...others.map(({ value }) => value));
      return isBest ? `${what} (${own.value.toFixed(1)} against ${next.toFixed(1)})` : [];
    });
    const isMet = finished(games) === games.length && leads.length > 0;
    return `${name} finishes ${finished(games)}, and is best at ${leads.join(", ") || "nothing"}; ${verdict("all, and somewhere", isMet)}`;
  });
  const most = Math.max(...trips(THOROUGH).map(({ skills }) => skills));
  const total = Object.keys(WORLD.content.skills).length;
  return [
    ...lines,
    `at most ${most} of ${total} skills at the ending; ${verdict("not all", most < total)}`,
  ].join("\n  ");
}

// What is worth buying is the dearest piece of equipment on sale for each slot.
function coins(): string {
  const { shops, items } = WORLD.content;
  const dearest = new Map<string, number>();
  for (const id of Object.values(shops).flatMap(({ stock }) => stock)) {
    const { slot = id, stats, price = 0 } = items[id] ?? {};
    if (stats) dearest.set(slot, Math.max(price, dearest.get(slot) ?? 0));
  }
  const worth = [...dearest.values()].reduce((sum, price) => sum + price, 0);
  const bought = ({ income }: Trip): number => (100 * income) / worth;
  const unspent = ({ income, end }: Trip): number => (100 * end.coins) / income;
  return [
    `the story pays for ${spread(trips(FAIR), bought)}% of the ${worth} coins' worth; ${verdict("at most half", median(trips(FAIR), bought) <= 50)}`,
    `doing everything leaves ${spread(trips(THOROUGH), unspent)}% unspent; ${verdict("under a fifth", median(trips(THOROUGH), unspent) < 20)}`,
  ].join("\n  ");
}

function walk(): string {
  const games = trips({});
  const lengthOf = ({ longestWalk }: Trip): number => longestWalk;
  const longest = Math.max(...games.map(lengthOf));
  return `the longest walk with nothing in it takes ${spread(games, lengthOf)} s; ${verdict("20 s", longest <= 20)}`;
}

function fallsOf({ falls }: Trip): number {
  return falls;
}

function finished(games: readonly Trip[]): number {
  return games.filter(({ knighted }) => knighted).length;
}

function outcome(games: readonly Trip[]): string {
  return `finishes ${finished(games)} of ${games.length}, with ${spread(games, fallsOf)} falls`;
}

// The median, with the least and the most.
function spread(games: readonly Trip[], of: (trip: Trip) => number): string {
  const values = games.map(of);
  const [least, most] = [Math.min(...values), Math.max(...values)].map(Math.round);
  return `${Math.round(median(games, of))} (${least}–${most})`;
}

function median(games: readonly Trip[], of: (trip: Trip) => number): number {
  return middle(games.map(of));
}

function mean(
  games: readonly Trip[],
  of: (trip: Trip) => number,
): { value: number; error: number } {
  const values = games.map(of);
  const value = values.reduce((sum, one) => sum + one, 0) / values.length;
  const squares = values.reduce((sum, one) => sum + (one - value) ** 2, 0);
  return { value, error: Math.sqrt(squares / (values.length - 1) / values.length) };
}
