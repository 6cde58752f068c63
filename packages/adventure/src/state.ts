import type { Difficulty } from "./difficulty.js";
import type { Milestone } from "./events.js";
import type { Point } from "./world/area.js";

/** Something that stands on the ground. Its place is in {@link PIXEL}s. */
export interface Body {
  /** Its middle. */
  x: number;
  /** Its middle. */
  y: number;
  /** Where it looks; only the direction matters. */
  facing: Point;
  /** Its step while it is knocked back. */
  push: Point;
  /** The ticks of that which are left. */
  reeling: number;
}

/** The player's archer. */
export interface Hero extends Body {
  /** The ticks for which the bow has been drawn. */
  draw: number;
  /** The ticks until it can be drawn again. */
  reload: number;
  /** The ticks until a hit can hurt again. */
  safe: number;
  /** The ticks until a ward can stop another hit. */
  ward: number;
}

/** An enemy on the hero's map. */
export interface Enemy extends Body {
  /** Its object's id; one that was summoned has its own. */
  readonly id: string;
  /** A key of the world's enemies. */
  readonly kind: string;
  /** Where it strays from. */
  home: Point;
  /** What is left of it. */
  health: number;
  /** What it is doing. `windup` is its signal, and `strike` its rush. */
  mode: "hidden" | "idle" | "chase" | "windup" | "strike" | "recover";
  /** The ticks left of that. */
  timer: number;
  /** How many attacks it has made, which decides the next. */
  attacks: number;
  /** The point of its route that it is going to. */
  leg: number;
  /** What its latest attack does, if that is one from an extension. */
  plan?: Plan;
  /** While its shield is broken, the health at which that rises again; otherwise absent. */
  floor?: number;
}

/** An {@link AttackPlan} that has been checked, in {@link PIXEL}s. */
export interface Plan {
  /** The circles that are hit. */
  readonly blasts: readonly (Point & {
    /** Its size. */
    readonly radius: number;
  })[];
  /** Where each shot starts. */
  readonly shots: readonly (Point & {
    /** How far it goes in a tick. */
    readonly step: Point;
  })[];
  /** Where the enemy lands. */
  readonly leap: Point | null;
  /** Where helpers appear. */
  readonly helpers: readonly Point[];
  /** The tick in which it was carried out, or null until then. */
  landed: number | null;
}

/** An arrow, or an enemy's shot. */
export interface Shot {
  /** Its place. */
  x: number;
  /** Its place. */
  y: number;
  /** Its step. */
  readonly step: Point;
  /** The ticks until it falls. */
  life: number;
  /** A quick arrow, a held one, or an enemy's shot. */
  readonly kind: "quick" | "held" | "hostile";
  /** An arrow's power before any doubling, or the lives that a hostile shot costs. */
  readonly power: number;
  /** The enemies that it has gone through. */
  readonly struck: string[];
}

/** All that the story's tests and effects deal in. Everything is named by its stable id. */
export interface Facts {
  /** Numbers that the story keeps; 0 if absent. */
  flags: Record<string, number>;
  /** How many of each item the hero has. */
  items: Record<string, number>;
  /** How each person regards the hero. */
  standing: Record<string, number>;
  /** The stage that each open quest is at, or null once it is done. */
  quests: Record<string, string | null>;
  /** The secrets found. */
  secrets: string[];
  /** The hero's money. */
  coins: number;
  /** The hero's reserve. */
  lives: number;
  /** The hero's experience. */
  xp: number;
}

/** A whole game, as plain JSON. It is also a save. */
export interface State extends Facts {
  /** The version of this layout. */
  readonly format: 1;
  /** Tells a save from other files. */
  readonly game: "adventure";
  /** The world's id. */
  readonly world: string;
  /** Decides all loot and chance. */
  readonly seed: string;
  /** How hard it is; `normal` if absent. */
  difficulty?: Difficulty;
  /** The inputs so far. */
  tick: number;
  /** The draws of chance so far. */
  rolls: number;
  /** The hero's map. */
  map: string;
  /** The hero. */
  readonly hero: Hero;
  /** The item in each slot. */
  readonly worn: Record<string, string>;
  /** The skills learnt. */
  skills: string[];
  /** The chests opened and the bushes cut. */
  readonly spent: Record<string, true>;
  /** The spot to wake at after a fall. */
  refuge: string;
  /** The zones that the hero is in. */
  zones: string[];
  /** The enemies on this map. */
  enemies: Enemy[];
  /** Those killed since the hero came to it. They are back on the next visit. */
  slain: string[];
  /** The health with which each enemy that has reached a checkpoint comes back; absent until one has. */
  checkpoints?: Record<string, number>;
  /** The ticks left of each switch on this map that is on; absent until one has been. */
  switches?: Record<string, number>;
  /** The ticks for which this map's traps have run; absent until they do. */
  beat?: number;
  /** What is in the air. */
  shots: Shot[];
  /** The line being said. The world stands still meanwhile. */
  talk: { readonly dialogue: string; readonly line: string } | null;
  /** The shop that is open. The world stands still meanwhile. */
  shop: string | null;
  /** What has been sold in that shop since it opened, and can be bought back; absent if nothing has. */
  sold?: string[];
  /** A line in the water. A fish is biting once `wait` is 0 or less. */
  fishing: { readonly pond: string; readonly float: Point; wait: number } | null;
  /** Whether every enemy has vanished. */
  peace: boolean;
  /** Whether the hero has had the ending's honours. */
  ended: boolean;
  /** Counts for the record. */
  readonly tally: { livesLost: number; falls: number; kills: number };
  /** What has been achieved, in order. */
  readonly journal: (Milestone & { readonly tick: number })[];
}

/** How many of something have been done. */
export interface Share {
  /** Those done. */
  readonly done: number;
  /** All that the world has. */
  readonly total: number;
}

/** A value that must not be changed, at any depth. */
export type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };
