import {
  type Event,
  type Input,
  type Journey,
  PIXEL,
  parseWorld,
  restore,
  type State,
  start,
  type WorldFiles,
} from "@tartaria/adventure";
import { type BotOptions, createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";

export const tartaria = loadTartaria();

export const move = (x = 0, y = 0, draw = false): Input => ({ type: "move", x, y, draw });

export const only = <Type extends Event["type"]>(events: readonly Event[], type: Type) =>
  events.filter((event): event is Event & { type: Type } => event.type === type);

/** Gives one input for some ticks, or until a test holds. */
export function hold(game: Journey, input: Input, ticks: number, until = () => false) {
  const events: Event[] = [];
  for (let tick = 0; tick < ticks && !until(); tick++) events.push(...game.apply(input));
  return events;
}

/** Draws for some ticks, lets go, and waits for the arrow. */
export function shoot(game: Journey, ticks: number) {
  return [
    ...hold(game, move(0, 0, true), ticks),
    ...game.apply(move()),
    ...hold(game, move(), 60, () => !game.state.shots.some(({ kind }) => kind !== "hostile")),
  ];
}

/** Has the bot play, until it ends or a test holds. */
export function autoplay(game: Journey, options: BotOptions, until = (_: Event[]) => false) {
  for (const input of createBot(game, options)) if (until(game.apply(input))) break;
  return game;
}

/** A game with a changed state, as an edited save would give. */
export const edited = (game: Journey, changes: Partial<State>) =>
  restore({ ...game.snapshot(), ...changes }, game.world);

/** The px/s of something over a second of an input. */
export function speedOf(game: Journey, input: Input, body: () => { x: number; y: number }) {
  const { x, y } = body();
  hold(game, input, 60);
  return Math.hypot(body().x - x, body().y - y) / PIXEL;
}

const FOES: Record<string, string> = {
  m: "monster",
  c: "crab",
  s: "snake",
  g: "ghost",
  W: "watcher",
};

/** What more signs of a drawing stand for: an object's class, as `type`, and its properties. */
export type Legend = Record<string, { type: string; [property: string]: unknown }>;

/** A small map from a drawing: `#` is a wall, `@` the start, and a letter an enemy or what the legend says. */
export function mapOf(drawing: string[], legend: Legend = {}) {
  const cells = drawing.flatMap((row, y) =>
    [...row].map((sign, x) => ({ sign, x: 16 * x + 8, y: 16 * y + 8 })),
  );
  const objects = cells.flatMap(({ sign, x, y }, id): object[] => {
    if (sign === "@") return [{ id, x, y, name: "start", type: "spot" }];
    const { type, ...values } = legend[sign] ?? { type: FOES[sign] && "enemy", enemy: FOES[sign] };
    const properties = Object.entries(values).map(([name, value]) => ({ name, value }));
    return type ? [{ id, x, y, name: "", type, properties }] : [];
  });
  const size = { width: drawing[0]!.length, height: drawing.length };
  const data = cells.map(({ sign }) => (sign === "#" ? 2 : 1));
  return {
    ...size,
    orientation: "orthogonal",
    tilewidth: 16,
    tileheight: 16,
    tilesets: [
      { firstgid: 1, tiles: [{ id: 1, properties: [{ name: "terrain", value: "wall" }] }] },
    ],
    layers: [
      { ...size, type: "tilelayer", name: "ground", data },
      { type: "objectgroup", objects },
    ],
  };
}

/** The files of a world of one such map, with Tartaria's items, skills and plain enemies, and any `more`. */
export function arenaFiles(
  drawing: string[],
  legend: Legend = {},
  more = {},
  items: string[] = [],
) {
  const { content } = tartaria;
  const { monster, crab, snake, ghost, watcher } = content.enemies;
  const phases = [{ attacks: watcher!.phases[0]!.attacks }];
  const files: WorldFiles = {
    "arena.tmj": mapOf(drawing, legend),
    "world.json": {
      format: 1,
      id: "arena",
      text: {},
      start: "arena/start",
      story: "none",
      hero: { ...content.hero, items: [...content.hero.items, ...items] },
      maps: { arena: "arena.tmj" },
      quests: { none: { stages: [{ id: "never", until: [{ coins: 1_000_000 }] }] } },
      items: content.items,
      skills: content.skills,
      enemies: {
        monster,
        crab,
        snake,
        ghost,
        watcher: { ...watcher, phases, talk: undefined },
        ...more,
      },
    },
  };
  return files;
}

/** A game in such a world, with the hero facing right. */
export function arena(drawing: string[], items: string[] = [], skills: string[] = []) {
  return begin(arenaFiles(drawing, {}, {}, items), skills);
}

export function begin(files: WorldFiles, skills: string[] = []) {
  const game = start({ seed: 1, world: parseWorld(files) });
  return edited(game, { skills, hero: { ...game.snapshot().hero, facing: { x: 1, y: 0 } } });
}

/** An open field with the hero at the left, and something so many tiles to the right. */
export function field(sign = ".", gap = 4, items: string[] = [], skills: string[] = []) {
  const blank = ".".repeat(30);
  const middle = `${".".repeat(10)}@${".".repeat(gap - 1)}${sign}`.padEnd(30, ".");
  return arena([...Array(10).fill(blank), middle, ...Array(10).fill(blank)], items, skills);
}
