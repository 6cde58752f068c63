import { badOption, oneOf } from "@tartaria/core/engine";
import { targetsOf } from "../guide.js";
import type { Command, Input } from "../inputs.js";
import type { Journey } from "../journey.js";
import { entry } from "../play/context.js";
import { openAnswers } from "../play/dialogue.js";
import { isPresent, isSwitch } from "../play/live-map.js";
import { distance, middleOf, TICKS_PER_SECOND, TILE, tileOf } from "../units.js";
import type { Thing } from "../world/area.js";
import type { Stats } from "../world/content.js";
import { Outfitter } from "./outfit.js";
import { Atlas, heroTile, type Stop } from "./paths.js";
import { type Plan, Planner } from "./planner.js";
import { type BotSkill, Senses, SKILLS } from "./senses.js";
import { heading, moveOf } from "./steps.js";
import { INTERACT, STAND, type Steps, Walker } from "./walker.js";
import { Appraiser } from "./worth.js";

/** How a bot plays. */
export interface BotOptions {
  /** Also do every quest, chest and secret. Without it the bot follows the story's journal. */
  readonly complete?: boolean;
  /** Never buy, equip, drink or learn anything, and give up at the first fall. */
  readonly unprepared?: boolean;
  /** How well it plays. The default is `perfect`. */
  readonly skill?: BotSkill;
  /** Its build: the stats that it looks for first, in skills and in equipment. */
  readonly favours?: readonly (keyof Stats)[];
}

/** An errand that has been tried this often is given up, so that the bot ends in any world. */
const MOST_TRIES = 60;
/** After this many falls it leaves the story, and does other errands to grow stronger. */
const STUBBORN_FALLS = 8;
const MOST_FALLS = 30;
const DETOUR = 10 * TILE;
const LONGEST_GAME = 3 * 3600 * TICKS_PER_SECOND;

/**
 * A bot for a game, from wherever that stands. Apply each input that it gives before asking for the
 * next. It ends when it is done, or can find nothing more that helps. Throws `invalid-option`.
 */
export function createBot(game: Journey, options: BotOptions = {}): Iterable<Input> {
  const { skill = "perfect" } = options;
  if (!SKILLS.includes(skill)) throw badOption("skill", oneOf(SKILLS), skill);
  const senses = new Senses(game, skill);
  const inputs = new Autoplayer(game, senses, options).play();
  return skill === "perfect" ? inputs : lookingAfterEach(inputs, senses);
}

function* lookingAfterEach(inputs: Steps, senses: Senses): Steps {
  for (const input of inputs) {
    yield input;
    senses.look();
  }
}

/** The bot: it picks an errand, walks there, fights on the way, and does it, over and over. */
class Autoplayer {
  private readonly game: Journey;
  private readonly options: BotOptions;
  private readonly appraiser: Appraiser;
  private readonly planner: Planner;
  private readonly walker: Walker;
  private readonly outfitter: Outfitter;
  private readonly bosses: readonly Thing[];
  private readonly tries = new Map<string, number>();
  private readonly start: { readonly tick: number; readonly falls: number };

  constructor(game: Journey, senses: Senses, options: BotOptions) {
    this.game = game;
    this.options = options;
    const atlas = new Atlas(game);
    this.appraiser = new Appraiser(game.world, (shop) => this.trade(shop) !== undefined);
    this.walker = new Walker(game, senses, atlas, {
      prepare: (foe) => this.prepare(foe),
      givesUp: () => this.givesUp(),
    });
    const { favours = [], skill } = options;
    this.outfitter = new Outfitter(game, this.appraiser, {
      favours,
      isAimless: skill === "novice",
    });
    this.planner = new Planner(game, atlas, this.appraiser);
    this.bosses = [...game.world.things.values()].filter(
      ({ kind, enemy = "" }) => kind === "enemy" && game.world.content.enemies[enemy]?.boss,
    );
    this.start = { tick: game.state.tick, falls: game.state.tally.falls };
  }

  *play(): Steps {
    const { state, world } = this.game;
    yield STAND;
    while (!this.givesUp()) {
      yield* this.attend();
      if (!this.options.complete && state.quests[world.content.story] === null) return;
      const plan = this.choose();
      if (!plan) return;
      this.tries.set(plan.errand.thing.id, (this.tries.get(plan.errand.thing.id) ?? 0) + 1);
      yield* this.run(plan);
    }
  }

  private get falls(): number {
    return this.game.state.tally.falls - this.start.falls;
  }

