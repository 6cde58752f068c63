// A match of a game that is given by its rules alone. Each action is done to a fresh copy of the
// state, so no state changes once it has been reached, and a rule that throws changes nothing.
import { dequal } from "dequal/lite";
import { klona } from "klona";
import { isObject } from "../data.js";
import { TartariaError } from "../errors.js";
import type { Advance } from "../game.js";
import type { Localized } from "../language.js";
import { badExtension } from "../options.js";
import { ONLOOKER, type SeatedMatch } from "../player.js";
import { quote } from "../quote.js";
import { Random } from "../random.js";
import type { Replay } from "../replay.js";
import type { GameRules, SettingChoices, SettingsOf } from "./rules.js";

/** What a match of a defined game begins from. */
export interface DefinedSetup {
  /** Decides all its chance. */
  readonly seed: string;
  /** Their names, by seat. */
  readonly players: readonly string[];
  /** A value for each of the game's settings. */
  readonly settings: SettingsOf<SettingChoices>;
}

/** How a match of a defined game stands. */
export interface DefinedOutcome {
  /** Whether it has ended. */
  readonly over: boolean;
  /** The seats that won. There are none while it goes on. */
  readonly winners: readonly number[];
}

/** What happens in a defined game. The host's event has the `state` after it, and a seat's has its `view`. */
export type DefinedEvent<Action = unknown, View = unknown> = (
  | { readonly type: "match-started"; readonly players: readonly string[] }
  | { readonly type: "moved"; readonly seat: number; readonly action?: Action }
  | { readonly type: "match-ended"; readonly winners: readonly number[] }
) & { readonly state?: unknown; readonly view?: View };

/** A match of a game that {@link defineGame} has made. */
export class DefinedMatch<
  State = unknown,
  Action extends { readonly type: string } = { readonly type: string },
  View = unknown,
> implements SeatedMatch
{
  readonly setup: DefinedSetup;
  private readonly rules: GameRules<State, Action, View>;
  private state: State;
  private random: Random;
  private actions: (Action | Advance)[] = [];
  private mover: number | null = null;

  /** @internal */
  constructor(rules: GameRules<State, Action, View>, setup: DefinedSetup) {
    this.setup = setup;
    this.rules = rules;
    this.random = new Random(setup.seed, rules.name);
    const { players, settings } = setup;
    this.state = klona(rules.setup({ seats: players.length, random: this.random, settings }));
  }

  get turn(): number | null {
    return this.mover;
  }

  get over(): boolean {
    return this.mover === null && this.actions.length > 0;
  }

  get outcome(): DefinedOutcome {
    return { over: this.over, winners: this.over ? this.winnersOf(this.state) : [] };
  }

  legal(): (Action | Advance)[] {
    if (this.mover === null) return this.over ? [] : [{ type: "advance" }];
    const legal = this.rules.legal(this.state, this.mover);
    const isSound =
      Array.isArray(legal) &&
      legal.length > 0 &&
      legal.every((action) => isObject(action) && typeof action.type === "string");
    if (isSound) return klona(legal);
    const allowed = {
      en: "a list of one or more actions, each an object with a type",
      es: "una lista de una o más acciones, cada una un objeto con type",
    };
    throw this.broken("legal", allowed, legal);
  }

  apply(action: Action | Advance): DefinedEvent<Action, View>[] {
    const accepted = this.legal().find((one) => dequal(one, action));
    if (!accepted) {
      throw new TartariaError("illegal-action", {
        en: `${quote(action)} is not legal now.`,
        es: `${quote(action)} no es legal ahora.`,
      });
    }
    const [seat, state, random] = [this.mover, klona(this.state), this.random.clone()];
    if (seat !== null) this.rules.apply(state, klona(accepted as Action), random, seat);
    const mover = this.moverOf(state);
    const events: DefinedEvent<Action, View>[] = [
      seat === null
        ? { type: "match-started", players: this.setup.players, state }
        : { type: "moved", seat, action: accepted as Action, state },
    ];
    if (mover === null) events.push({ type: "match-ended", winners: this.winnersOf(state), state });
    [this.state, this.random, this.mover] = [state, random, mover];
    this.actions.push(accepted);
    return events;
  }

  view(seat: number): View {
    return this.viewOf(this.state, seat);
  }

  /** An event as whoever holds some seats may know it. With several seats, the view is an onlooker's. */
  redact(
    event: DefinedEvent<Action, View>,
    seats: number | readonly number[],
  ): DefinedEvent<Action, View> {
    const held = [seats].flat();
    const view = this.viewOf(event.state as State, held.length === 1 ? held[0] : ONLOOKER);
    if (event.type === "match-started") return { type: event.type, players: event.players, view };
    if (event.type === "match-ended") return { type: event.type, winners: event.winners, view };
    const { type, seat, action } = event;
    const isKnown = action && (held.includes(seat) || this.rules.isPublic?.(action));
    return isKnown ? { type, seat, action: klona(action), view } : { type, seat, view };
  }

  clone(): DefinedMatch<State, Action, View> {
    return Object.assign(new DefinedMatch(this.rules, this.setup), this, {
      actions: [...this.actions],
    });
  }

  snapshot(): Replay<DefinedSetup, Action | Advance, DefinedOutcome> {
    const { setup, outcome } = this;
    return { format: 1, game: this.rules.name, setup, actions: klona(this.actions), outcome };
  }

  private viewOf(state: State, seat: number | undefined): View {
    return klona(this.rules.view(state, this.isSeat(seat) ? seat : ONLOOKER));
  }

  private moverOf(state: State): number | null {
    const seat = this.rules.turn(state);
    if (seat === null || this.isSeat(seat)) return seat;
    throw this.broken("turn", { en: "a seat, or null", es: "un asiento, o null" }, seat);
  }

  private winnersOf(state: State): number[] {
    const seats = this.rules.winners(state);
    if (Array.isArray(seats) && seats.every((seat) => this.isSeat(seat)))
      return [...new Set(seats)];
    throw this.broken("winners", { en: "a list of seats", es: "una lista de asientos" }, seats);
  }

  private isSeat(seat: unknown): seat is number {
    return typeof seat === "number" && seat in this.setup.players;
  }

  private broken(rule: string, allowed: Localized, found: unknown): TartariaError {
    return badExtension(`${this.rules.name}.${rule}`, allowed, found);
  }
}
