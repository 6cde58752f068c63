import type { Move } from "../inputs.js";
import { AIM_CONE, AIM_RANGE, alignment, fullDraw } from "../play/archery.js";
import { entry, type Scene } from "../play/context.js";
import { isTangible } from "../play/harm.js";
import { inSight, isFree, LONGEST_STEP } from "../play/motion.js";
import { keysOf, raisedShield, shieldOf, switchesOf } from "../play/shields.js";
import type { Enemy, Frozen } from "../state.js";
import { distance, middleOf, PIXEL, TICKS_PER_SECOND, TILE, towards } from "../units.js";
import type { Point } from "../world/area.js";
import { type Atlas, Flood, heroTile } from "./paths.js";
import type { Senses } from "./senses.js";
import { DIRECTIONS, heading, moveOf, safestStep, TOO_NEAR } from "./steps.js";

type Foe = Frozen<Enemy>;

const BOW_RANGE = 110 * PIXEL;
/** The hunt of an enemy with a shield leads the bot farther off, to its switches. */
const SHIELD_RANGE = 280 * PIXEL;
const SURE_RANGE = AIM_RANGE - 16 * PIXEL;
/** How far from a wall the bot stands, at most, to have a charge end in it. */
const BAIT_GAP = 56 * PIXEL;
/** The most steps that a place is looked for within. */
const SEARCH_STEPS = 30;
const RETHINK_TICKS = 10;
/** After this long with no harm done to anyone the bot grows bolder, and after twice as long it moves elsewhere. */
const PATIENCE = 5 * TICKS_PER_SECOND;
const RESTLESS_TICKS = 2 * TICKS_PER_SECOND;

/** Chooses whom to fight, and each move of a fight. */
export class Fighter {
  private readonly senses: Senses;
  private readonly atlas: Atlas;
  private course: { readonly until: number; readonly next: Point | undefined } | undefined;
  /** The enemies' health as last seen, and the ticks of fighting for which it has not fallen. */
  private stalemate = { health: 0, ticks: 0 };
  /** Until this tick it leaves alone those that it does not hunt, and goes straight for another place. */
  private restless = { until: 0, place: { x: 0, y: 0 } };

  constructor(senses: Senses, atlas: Atlas) {
    this.senses = senses;
    this.atlas = atlas;
  }

  /**
   * The nearest enemy that has to be dealt with: one that is roused, in the way, or of the `hunted`
   * kind. One that arrows can hurt comes before any behind a shield.
   */
  findFoe(hunted?: string): Foe | undefined {
    const { scene } = this.senses;
    const { hero, enemies, tick } = scene.state;
    let best: Foe | undefined;
    let least = Infinity;
    for (const enemy of enemies) {
      if (Math.abs(enemy.x - hero.x) > SHIELD_RANGE || Math.abs(enemy.y - hero.y) > SHIELD_RANGE)
        continue;
      const gap = distance(enemy, hero);
      const reach = enemy.mode === "idle" ? TOO_NEAR : BOW_RANGE;
      const isThreat = gap <= reach && tick >= this.restless.until;
      const matters = isThreat || enemy.kind === hunted;
      if (!matters || !canFight(scene, enemy, gap)) continue;
      const rank = gap + (raisedShield(scene, enemy) ? SHIELD_RANGE : 0);
      if (rank <= least) [best, least] = [enemy, rank];
    }
    return best;
  }

  /** A tick of a fight: bring down the foe's shield, or else face it, draw in full while dodging, and let go. */
  fight(foe: Foe): Move {
    const { scene } = this.senses;
    this.noteStalemate(foe);
    const { until, place: elsewhere } = this.restless;
    if (scene.state.tick < until) return this.go((place) => distance(place, elsewhere) < 2 * TILE);
    const shield = raisedShield(scene, foe);
    if (!shield) return this.shoot(foe, fullDraw(scene.stats));
    const key = nearest(scene.state.hero, keysOf(scene, foe, shield));
    if (key) return this.shoot(key, shield.until === "alone" ? fullDraw(scene.stats) : 1);
    if (foe.mode === "idle") return this.go((place) => distance(place, foe) < TOO_NEAR + TILE);
    if (shield.until === "crash") return this.go((place) => isBait(scene, foe, place));
    // The light is on, so the foe must be drawn through it.
    const [light] = switchesOf(scene, foe, shield);
    const lamp = light ? middleOf(light) : foe;
    const radius = (light?.shines ?? 0) * PIXEL;
    return this.go(
      (place) =>
        distance(place, lamp) < radius &&
        distance(place, foe) > distance(lamp, foe) - radius / 2 &&
        inSight(scene.liveMap, foe, place),
    );
  }