  private givesUp(): boolean {
    const late = this.game.state.tick - this.start.tick > LONGEST_GAME;
    return late || this.falls >= (this.options.unprepared ? 1 : MOST_FALLS);
  }

  // The story's next step comes first, unless the bot is to complete everything or keeps falling. Other
  // errands come next, and those on a map with a living boss come last.
  private choose(): Plan | undefined {
    const { world, state } = this.game;
    const find = (allowed: (thing: Thing) => boolean): Plan | undefined =>
      this.planner.plan((thing) => allowed(thing) && (this.tries.get(thing.id) ?? 0) < MOST_TRIES);
    const lairs = this.bosses.filter((boss) => isPresent(state, boss)).map(({ map }) => map);
    const targets =
      this.options.complete || this.falls >= STUBBORN_FALLS
        ? []
        : targetsOf(world, state, world.content.story);
    return (
      (targets.length > 0
        ? find((thing) => targets.includes(thing) || this.isOnTheWay(thing))
        : undefined) ??
      find(({ map }) => !lairs.includes(map)) ??
      (lairs.length > 0 ? find(({ map }) => lairs.includes(map)) : undefined)
    );
  }

  // A shop nearby, or when lives are low, any prop nearby, since it may heal.
  private isOnTheWay({ map, kind, person, x, y }: Thing): boolean {
    const { world, state } = this.game;
    if (map !== state.map || distance(state.hero, middleOf({ x, y })) > DETOUR) return false;
    if (kind === "prop") return state.lives <= world.content.hero.lives / 2;
    return Object.entries(world.content.shops).some(
      ([shop, { keeper }]) => keeper === person && this.trade(shop),
    );
  }

  private trade(shop: string): Command | undefined {
    return this.options.unprepared ? undefined : this.outfitter.nextTrade(shop);
  }

  // Finishes any open dialogue or shop, and then equips what it has gained.
  private *attend(): Steps {
    const { game } = this;
    const { state, world } = game;
    while ((state.talk || state.shop) && !this.givesUp()) {
      const answer =
        state.talk && this.appraiser.answer(state, state.talk, openAnswers(world.content, state));
      const trade = state.shop && this.trade(state.shop);
      if (state.talk) yield answer ? { type: "answer", id: answer.id } : INTERACT;
      else yield trade || { type: "leave" };
    }
    yield* this.prepare();
  }

  private *prepare(foe?: string): Steps {
    const { game } = this;
    const kind = foe === undefined ? undefined : entry(game.world.content.enemies, foe);
    while (!this.options.unprepared) {
      const command = this.outfitter.nextPreparation(kind);
      if (!command) return;
      yield command;
    }
  }

  private *run({ errand: { thing, deed }, stops, path }: Plan): Steps {
    const { state } = this.game;
    const hunted = deed === "hunt" ? thing.enemy : undefined;
    for (const stop of stops) {
      if (!(yield* this.walker.travel(stop, hunted, stop === stops[0] ? path : undefined))) return;
      if (stop.ride && !(yield* this.ride(stop.ride))) return;
    }
    if (deed === "shoot" && isSwitch(thing) && thing.sets)
      return yield* this.walker.switchAll(thing.sets);
    const quarry = state.enemies.find(({ id }) => id === thing.id);
    const tile = quarry && tileOf(quarry.y) * this.game.liveMap.area.width + tileOf(quarry.x);
    if (tile !== undefined) yield* this.walker.travel({ map: thing.map, tile }, hunted);
    if (deed === "enter" || deed === "hunt" || !(yield* this.walker.settleOn(heroTile(this.game))))
      return;
    if (deed === "shoot") {
      while (state.hero.reload > 0 && !state.talk) yield STAND;
      yield moveOf(heading(state.hero, middleOf(thing)), true);
      do yield STAND;
      while (state.shots.some(({ kind }) => kind !== "hostile") && !state.talk && !state.shop);
      return;
    }
    yield* this.use(thing);
    while (state.fishing) yield state.fishing.wait > 0 ? STAND : INTERACT;
  }

  private *use(thing: Thing): Steps {
    const { state } = this.game;
    yield moveOf(heading(state.hero, middleOf(thing)), false);
    if (!state.talk) yield INTERACT;
  }

  // Takes the teleport of a stop. False if it was not on offer after all.
  private *ride({ thing, answer }: NonNullable<Stop["ride"]>): Steps<boolean> {
    if (!(yield* this.walker.settleOn(heroTile(this.game)))) return false;
    yield* this.use(thing);
    const command: Command = { type: "answer", id: answer };
    if (!this.game.allows(command)) return false;
    yield command;
    return true;
  }
}
