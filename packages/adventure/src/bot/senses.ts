// What a bot knows of a fight. A skilled one sees it as it is; a lesser one sees it late, and misses things.
import { Random } from "@tartaria/core";
import type { Journey } from "../journey.js";
import type { Scene } from "../play/context.js";
import { stageAt } from "../play/traps.js";
import type { Enemy, Frozen, State } from "../state.js";
import { distance, TILE } from "../units.js";
import type { Point, Thing } from "../world/area.js";

/** How well a bot can play, from the worst. */
export const SKILLS = ["novice", "fair", "perfect"] as const;

/**
 * How well a bot plays. A `novice` sees things 400 ms late, dodges half of what it sees, and spends
 * without a plan. A `fair` one sees them 200 ms late, and a `perfect` one at once.
 */
export type BotSkill = (typeof SKILLS)[number];

const LATE_TICKS: Readonly<Record<BotSkill, number>> = { novice: 24, fair: 12, perfect: 0 };
const FIELD_OF_VIEW = 21 * TILE;

/** All that moves, at one tick. */
type Glimpse = Pick<Frozen<State>, "map" | "enemies" | "shots" | "switches" | "beat">;

/** A bot's eyes. It always knows where it stands itself. */
export class Senses {
  /** The game as the bot believes it to be. */
  scene: Scene;
  private readonly game: Journey;
  private readonly lateness: number;
  private readonly coin: Random | undefined;
  private glimpses: Glimpse[] = [];
  /** For each attack, shot or trap's blow that is under way, whether it will be dodged. */
  private heeded = new Map<unknown, boolean>();

  constructor(game: Journey, skill: BotSkill) {
    this.game = game;
    this.scene = game;
    this.lateness = LATE_TICKS[skill];
    this.coin = skill === "novice" ? new Random(game.state.seed, "adventure novice") : undefined;
  }

  /** Takes in the tick that has just passed. */
  look(): void {
    if (this.lateness === 0) return;
    const { world, state, liveMap, stats } = this.game;
    const isNear = ({ x, y }: Point): boolean =>
      Math.abs(x - state.hero.x) < FIELD_OF_VIEW && Math.abs(y - state.hero.y) < FIELD_OF_VIEW;
    if (this.glimpses[0]?.map !== state.map) this.glimpses = [];
    this.glimpses.push({
      map: state.map,
      enemies: state.enemies.filter(isNear).map((enemy) => ({ ...enemy })),
      shots: state.shots.map((shot) => ({ ...shot })),
      switches: { ...state.switches },
      beat: state.beat,
    });
    if (this.glimpses.length > this.lateness + 1) this.glimpses.shift();
    this.scene = { world, liveMap, stats, state: { ...state, ...this.glimpses[0] } };
    if (this.coin) this.tossFor(this.coin);
  }

  /** Whether the bot will try to dodge something: an enemy or a trap by its id, or a shot by its `step`. */
  heeds(threat: unknown): boolean {
    return this.heeded.get(threat) ?? true;
  }

  /** The traps that the bot means to keep out of just now. */
  perils(): Thing[] {
    const { state, liveMap } = this.scene;
    return liveMap.traps.filter(
      (trap) => stageAt(state, trap) !== "resting" && this.heeds(trap.id),
    );
  }

  // The coin is tossed once for each attack, shots and all, and forgotten when that has passed.
  private tossFor(coin: Random): void {
    const { state, liveMap } = this.scene;
    const before = this.heeded;
    this.heeded = new Map();
    const toss = (threat: unknown, source?: string): void => {
      this.heeded.set(threat, before.get(threat) ?? before.get(source) ?? coin.below(2) === 0);
    };
    for (const enemy of state.enemies) if (isAttacking(enemy)) toss(enemy.id);
    for (const trap of liveMap.traps) if (stageAt(state, trap) !== "resting") toss(trap.id);
    for (const shot of state.shots)
      toss(shot.step, state.enemies.find((enemy) => distance(enemy, shot) < TILE)?.id);
  }
}

/** Whether an enemy is signalling an attack, or rushing. */
export function isAttacking({ mode }: Frozen<Enemy>): boolean {
  return mode === "windup" || mode === "strike";
}
