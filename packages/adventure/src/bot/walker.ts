import type { Input, Move } from "../inputs.js";
import type { Journey } from "../journey.js";
import { covers } from "../play/live-map.js";
import { isOn } from "../play/switches.js";
import { middleOf, perTick, TICKS_PER_SECOND } from "../units.js";
import type { Point } from "../world/area.js";
import { Fighter, nearest } from "./fight.js";
import { type Atlas, Flood, heroTile, type Stop } from "./paths.js";
import type { Senses } from "./senses.js";
import { heading, moveOf } from "./steps.js";

/** A run of inputs, each of which is applied before the next is asked for. */
export type Steps<Result = void> = Generator<Input, Result, void>;

/** What a walker asks of the bot that sends it. */
interface Orders {
  /** Readies the hero for a kind of enemy. */
  readonly prepare: (foe: string) => Steps;
  readonly givesUp: () => boolean;
}

/** A tick of standing still. */
export const STAND: Move = { type: "move", x: 0, y: 0, draw: false };

/** The press that talks, opens and cuts. */
export const INTERACT: Input = { type: "interact" };

const REJOIN_AFTER = 6;
const LONGEST_PUZZLE = 10 * TICKS_PER_SECOND;
const LONGEST_STEP = 2 * TICKS_PER_SECOND;
const LONGEST_FIGHT = 300 * TICKS_PER_SECOND;

/** Takes the hero across a map, through its traps, switches and fights. */
export class Walker {
  private readonly game: Journey;
  private readonly senses: Senses;
  private readonly atlas: Atlas;
  private readonly orders: Orders;
  private readonly fighter: Fighter;

  constructor(game: Journey, senses: Senses, atlas: Atlas, orders: Orders) {
    this.game = game;
    this.senses = senses;
    this.atlas = atlas;
    this.orders = orders;
    this.fighter = new Fighter(senses, atlas);
  }

  /** Shoots at the switches of a group until all are on together, and fights whatever interferes. */
  *switchAll(flag: string): Steps {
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

  /** Walks to a stop, fighting and cutting on the way. False if something calls for a new plan. */
  *travel({ map, tile: goal }: Stop, hunted?: string, known?: number[]): Steps<boolean> {
    const { game } = this;
    const { falls } = game.state.tally;
    let path = known ?? (game.state.map === map ? this.findPath(goal, []) : undefined);
    const { state } = game;
    const interrupted = (): boolean =>
      state.talk !== null || state.tally.falls > falls || this.orders.givesUp();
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
      if (readyFor !== foe.kind + state.lives) yield* this.orders.prepare(foe.kind);
      readyFor = foe.kind + state.lives;
      yield this.fighter.fight(foe);
    }
    return hunted !== undefined && state.slain.length > slain;
  }

  /** Steps to the middle of a tile. False if it could not. */
  *settleOn(tile: number): Steps<boolean> {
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
