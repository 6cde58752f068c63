// What a user's own code may add to a world, which names it as it names our own.
import { ANY, badOption, checkOptions } from "@tartaria/core/engine";
import type { Point } from "./area.js";
import { ATTACK_KINDS, type Attack } from "./enemy-kind.js";

/** What an enemy knows as it begins an attack. Places are in px from the map's corner, 16 to a tile. */
export interface AttackScene {
  /** The attack as the world states it. What its `speed` and `count` mean is up to the planner. */
  readonly attack: Attack;
  /** The attacker. */
  readonly enemy: Point & {
    /** A key of the world's enemies. */
    readonly kind: string;
    /** What is left of it. */
    readonly health: number;
    /** How many attacks it has made in this phase. */
    readonly attacks: number;
  };
  /** Where the hero stands. */
  readonly hero: Point;
  /** A whole number from 0 to `bound - 1`, from the game's seed. Use no other source of chance. */
  readonly random: (bound: number) => number;
  /** Whether someone could stand at a place. */
  readonly isFree: (place: Point) => boolean;
}

/**
 * What an attack will do when its windup ends. Each hit costs the enemy's `damage`. A list may have
 * up to 64 entries.
 */
export interface AttackPlan {
  /** Circles in which the hero is hit, walls or no walls. A radius is from 1 to 400 px. */
  readonly blasts?: readonly (Point & {
    /** In px. */
    readonly radius: number;
  })[];
  /** Shots, which fly straight on until a wall, the hero or the end of their range. */
  readonly shots?: readonly {
    /** Where it starts; by default where the enemy stands now. */
    readonly from?: Point;
    /** A place that it heads for. */
    readonly towards: Point;
    /** From 1 to 600 px/s; by default the attack's. */
    readonly speed?: number;
  }[];
  /** Where the enemy lands, if it can stand there. */
  readonly leap?: Point;
  /** Where helpers of the attack's `enemy` appear, if they can stand there. At most four live at once. */
  readonly helpers?: readonly Point[];
}

/**
 * A kind of attack. It is asked once, as the windup begins, and its plan is marked on the ground until
 * it is carried out. It must give the same plan for the same scene, and keep nothing between calls.
 */
export type AttackPlanner = (scene: AttackScene) => AttackPlan;

/** Functions of your own, by kind and then by the name that a world calls them. */
export interface Extensions {
  /** For an attack's `kind`. The five built-in kinds cannot be replaced. */
  readonly attack?: Readonly<Record<string, AttackPlanner>>;
}

/** The kinds of attack that some extensions add. Throws `invalid-option`. */
export function plannersOf(extensions: Extensions = {}): Map<string, AttackPlanner> {
  checkOptions(extensions, ["attack"], "extensions");
  const planners = Object.entries(extensions.attack ?? {});
  for (const [name, planner] of planners) {
    if (typeof planner !== "function") {
      throw badOption(`extensions.attack.${name}`, ANY.function, planner);
    }
    // A recording could not tell that it needs such a function.
    if (ATTACK_KINDS.some((kind) => kind === name)) {
      const allowed = { en: "a name of your own", es: "un nombre propio" };
      throw badOption("extensions.attack", allowed, name);
    }
  }
  return new Map(planners);
}
