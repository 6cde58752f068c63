import { type Game, quote } from "@tartaria/core";
import type { Event } from "./events.js";
import { type Input, illegal, type Move } from "./inputs.js";
import { leaveShop, legalCommands, obey } from "./play/commands.js";
import type { Context } from "./play/context.js";
import { openAnswers } from "./play/dialogue.js";
import { statsOf } from "./play/growth.js";
import { interact } from "./play/interact.js";
import { type LiveMap, makeLiveMap } from "./play/live-map.js";
import { settle, stepWorld } from "./play/tick.js";
import { populate } from "./play/travel.js";
import type { Frozen, State } from "./state.js";
import { makeView, type View } from "./view.js";
import type { Stats } from "./world/content.js";
import type { World } from "./world/world.js";

/** What a game's `apply` takes, by the name that every engine gives it. */
export type Action = Input;

/** What `snapshot` gives and `restore` takes. Unlike the other engines', it is a save and no replay. */
export type Snapshot = State;

/** How a game stands, and so where its recording must lead. `x` and `y` are the hero's. */
export type Outcome = Pick<State, "tick" | "rolls" | "map" | "lives" | "coins" | "xp" | "ended"> & {
  readonly x: number;
  readonly y: number;
};

const STEPS = [-1, 0, 1];

/** A game in progress, as {@link start} or {@link restore} makes it. */
export class Journey implements Game<Action, Event, View, Snapshot, Outcome> {
  /** The world that it is played in. */
  readonly world: World;
  /** The one seat is always to move. */
  readonly turn = 0;
  /** Play goes on after the ending, so it is never over. */
  readonly over = false;
  private readonly context: Context;

  /** @internal */
  constructor(world: World, state: State) {
    const area = world.areas.get(state.map);
    if (!area) throw new RangeError(`No map ${state.map}`);
    const stats = statsOf(world.content, state);
    this.world = world;
    this.context = {
      world,
      state,
      stats,
      liveMap: makeLiveMap(state, area),
      events: [],
      changed: false,
    };
    populate(this.context);
  }

  /** The live state, to read. It changes with each input; `snapshot` gives a copy. */
  get state(): Frozen<State> {
    return this.context.state;
  }

  /** What the hero's items and skills come to. */
  get stats(): Stats {
    return this.context.stats;
  }

  get outcome(): Outcome {
    const { tick, rolls, map, lives, coins, xp, ended, hero } = this.context.state;
    return { tick, rolls, map, lives, coins, xp, ended, x: hero.x, y: hero.y };
  }

  /** @internal */
  get liveMap(): LiveMap {
    return this.context.liveMap;
  }

  legal(): Input[] {
    const { world, state, stats } = this.context;
    const moves = STEPS.flatMap((x) =>
      STEPS.flatMap((y) => [false, true].map((draw): Move => ({ type: "move", x, y, draw }))),
    );
    const presses = (["interact", "leave"] as const).filter((type) => this.canPress(type));
    return [
      ...moves,
      ...presses.map((type) => ({ type })),
      ...legalCommands(world.content, state, stats),
    ];
  }

  apply(input: Input): Event[] {
    if (!this.allows(input)) {
      throw illegal({
        en: `${quote(input)} is not legal now.`,
        es: `${quote(input)} no es legal ahora.`,
      });
    }
    const { context } = this;
    const { state } = context;
    context.events = [];
    // The first tick opens the story, and notices where the hero stands.
    context.changed = state.tick++ === 0;
    settle(context);
    const wasTalking = state.talk !== null;
    if (input.type === "move") {
      if (!state.talk && !state.shop) stepWorld(context, input);
    } else if ("id" in input) obey(context, input);
    else if (input.type === "leave") leaveShop(state);
    else interact(context);
    if (wasTalking && !state.talk) context.changed = true;
    settle(context);
    return context.events;
  }

  view(): View {
    return makeView(this.context);
  }

  clone(): Journey {
    return new Journey(this.world, this.snapshot());
  }

  snapshot(): State {
    return structuredClone(this.context.state);
  }

  /** Whether an input is among the `legal()` ones. */
  allows(input: Input): boolean {
    const { world, state, stats } = this.context;
    if (typeof input !== "object" || input === null) return false;
    if (input.type === "move") {
      return STEPS.includes(input.x) && STEPS.includes(input.y) && typeof input.draw === "boolean";
    }
    if (!("id" in input)) return this.canPress(input.type);
    return legalCommands(world.content, state, stats).some(
      ({ type, id }) => type === input.type && id === input.id,
    );
  }

  private canPress(type: string): boolean {
    const { world, state } = this.context;
    if (state.talk) return type === "interact" && openAnswers(world.content, state).length === 0;
    return type === (state.shop ? "leave" : "interact");
  }
}
