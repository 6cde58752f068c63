import {
  isTartariaError,
  type Localized,
  type Played,
  parseReplay,
  quote,
  type Replay,
  TartariaError,
} from "@tartaria/core";
import { expected, isObject, problemAt } from "@tartaria/core/engine";
import { parseWorld } from "./check/check.js";
import type { Event } from "./events.js";
import type { Input } from "./inputs.js";
import type { Journey, Outcome } from "./journey.js";
import { restore } from "./save.js";
import type { State } from "./state.js";
import { TICKS_PER_SECOND } from "./units.js";
import type { WorldFiles } from "./world/world.js";

/** An input, and for how many ticks in a row it was given. */
export type Run = readonly [input: Input, ticks: number];

/** A whole game: the world, the starting state and every input. */
export type Recording = Replay<{ readonly world: WorldFiles; readonly state: State }, Run, Outcome>;

/** Applies inputs to a game, and remembers them. */
export interface Recorder {
  /** As the game's own `apply`. */
  apply(input: Input): Event[];
  /** All that has been applied since the recorder was made. */
  recording(): Recording;
}

const MOST_HOURS = 10;
const INVALID: Localized = { en: "The recording is not valid.", es: "La grabación no es válida." };

/** Starts recording a game from where it stands. */
export function createRecorder(game: Journey): Recorder {
  const setup = { world: game.world.files, state: game.snapshot() };
  const runs: [Input, number][] = [];
  return {
    apply: (input) => {
      const events = game.apply(input);
      const last = runs.at(-1);
      if (last && sameInput(last[0], input)) last[1]++;
      else runs.push([{ ...input }, 1]);
      return events;
    },
    recording: () => {
      const actions = runs.map(([input, ticks]): Run => [input, ticks]);
      return { format: 1, game: "adventure", setup, actions, outcome: game.outcome };
    },
  };
}

/**
 * Runs a recording of up to ten hours again, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 */
export function replay(recording: unknown): Played<Journey, Event> {
  const { game: name, setup, actions, outcome } = parseReplay(recording);
  if (name !== "adventure")
    throw invalid("game", expected({ en: "adventure", es: "adventure" }, name));
  const runs = checkRuns(actions);
  const { world: files, state } = isObject(setup) ? setup : ({} as Record<string, unknown>);
  const world = within("setup.world", () => parseWorld(isObject(files) ? files : {}));
  const game = within("setup.state", () => restore(state, world));
  // One damaged digit can add hours, which need not be played to be found out.
  checkOutcome({ tick: runs.reduce((tick, run) => tick + run[1], game.state.tick) }, outcome);
  const events: Event[] = [];
  runs.forEach(([input, ticks], index) => {
    within(`actions[${index}]`, () => {
      for (let tick = 0; tick < ticks; tick++) events.push(...game.apply(input));
    });
  });
  checkOutcome(game.outcome, outcome);
  return { game, events };
}

function checkOutcome(reached: Partial<Outcome>, outcome: unknown): void {
  const problems = Object.entries(reached).flatMap(([key, value]) => {
    const found: unknown = Object(outcome)[key];
    const message = expected({ en: quote(value), es: quote(value) }, found);
    return found === value ? [] : { path: `outcome.${key}`, message };
  });
  if (problems.length === 0) return;
  const summary = {
    en: "The recording does not lead to its recorded outcome.",
    es: "La grabación no lleva al resultado que tiene anotado.",
  };
  throw new TartariaError("replay-mismatch", summary, problems);
}

function sameInput(one: Input, other: Input): boolean {
  if (one.type !== "move" || other.type !== "move")
    return JSON.stringify(one) === JSON.stringify(other);
  return one.x === other.x && one.y === other.y && one.draw === other.draw;
}

function checkRuns(actions: readonly unknown[]): readonly Run[] {
  let total = 0;
  actions.forEach((run, index) => {
    if (Array.isArray(run) && Number.isInteger(run[1]) && run[1] > 0) total += run[1];
    else
      throw invalid(
        `actions[${index}]`,
        expected({ en: "[input, ticks]", es: "[entrada, tics]" }, run),
      );
  });
  if (total <= MOST_HOURS * 3600 * TICKS_PER_SECOND) return actions as readonly Run[];
  throw invalid("actions", {
    en: `they last longer than the limit of ${MOST_HOURS} hours`,
    es: `duran más que el límite de ${MOST_HOURS} horas`,
  });
}

function within<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!isTartariaError(error) || error.code === "newer-format") throw error;
    const problems = error.problems.length > 0 ? error.problems : [{ message: error.summary }];
    throw new TartariaError(
      "invalid-replay",
      INVALID,
      problems.map((one) => problemAt(path, one)),
    );
  }
}

function invalid(path: string, message: Localized): TartariaError {
  return new TartariaError("invalid-replay", INVALID, [{ path, message }]);
}
