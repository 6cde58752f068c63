import type { Effect } from "./script.js";
import type { Sprite } from "./sprite.js";

/**
 * The kinds of attack that need no extension.
 *
 * @internal
 */
export const ATTACK_KINDS = ["charge", "snap", "spit", "ring", "summon"] as const;

/** An enemy's attack. Each is signalled for `windup` ticks, and leaves it open for `recover`. */
export interface Attack {
  /**
   * A rush, a bite at close range, aimed shots, shots all round, or a call for help. Any other name
   * is that of an {@link AttackPlanner}.
   */
  readonly kind: "charge" | "snap" | "spit" | "ring" | "summon" | (string & {});
  /** How near the hero must be, in px. */
  readonly range: number;
  /** In ticks. */
  readonly windup: number;
  /** In ticks. */
  readonly recover: number;
  /** Of the rush or the shots, in px/s. */
  readonly speed?: number;
  /** How many shots or helpers. */
  readonly count?: number;
  /** The kind of helper. */
  readonly enemy?: string;
  /** How far a rush goes, in px. By default it is 1.4 times the range. */
  readonly reach?: number;
}

/** A shield, which turns every arrow until the player has done what it asks. */
export type Shield =
  | {
      /** It is down while no enemy of the kind `keeper` is within 160 px. */
      readonly until: "alone";
      /** The kind of enemy that holds it up. */
      readonly keeper: string;
    }
  | (Opening & {
      /** It breaks when a charge ends against something solid, or when it is in a prop's light. */
      readonly until: "crash" | "light";
    })
  | (Opening & {
      /** It breaks when all of a group of switches are on. */
      readonly until: "switches";
      /** The flag that those switches set. */
      readonly flag: string;
    });

/** What follows when a shield breaks. As it rises again, the switches that broke it go off. */
export interface Opening {
  /** For how many ticks the enemy is dazed, and can be hit. */
  readonly daze: number;
  /** The most health that it loses meanwhile. The shield rises as soon as that is gone. */
  readonly most?: number;
  /** Whether the enemy is put back where it began, as the shield rises. */
  readonly returns?: boolean;
}

/** A part of a fight. */
export interface Phase {
  /** The health at which it begins. */
  readonly from?: number;
  /** The attacks to take in turn. */
  readonly attacks: readonly Attack[];
  /** What protects the enemy meanwhile. */
  readonly shield?: Shield;
  /** The dialogue that opens when a hit brings the enemy into it. */
  readonly talk?: string;
  /** Whether an enemy that has been brought to it starts from it when the hero comes back. */
  readonly checkpoint?: boolean;
}

/** A kind of enemy. Its text is `enemy.ID`. */
export interface EnemyKind {
  /** What it is drawn as without a sprite, and in a terminal: `monster`, which is the default, `crab`, `snake`, `ghost` or `ghost-boss`. */
  readonly look: string;
  /** Its picture, facing left, with rows for walking, winding up, striking and recovering. */
  readonly sprite?: Sprite;
  /** What arrows must take from it. */
  readonly health: number;
  /** Taken from each arrow's power. */
  readonly armor: number;
  /** In px/s. */
  readonly speed: number;
  /** The lives that its hits cost. */
  readonly damage: number;
  /** How far it notices the hero, in px. */
  readonly sight: number;
  /** A boss is larger, never gives up, and is not knocked back. */
  readonly boss?: boolean;
  /**
   * `plate` stops quick shots. So does a `shell`, except round an attack. One that can `fade` is
   * only hit in the hero's light, except as it attacks.
   */
  readonly guard?: "plate" | "shell" | "fade";
  /** It regains a point of health in this many ticks, up to the start of its phase. */
  readonly mends?: number;
  /** Arrows have `bonus` more power with an item of this `tag`, or `during` this part of an attack. */
  readonly weakness?: {
    readonly tag?: string;
    readonly during?: "windup" | "recover";
    readonly bonus: number;
  };
  /** The last phase that its health is `from` or below is in force. */
  readonly phases: readonly Phase[];
  /** What its death does. */
  readonly effects?: readonly Effect[];
  /** The dialogue that its death opens. */
  readonly talk?: string;
}

/** The same kind, with each field that is absent as undefined. Engines run much faster over objects that all have the same fields. */
export function withEveryField(kind: EnemyKind): EnemyKind {
  const { look, sprite, health, armor, speed, damage, sight } = kind;
  const { boss, guard, mends, weakness, effects, talk } = kind;
  const phases = kind.phases.map(({ from, attacks, shield, talk, checkpoint }) => ({
    from,
    shield,
    talk,
    checkpoint,
    attacks: attacks.map(({ kind, range, windup, recover, speed, count, enemy, reach }) => ({
      kind,
      range,
      windup,
      recover,
      speed,
      count,
      enemy,
      reach,
    })),
  }));
  const figures = { health, armor, speed, damage, sight };
  return { look, sprite, ...figures, boss, guard, mends, weakness, phases, effects, talk };
}
