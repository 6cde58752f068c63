import type { Difficulty } from "./difficulty.js";
import type { Point } from "./world/area.js";

/** Something that goes in the journal. */
export interface Milestone {
  /** A quest begins, moves on or ends; a secret or a level is reached; the hero falls; the story closes. */
  readonly type:
    | "quest-started"
    | "quest-advanced"
    | "quest-done"
    | "secret-found"
    | "level-reached"
    | "hero-fell"
    | "peace"
    | "ending";
  /** The quest, the secret, the level, or the map. */
  readonly id: string;
  /** The stage that a quest is now at. */
  readonly stage?: string;
}

/** The hero comes to a map, or to a zone with a title. */
export interface Arrived {
  /** The kind of event. */
  readonly type: "arrived";
  /** The key of the place's name. */
  readonly text: string;
}

/** A line is said, or the hero answers. */
export interface Said {
  /** The kind of event. */
  readonly type: "said" | "answered";
  /** The person, or null for the narrator or the hero. */
  readonly speaker: string | null;
  /** The key of the words. */
  readonly text: string;
}

/** Something changes hands, or is put to use. */
export interface Gained {
  /** The kind of event. */
  readonly type: "item" | "bought" | "sold" | "equipped" | "learnt" | "standing";
  /** The item, the skill, or the person. */
  readonly id: string;
  /** How many, which is below 0 for a loss; for a trade, its price. */
  readonly amount: number;
}

/** One of the hero's numbers changes. */
export interface Counted {
  /** The kind of event. */
  readonly type: "coins" | "lives" | "xp" | "hero-hurt";
  /** By how much. */
  readonly amount: number;
}

/** Something happens to an enemy. */
export interface EnemyEvent extends Point {
  /** It springs out, signals, attacks, is hit, turns an arrow, enters a phase, or dies; or its shield turns an arrow, breaks or rises. */
  readonly type:
    | "ambush"
    | "windup"
    | "strike"
    | "enemy-hit"
    | "deflected"
    | "phase"
    | "enemy-died"
    | "shielded"
    | "shield-broken"
    | "shield-raised";
  /** The enemy's kind. */
  readonly enemy: string;
  /** The damage of a hit, or the phase from 1. */
  readonly amount: number;
}

/** Something happens to a chest, a bush or a prop. */
export interface ThingEvent {
  /** The kind of event. */
  readonly type:
    | "chest-opened"
    | "chest-empty"
    | "bush-cut"
    | "prop-shot"
    | "switched-on"
    | "switched-off";
  /** Its id. */
  readonly id: string;
}

/** An arrow ends in a wall. */
export interface ArrowStuck extends Point {
  /** The kind of event. */
  readonly type: "arrow-stuck";
}

/** The player changes the difficulty. */
export interface DifficultyChanged {
  /** The kind of event. */
  readonly type: "difficulty";
  /** What it now is. */
  readonly id: Difficulty;
}

/** Something to hear or see, which says all by its type. A trap is `trap-struck` near the hero, and `trapped` as it hits him. */
export interface Signal {
  /** The kind of event. */
  readonly type:
    | "drawn"
    | "shot"
    | "held-shot"
    | "warded"
    | "cast"
    | "bite"
    | "caught"
    | "fish-lost"
    | "trap-struck"
    | "trapped"
    | "group-done";
}

/** Anything that happens in a game. */
export type Event =
  | Milestone
  | Arrived
  | Said
  | Gained
  | Counted
  | EnemyEvent
  | ThingEvent
  | ArrowStuck
  | DifficultyChanged
  | Signal;
