import { fieldsOf, type Played, parseReplay, type Replay, TartariaError } from "@tartaria/core";
import { ErrorKind, outcomeDifferences } from "@tartaria/core/engine";
import { parseWorldBy } from "./check/parse.js";
import type { Event } from "./events.js";
import type { Input } from "./inputs.js";
import type { Journey, Outcome } from "./journey.js";
import { restore } from "./save.js";
import type { State } from "./state.js";
import type { Reading } from "./tiled/format.js";
import { TICKS_PER_SECOND } from "./units.js";
import type { Extensions } from "./world/extensions.js";
import type { WorldFiles } from "./world/world.js";

/** An input, and for how many ticks in a row it was given. */
export type Run = readonly [input: Input, ticks: number];

/** A whole game: the world, the reading of its maps (1 if absent), the starting state and every input. */
export type Recording = Replay<
  { readonly world: WorldFiles; readonly reading?: Reading; readonly state: State },
  Run,
  Outcome
>;

/** Applies inputs to a game, and remembers them. */
export interface Recorder {
  /** As the game's own `apply`. */
  apply(input: Input): Event[];
  /** Whether it has met the ten hours that a recording may last. Later inputs are applied, and not kept. */
  readonly full: boolean;
  /** All that has been applied since the recorder was made, up to ten hours. */
  recording(): Recording;
}

const MOST_HOURS = 10;
const MOST_TICKS = MOST_HOURS * 3600 * TICKS_PER_SECOND;
// The fields of the outcome that every recording has. Any added since are compared if it has them.
const VERSION_1_OUTCOME = ["tick", "rolls", "map", "lives", "coins", "xp", "ended", "x", "y"];
const INVALID = new ErrorKind("invalid-replay", {
  en: "The recording is not valid.",
  es: "La grabación no es válida.",
});

/** Starts recording a game from where it stands. */
export function createRecorder(game: Journey): Recorder {
  const setup = { world: game.world.files, reading: game.world.reading, state: game.snapshot() };
  const runs: [Input, number][] = [];
  let ticksKept = 0;
  let outcomeWhenFull: Outcome | undefined;
  return {
    get full(): boolean {
      return outcomeWhenFull !== undefined;
    },
    apply: (input) => {
      const events = game.apply(input);
      if (outcomeWhenFull) return events;
      if (++ticksKept === MOST_TICKS) outcomeWhenFull = game.outcome;
      const last = runs.at(-1);
      if (last && sameInput(last[0], input)) last[1]++;
      else runs.push([{ ...input }, 1]);
      return events;
    },
    recording: () => {
      const actions = runs.map(([input, ticks]): Run => [input, ticks]);
      const outcome = outcomeWhenFull ?? game.outcome;
      return { format: 1, game: "adventure", setup, actions, outcome };
    },
  };
}

/**
 * Runs a recording of up to ten hours again, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 *
 * @param extensions - Those that its world was read with. Without them, the error names what is missing.
 */
export function replay(recording: unknown, extensions?: Extensions): Played<Journey, Event> {
  const { game: name, setup, actions, outcome } = parseReplay(recording);
  if (name !== "adventure")
    throw INVALID.expected("game", { en: "adventure", es: "adventure" }, name);
  const runs = checkRuns(actions);
  const { world: files, reading = 1, state } = fieldsOf(setup);
  checkReading(reading);
  const world = INVALID.within("setup.world", () =>
    parseWorldBy(fieldsOf(files), reading, extensions),
  );
  const game = INVALID.within("setup.state", () => restore(state, world));
  // Check the length before playing: one damaged digit in a count of ticks can add hours.
  const lastTick = runs.reduce((tick, [, ticks]) => tick + ticks, game.state.tick);
  checkOutcome({ tick: lastTick }, outcome);
  const events: Event[] = [];
  runs.forEach(([input, ticks], index) => {
    INVALID.within(`actions[${index}]`, () => {
      for (let tick = 0; tick < ticks; tick++) events.push(...game.apply(input));
    });
  });
  checkOutcome(game.outcome, outcome);
  return { game, events };
}

function checkReading(reading: unknown): asserts reading is Reading {
  if (reading === 1 || reading === 2) return;
  if (typeof reading !== "number" || reading < 2)
    throw INVALID.expected("setup.reading", { en: "1 or 2", es: "1 o 2" }, reading);
  throw new TartariaError("newer-format", {
    en: `The recording's maps need reading ${reading}, and this version has readings 1 and 2. Update Tartaria.`,
    es: `Los mapas de la grabación necesitan la lectura ${reading} y esta versión tiene la 1 y la 2. Actualiza Tartaria.`,
  });
}

function checkOutcome(reached: Partial<Outcome>, outcome: unknown): void {
  const problems = outcomeDifferences(reached, outcome, VERSION_1_OUTCOME);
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
      throw INVALID.expected(
        `actions[${index}]`,
        { en: "[input, ticks]", es: "[entrada, tics]" },
        run,
      );
  });
  if (total <= MOST_TICKS) return actions as readonly Run[];
  throw INVALID.because("actions", "too-long", {
    en: "they last longer than the limit of {hours} hours",
    es: "duran más que el límite de {hours} horas",
    values: { hours: MOST_HOURS },
  });
}
