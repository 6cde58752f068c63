// Has the bot play Tartaria on many seeds, and notes what each game was like.
import {
  type Difficulty,
  type Event,
  type Journey,
  type Progress,
  progressOf,
  type State,
  start,
  TICKS_PER_SECOND,
  TILE,
} from "@tartaria/adventure";
import { type BotOptions, createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";

/** One game of the bot's. */
export interface Trip extends Progress {
  /** The game as it ended. */
  readonly end: State;
  /** The game as the hero first came before the boss. */
  readonly atBoss: State | undefined;
  /** The seconds spent in each place, by the key of its name. */
  readonly seconds: Readonly<Record<string, number>>;
  /** The lives lost in each. */
  readonly losses: Readonly<Record<string, number>>;
  /** All the coins gained. */
  readonly income: number;
  /** The most seconds in a row with no fight, find or choice. */
  readonly longestWalk: number;
  /** How many skills the hero had at the ending. */
  readonly skills: number;
}

/** The boss's place. The hero leaves it as soon as she is beaten. */
export const LAIR = "map.sluice";

/** The world that is played. */
export const WORLD = loadTartaria();

const GAMES = Number(process.env.GAMES ?? 100);
const FIGHTING_RANGE = 8 * TILE;
const DIVERSIONS: readonly Event["type"][] = [
  "enemy-hit",
  "trapped",
  "switched-on",
  "chest-opened",
  "chest-empty",
  "item",
  "coins",
  "secret-found",
  "answered",
];
const played = new Map<string, Trip[]>();

/** The games on seeds 0 to 99, or on as many as `GAMES` says. Rows that ask for the same ones share them. */
export function trips(options: BotOptions, difficulty: Difficulty = "normal"): Trip[] {
  const key = JSON.stringify([options, difficulty]);
  const games =
    played.get(key) ??
    Array.from({ length: GAMES }, (_, seed) =>
      follow(start({ seed, world: WORLD, difficulty }), options),
    );
  played.set(key, games);
  return games;
}

function follow(game: Journey, options: BotOptions): Trip {
  const { state } = game;
  const seconds: Record<string, number> = {};
  const losses: Record<string, number> = {};
  let atBoss: State | undefined;
  let [income, walk, longestWalk, skills] = [0, 0, 0, 0];
  for (const input of createBot(game, options)) {
    const place = placeOf(game);
    if (place === LAIR) atBoss ??= game.snapshot();
    const events = game.apply(input);
    seconds[place] = (seconds[place] ?? 0) + 1 / TICKS_PER_SECOND;
    for (const event of events) {
      if (event.type === "hero-hurt") losses[place] = (losses[place] ?? 0) + event.amount;
      if (event.type === "coins" && event.amount > 0) income += event.amount;
      if (event.type === "ending") skills = state.skills.length;
    }
    walk = isFighting(game) || events.some(({ type }) => DIVERSIONS.includes(type)) ? 0 : walk + 1;
    longestWalk = Math.max(longestWalk, walk / TICKS_PER_SECOND);
  }
  const notes = { atBoss, seconds, losses, income, longestWalk, skills };
  return { ...progressOf(game), end: game.snapshot(), ...notes };
}

function placeOf({ state, world }: Journey): string {
  const title = state.zones.map((id) => world.things.get(id)?.title).findLast(Boolean);
  return title ? `zone.${title}` : `map.${state.map}`;
}

function isFighting({ state: { enemies, hero } }: Journey): boolean {
  return enemies.some(
    ({ mode, x, y }) =>
      mode !== "idle" && mode !== "hidden" && Math.hypot(x - hero.x, y - hero.y) < FIGHTING_RANGE,
  );
}
