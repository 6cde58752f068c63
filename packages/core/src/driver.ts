// The one asynchronous match loop. `playOn` in series.ts is its synchronous twin, which is kept for speed.
import { ANY } from "./allowed.js";
import { isTartariaError, TartariaError } from "./errors.js";
import { badOption, checkOptions } from "./options.js";
import type { ActionOf, EventOf, Onlooker, Player, SeatEventOf, Turn, TurnGame } from "./player.js";
import { SharedScreen, seatsHeard } from "./screens.js";

/** Who takes part in a match, and how it is stopped. */
export interface DriverOptions<Match extends TurnGame> {
  /**
   * By seat. One player may hold several seats, and then hears each event once: with the secrets of
   * them all, or with none if it has `handOver`.
   */
  readonly players: readonly Player<Match>[];
  /** They hear only what is public. */
  readonly onlookers?: readonly Onlooker<Match>[];
  /** Hears each action's events first, with every secret. It is for the host, and never for a player. */
  readonly onEvents?: (events: readonly EventOf<Match>[]) => void | Promise<void>;
  /** Is waited for before the table moves by itself, as when it deals the next hand. */
  readonly beforeAdvance?: () => void | Promise<void>;
  /** Stops the match, even while a player is thinking. */
  readonly signal?: AbortSignal;
}

/** The longest that quick players keep timers, input and signals waiting. */
const TIME_SLICE_MS = 15;

/**
 * Plays a match on from where it stands to its end, and lets the event loop run meanwhile.
 *
 * It rejects with the signal's reason, with whatever a player throws, with `illegal-action` for a
 * player that has no `refused`, or with `invalid-option` for a seat that has no player. The match
 * then stands as its last action left it, and can be saved or run again.
 */
export async function runMatch<Match extends TurnGame>(
  match: Match,
  options: DriverOptions<Match>,
): Promise<void> {
  checkOptions(options, ["players", "onlookers", "onEvents", "beforeAdvance", "signal"]);
  if (!Array.isArray(options.players)) {
    throw badOption("players", ANY.list, options.players);
  }
  await new Driver(match, options).run();
}

class Driver<Match extends TurnGame> {
  private readonly match: Match;
  private readonly options: DriverOptions<Match>;
  private readonly signal: AbortSignal;
  /** Everyone who may listen, with the seats whose secrets they are told. */
  private readonly audience = new Map<Partial<Player<Match>>, readonly number[]>();
  private readonly screens = new Map<Partial<Player<Match>>, SharedScreen>();

  constructor(match: Match, options: DriverOptions<Match>) {
    this.match = match;
    this.options = options;
    this.signal = options.signal ?? new AbortController().signal;
    for (const onlooker of options.onlookers ?? []) this.audience.set(onlooker, []);
    options.players.forEach((player, seat) => {
      if (player) this.audience.set(player, [...(this.audience.get(player) ?? []), seat]);
    });
    for (const [player, seats] of this.audience) {
      if (!player.handOver || seats.length < 2) continue;
      this.screens.set(player, new SharedScreen(match, seats));
      this.audience.set(player, seatsHeard(seats));
    }
  }

  async run(): Promise<void> {
    const { match, options } = this;
    let sliceStart = now();
    while (!match.over) {
      this.signal.throwIfAborted();
      for (const [player, screen] of this.screens) {
        const { turn } = match;
        if (screen.passesTo(turn) && turn !== null) {
          await this.waitFor(player.handOver?.(turn, this.signal));
          this.signal.throwIfAborted();
        }
      }
      if (match.turn === null) {
        await this.waitFor(options.beforeAdvance?.());
        this.signal.throwIfAborted();
        await this.announce(match.apply({ type: "advance" }));
      } else await this.ask(match.turn);
      if (Math.abs(now() - sliceStart) >= TIME_SLICE_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceStart = now();
      }
    }
  }

  private async ask(seat: number): Promise<void> {
    const { match, signal } = this;
    const player = this.options.players[seat];
    if (typeof player?.choose !== "function") {
      const allowed = { en: "an object with choose()", es: "un objeto con choose()" };
      throw badOption(`players[${seat}]`, allowed, player);
    }
    const turn = { seat, view: match.view(seat), legal: match.legal() } as Turn<Match>;
    const move = await this.waitFor(player.choose(turn, signal));
    // An empty list is handed on as it is, for the engine to refuse.
    const actions: ActionOf<Match>[] = Array.isArray(move) && move.length > 0 ? move : [move];
    for (const action of actions) {
      signal.throwIfAborted();
      let events: unknown[];
      try {
        if (match.turn !== seat) throw outOfTurn();
        events = match.apply(action);
      } catch (error) {
        if (!player.refused || !isTartariaError(error) || error.code !== "illegal-action") {
          throw error;
        }
        return this.waitFor(player.refused(error));
      }
      await this.announce(events);
    }
  }

  private async announce(events: readonly EventOf<Match>[]): Promise<void> {
    await this.waitFor(this.options.onEvents?.(events));
    for (const screen of this.screens.values()) screen.hear(events);
    for (const [listener, seats] of this.audience) {
      if (!listener.observe) continue;
      const seen = events.map((event) => this.match.redact(event, seats) as SeatEventOf<Match>);
      await this.waitFor(listener.observe(seen));
    }
  }

  // Rejects as soon as the match is stopped, whether or not the awaited work notices.
  private waitFor<Value>(work: Value | Promise<Value>): Value | Promise<Value> {
    if (!(work instanceof Promise) || !this.options.signal) return work;
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(signal.reason);
      if (signal.aborted) stop();
      signal.addEventListener("abort", stop);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
    });
  }
}

function outOfTurn(): TartariaError {
  return new TartariaError("illegal-action", {
    en: "The move goes on after the seat's turn has ended.",
    es: "La jugada continúa cuando el turno del asiento ya ha terminado.",
  });
}

function now(): number {
  // biome-ignore lint/style/noRestrictedGlobals: it decides when to pause, and nothing in the game.
  return Date.now();
}
