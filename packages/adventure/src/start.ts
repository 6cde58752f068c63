import type { Seed } from "@tartaria/core";
import { badOption, checkOptions, oneOf, parseSeed } from "@tartaria/core/engine";
import { DIFFICULTIES, type Difficulty } from "./difficulty.js";
import { Journey } from "./journey.js";
import type { State } from "./state.js";
import { middleOf } from "./units.js";
import { checkIsWorld, type World } from "./world/world.js";

/** What a game needs. */
export interface Setup {
  /** Decides all loot and chance. */
  readonly seed: Seed;
  /** From {@link parseWorld}. */
  readonly world: World;
  /** How hard it is at first. The default is `normal`. */
  readonly difficulty?: Difficulty;
}

/** Starts a game. Throws `invalid-seed` or `invalid-option`. */
export function start(setup: Setup): Journey {
  checkOptions(setup, ["seed", "world", "difficulty"], "setup");
  const { seed, world, difficulty = "normal" } = setup;
  if (!DIFFICULTIES.includes(difficulty))
    throw badOption("difficulty", oneOf(DIFFICULTIES), difficulty);
  const { id, hero, story, items, start: refuge } = checkIsWorld(world).content;
  const spot = world.things.get(refuge);
  if (!spot) throw new RangeError(`No spot ${refuge}`);
  const worn = hero.items.flatMap((item) => (items[item]?.slot ? [[items[item].slot, item]] : []));
  const { x, y } = middleOf(spot);
  const state: State = {
    format: 1,
    game: "adventure",
    world: id,
    seed: parseSeed(seed),
    ...(difficulty !== "normal" && { difficulty }),
    tick: 0,
    rolls: 0,
    map: spot.map,
    hero: {
      x,
      y,
      facing: { x: 0, y: -1 },
      push: { x: 0, y: 0 },
      reeling: 0,
      draw: 0,
      reload: 0,
      safe: 0,
      ward: 0,
    },
    lives: hero.lives,
    coins: 0,
    xp: 0,
    items: Object.fromEntries(hero.items.map((item) => [item, 1])),
    worn: Object.fromEntries(worn),
    skills: [],
    flags: {},
    standing: {},
    quests: { [story]: "" },
    secrets: [],
    spent: {},
    refuge,
    zones: [],
    enemies: [],
    slain: [],
    shots: [],
    talk: null,
    shop: null,
    fishing: null,
    peace: false,
    ended: false,
    tally: { livesLost: 0, falls: 0, kills: 0 },
    journal: [],
  };
  return new Journey(world, state);
}
