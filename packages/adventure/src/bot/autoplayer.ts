import { badOption, oneOf } from "@tartaria/core/engine";
import { targetsOf } from "../guide.js";
import type { Command, Input, Move } from "../inputs.js";
import type { Journey } from "../journey.js";
import { entry } from "../play/context.js";
import { openAnswers } from "../play/dialogue.js";
import { covers, isPresent, isSwitch } from "../play/live-map.js";
import { isOn } from "../play/switches.js";
import { distance, middleOf, perTick, TICKS_PER_SECOND, TILE, tileOf } from "../units.js";
import type { Point, Thing } from "../world/area.js";
import type { Stats } from "../world/content.js";
import { Fighter, nearest } from "./fight.js";
import { Outfitter } from "./outfit.js";
import { Atlas, Flood, heroTile, type Stop } from "./paths.js";
import { type Plan, Planner } from "./planner.js";
import { type BotSkill, Senses, SKILLS } from "./senses.js";
import { heading, moveOf } from "./steps.js";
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

type Steps<Result = void> = Generator<Input, Result, void>;

const STAND: Move = { type: "move", x: 0, y: 0, draw: false };
const INTERACT: Input = { type: "interact" };
/** An errand that has been tried this often is given up, so that the bot ends in any world. */
const MOST_TRIES = 60;
const REJOIN_AFTER = 6;
/** After this many falls it leaves the story, and does other errands to grow stronger. */
const STUBBORN_FALLS = 8;
const MOST_FALLS = 30;
const DETOUR = 10 * TILE;
const LONGEST_PUZZLE = 10 * TICKS_PER_SECOND;
const LONGEST_STEP = 2 * TICKS_PER_SECOND;
const LONGEST_FIGHT = 300 * TICKS_PER_SECOND;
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
  private readonly atlas: Atlas;
  private readonly planner: Planner;
  private readonly senses: Senses;
  private readonly fighter: Fighter;
  private readonly outfitter: Outfitter;
  private readonly bosses: readonly Thing[];
  private readonly tries = new Map<string, number>();
  private readonly start: { readonly tick: number; readonly falls: number };

  constructor(game: Journey, senses: Senses, options: BotOptions) {
    this.game = game;
    this.options = options;
    this.atlas = new Atlas(game);
    this.appraiser = new Appraiser(game.world, (shop) => this.trade(shop) !== undefined);
    this.senses = senses;
    this.fighter = new Fighter(senses, this.atlas);
    const { favours = [], skill } = options;
    this.outfitter = new Outfitter(game, this.appraiser, {
      favours,
      isAimless: skill === "novice",
    });
    this.planner = new Planner(game, this.atlas, this.appraiser);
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

  // A shop on this map, or when lives are low, whatever on it may heal.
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
      if (!(yield* this.travel(stop, hunted, stop === stops[0] ? path : undefined))) return;
      if (stop.ride && !(yield* this.ride(stop.ride))) return;
    }
    if (deed === "shoot" && isSwitch(thing) && thing.sets) return yield* this.switchAll(thing.sets);
    const quarry = state.enemies.find(({ id }) => id === thing.id);
    const tile = quarry && tileOf(quarry.y) * this.game.liveMap.area.width + tileOf(quarry.x);
    if (tile !== undefined) yield* this.travel({ map: thing.map, tile }, hunted);
    if (deed === "enter" || deed === "hunt" || !(yield* this.settleOn(heroTile(this.game)))) return;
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
    if (!(yield* this.settleOn(heroTile(this.game)))) return false;
    yield* this.use(thing);
    const command: Command = { type: "answer", id: answer };
    if (!this.game.allows(command)) return false;
    yield command;
    return true;
  }

  // Shoots at the switches of a group until all are on together, and fights whatever interferes.
  private *switchAll(flag: string): Steps {
    const { state } = this.game;
    const { map } = state;
    for (let tick = 0; tick < LONGEST_PUZZLE && !state.flags[flag]; tick++) {
      if (this.fighter.findFoe()) yield* this.fight();
      if (state.talk || state.map !== map) return;
      const { scene } = this.senses;
      const off = scene.liveMap.switches.filter(
        (one) => one.sets === flag && !isOn(scene.state, one),
      );
      const next = nearest(state.hero, off.map(middleOf));
      yield next ? this.fighter.shoot(next, 1) : STAND;
    }
  }

  // Walks to a stop, fighting and cutting on the way. False if something calls for a new plan.
  private *travel({ map, tile: goal }: Stop, hunted?: string, known?: number[]): Steps<boolean> {
    const { game, falls } = this;
    let path = known ?? (game.state.map === map ? this.findPath(goal, []) : undefined);
    const { state } = game;
    const interrupted = (): boolean => state.talk !== null || this.falls > falls || this.givesUp();
    while (path && state.map === map && !interrupted()) {
      if (path.length === 0 && !this.fighter.findFoe(hunted)) return true;
      const outcome = yield* this.follow(path, hunted);
      if (outcome === "stuck") return false;
      if (outcome === "foe" && (yield* this.fight(hunted))) return false;
      if (outcome === "arrived") return !interrupted();
      path = state.map === map ? this.findPath(goal, path) : undefined;
    }
    return false;
  }

  // After a fight it rejoins the old path a little way on, which spares searching the whole map again.
  private findPath(goal: number, old: readonly number[]): number[] | undefined {
    const flood = new Flood(this.atlas.chart(this.game.liveMap.area), heroTile(this.game));
    const kept = old.slice(0, -REJOIN_AFTER);
    const link = flood.pathTo(old[kept.length] ?? goal);
    return link && [...kept, ...link];
  }

  private *follow(path: number[], hunted?: string): Steps<"arrived" | "foe" | "stuck"> {
    const { game } = this;
    const { state } = game;
    const { area } = game.liveMap;
    let ticks = 0;
    for (let next = path.at(-1); ; next = path.at(-1)) {
      if (this.fighter.findFoe(hunted)) return "foe";
      if (next === undefined) return "arrived";
      if (game.liveMap.solids.has(next)) {
        if (!(yield* this.settleOn(heroTile(game)))) return "stuck";
        yield moveOf(heading(state.hero, this.middle(next)), false);
        if (!state.talk) yield INTERACT;
        if (game.liveMap.solids.has(next)) return "stuck";
      }
      if (this.mustWait(next)) {
        yield STAND;
        if (++ticks > 2 * LONGEST_STEP) return "stuck";
        continue;
      }
      const { x, y } = state.hero;
      yield this.stepTo(next);
      // Only an exit moves the hero farther than a step.
      const jumped =
        game.liveMap.area !== area ||
        Math.abs(state.hero.x - x) + Math.abs(state.hero.y - y) > perTick(1200);
      if (jumped) return path.length === 1 ? "arrived" : "stuck";
      ticks++;
      if (state.talk || ticks > LONGEST_STEP) return "stuck";
      if (heroTile(game) !== next) continue;
      path.pop();
      ticks = 0;
    }
  }

  // Whether a trap is about to strike the next tile, and none this one.
  private mustWait(next: number): boolean {
    if (this.game.liveMap.traps.length === 0) return false;
    const perils = this.senses.perils();
    const isStruck = (place: Point): boolean => perils.some((trap) => covers(trap, place));
    return isStruck(this.middle(next)) && !isStruck(this.game.state.hero);
  }

  // Fights until no foe is near. Returns true if it was hunting and killed one, so should plan again.
  private *fight(hunted?: string): Steps<boolean> {
    const { state } = this.game;
    const { length: slain } = state.slain;
    let readyFor = "";
    for (let tick = 0; tick < LONGEST_FIGHT && !state.talk; tick++) {
      const foe = this.fighter.findFoe(hunted);
      if (!foe) break;
      // It prepares again whenever the kind of foe or its own lives change.
      if (readyFor !== foe.kind + state.lives) yield* this.prepare(foe.kind);
      readyFor = foe.kind + state.lives;
      yield this.fighter.fight(foe);
    }
    return hunted !== undefined && state.slain.length > slain;
  }

  private *settleOn(tile: number): Steps<boolean> {
    for (let tick = 0; tick < LONGEST_STEP && !this.game.state.talk; tick++) {
      const move = this.stepTo(tile);
      if (move.x === 0 && move.y === 0 && this.game.state.hero.draw === 0) return true;
      yield move;
    }
    return false;
  }

  private stepTo(tile: number): Move {
    const { hero } = this.game.state;
    const goal = this.middle(tile);
    const slack = perTick(this.game.stats.speed);
    const along = (gap: number): number => (Math.abs(gap) > slack ? Math.sign(gap) : 0);
    return { type: "move", x: along(goal.x - hero.x), y: along(goal.y - hero.y), draw: false };
  }

  private middle(tile: number): Point {
    const { width } = this.game.liveMap.area;
    return middleOf({ x: tile % width, y: Math.floor(tile / width) });
  }
}
