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
  /** Attacks to take in turn. The last phase that its health is `from` or below is in force. */
  readonly phases: readonly { readonly from?: number; readonly attacks: readonly Attack[] }[];
  /** What its death does. */
  readonly effects?: readonly Effect[];
  /** The dialogue that its death opens. */
  readonly talk?: string;
}

/** The same kind, with each field that is absent as undefined. Engines run much faster over objects that all have the same fields. */
export function withEveryField(kind: EnemyKind): EnemyKind {
  const { look, sprite, health, armor, speed, damage, sight } = kind;
  const { boss, guard, mends, weakness, effects, talk } = kind;
  const phases = kind.phases.map(({ from, attacks }) => ({
    from,
    attacks: attacks.map(({ kind, range, windup, recover, speed, count, enemy }) => ({
      kind,
      range,
      windup,
      recover,
      speed,
      count,
      enemy,
    })),
  }));
  const figures = { health, armor, speed, damage, sight };
  return { look, sprite, ...figures, boss, guard, mends, weakness, phases, effects, talk };
}