  /** A tick of getting a place in line, and shooting at it with the bow drawn for so many ticks. */
  shoot(target: Point, draw: number): Move {
    const { state, liveMap } = this.senses.scene;
    const { hero } = state;
    const isClear = (from: Point): boolean =>
      distance(from, target) <= SURE_RANGE && inSight(liveMap, from, target);
    if (!isClear(hero)) return this.go(isClear);
    if (hero.draw === 0 && hero.reload <= 1) return moveOf(heading(hero, target), true);
    const aimed = alignment(hero, hero.facing, target) >= AIM_CONE + 0.03;
    return moveOf(safestStep(this.senses), hero.draw > 0 && aimed && hero.draw < draw);
  }

  // Enemies find no way round what blocks them, so a fight can stand still until the hero moves.
  private noteStalemate(foe: Foe): void {
    const { enemies, tick } = this.senses.scene.state;
    const health = enemies.reduce((sum, enemy) => sum + enemy.health, 0);
    const ticks = health < this.stalemate.health ? 0 : this.stalemate.ticks + 1;
    this.stalemate = { health, ticks };
    if (ticks === 0 || ticks % (2 * PATIENCE) !== 0) return;
    const { x, y } = DIRECTIONS[(ticks / (2 * PATIENCE)) % DIRECTIONS.length] ?? { x: 0, y: 0 };
    const place = { x: foe.x + 4 * TILE * x, y: foe.y + 4 * TILE * y };
    this.restless = { until: tick + RESTLESS_TICKS, place };
  }

  // A step towards the nearest tile that will do, dodging on the way.
  private go(willDo: (place: Point) => boolean): Move {
    const { tick, hero } = this.senses.scene.state;
    if (willDo(hero)) return moveOf(safestStep(this.senses), false);
    if (!this.course || tick >= this.course.until)
      this.course = { until: tick + RETHINK_TICKS, next: this.search(willDo) };
    const { next } = this.course;
    if (!next) return moveOf(safestStep(this.senses), false);
    if (tick < this.restless.until) return moveOf(heading(hero, next), false);
    const { x, y } = towards(hero, next, TOO_NEAR);
    const step = safestStep(this.senses, { x: hero.x + x, y: hero.y + y });
    // Caution can hold the bot before a narrow gap, or before an enemy that is itself stuck.
    const isHeld = step.x === 0 && step.y === 0 && this.stalemate.ticks > PATIENCE;
    return moveOf(isHeld ? heading(hero, next) : step, false);
  }

  // The first tile on the way to the nearest that will do.
  private search(willDo: (place: Point) => boolean): Point | undefined {
    const { scene } = this.senses;
    const { area } = scene.liveMap;
    const middle = (tile: number): Point =>
      middleOf({ x: tile % area.width, y: Math.floor(tile / area.width) });
    const flood = new Flood(this.atlas.chart(area), heroTile(scene));
    for (let step = 0; step < SEARCH_STEPS; step++) {
      const found = flood.next().find((tile) => willDo(middle(tile)));
      if (found !== undefined) return middle(flood.pathTo(found)?.at(-1) ?? found);
    }
    return undefined;
  }
}

/** The nearest of some places. */
export function nearest(from: Point, places: readonly Point[]): Point | undefined {
  return places.toSorted((one, other) => distance(from, one) - distance(from, other))[0];
}

function canFight(scene: Scene, enemy: Foe, gap: number): boolean {
  const kind = entry(scene.world.content.enemies, enemy.kind);
  const shield = shieldOf(kind, enemy);
  if (shield && enemy.mode !== "idle" && enemy.mode !== "hidden")
    return shield.until !== "light" || switchesOf(scene, enemy, shield).length > 0;
  const isSeen = gap <= BOW_RANGE && inSight(scene.liveMap, scene.state.hero, enemy);
  return isSeen && isTangible(scene, kind, enemy);
}

// Whether a foe would charge at a hero who stood here, and run on into something solid.
function isBait({ liveMap }: Scene, foe: Foe, place: Point): boolean {
  const gap = distance(foe, place);
  if (gap < TOO_NEAR || gap > BOW_RANGE || !inSight(liveMap, foe, place)) return false;
  for (let beyond = LONGEST_STEP; beyond <= BAIT_GAP; beyond += LONGEST_STEP) {
    const { x, y } = towards(foe, place, beyond);
    if (!isFree(liveMap, place.x + x, place.y + y)) return true;
  }
  return false;
}
