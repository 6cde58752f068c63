import { ANY } from "./allowed.js";
import { expected } from "./causes.js";
import { agreeOnSharedFields, isObject } from "./data.js";
import { ErrorKind } from "./error-kind.js";
import { type Problem, refuseNewerFormat, TartariaError } from "./errors.js";
import type { Game, Played } from "./game.js";
import { quote } from "./quote.js";

/** A whole setup and every decision: it gives the same events in every runtime and later version. */
export interface Replay<Setup = unknown, Action = unknown, Outcome = unknown> {
  /** The version of this envelope. */
  readonly format: 1;
  /** The engine that runs it, such as `combat`. */
  readonly game: string;
  /** Everything that was settled before the first action. */
  readonly setup: Setup;
  /** Every action, in order. An unfinished game has fewer. */
  readonly actions: readonly Action[];
  /** How the game stood after them. Running the replay must lead here. */
  readonly outcome: Outcome;
  /** Who resigned, if anyone did. Such a match has ended, even where its outcome says that it goes on. */
  readonly resigned?: Resignation;
}

/** How a match went in which people resigned. An engine knows nothing of that. */
export interface Resignation {
  /** Their seats. */
  readonly seats: readonly number[];
  /** The seats that won. A side whose people had all resigned is not among them. */
  readonly winners: readonly number[];
}

const INVALID_REPLAY = /* @__PURE__ */ new ErrorKind("invalid-replay", {
  en: "The replay is not valid.",
  es: "La repetición no es válida.",
});

/**
 * Checks a replay's envelope, and leaves its contents to the engine that it names. Throws
 * `invalid-replay`, or `newer-format` for one that a later version wrote.
 */
export function parseReplay(input: unknown): Replay {
  const { format, game, setup, actions, outcome } = isObject(input) ? input : ({} as Replay);
  refuseNewerFormat(input, { en: "The replay", es: "La repetición" });
  if (format !== 1) throw INVALID_REPLAY.expected("format", { en: "1", es: "1" }, format);
  if (typeof game !== "string")
    throw INVALID_REPLAY.expected("game", { en: "a name", es: "un nombre" }, game);
  if (!Array.isArray(actions)) throw INVALID_REPLAY.expected("actions", ANY.list, actions);
  if (!isObject(setup)) throw INVALID_REPLAY.expected("setup", ANY.object, setup);
  if (!isObject(outcome)) throw INVALID_REPLAY.expected("outcome", ANY.object, outcome);
  return { format, game, setup, actions, outcome };
}

/**
 * Runs a replay through an engine. Throws as {@link parseReplay} does, `invalid-replay` for a
 * setup or action that the engine refuses, and `replay-mismatch` if it leads to another outcome.
 *
 * @param required - The fields of the outcome that every replay has, as for {@link outcomeDifferences}.
 */
export function runReplay<Action, Event, Running extends Game<Action, Event, unknown, Replay>>(
  input: unknown,
  name: string,
  start: (setup: unknown) => Running & Game<Action, Event, unknown, Replay>,
  required: readonly string[],
): Played<Running, Event> {
  const replay = parseReplay(input);
  if (replay.game !== name)
    throw INVALID_REPLAY.expected("game", { en: name, es: name }, replay.game);
  const game = INVALID_REPLAY.within("setup", () => start(replay.setup));
  const events = replay.actions.flatMap((action, index) =>
    INVALID_REPLAY.within(`actions[${index}]`, () => game.apply(action as Action)),
  );
  const problems = outcomeDifferences(game.outcome, replay.outcome, required);
  if (problems.length === 0) return { game, events };
  const summary = {
    en: "The replay does not lead to its recorded outcome.",
    es: "La repetición no lleva al resultado que tiene anotado.",
  };
  throw new TartariaError("replay-mismatch", summary, problems);
}

/**
 * Where the outcome that a game reached differs from the one on record. Outcomes may gain fields, so
 * a field that only one of the two has is passed over, unless the record lacks a required one.
 *
 * @param required - The fields that version 1 recorded. Never add to them: stored replays would fail.
 */
export function outcomeDifferences(
  reached: unknown,
  recorded: unknown,
  required: readonly string[],
): Problem[] {
  return Object.entries(reached as object).flatMap(([key, value]) => {
    const found = (recorded as Record<string, unknown>)[key];
    const agrees =
      found === undefined ? !required.includes(key) : agreeOnSharedFields(value, found);
    if (agrees) return [];
    const cause = expected({ en: quote(value), es: quote(value) }, found);
    const es = `las jugadas dan ${quote(value)}, y ${found === undefined ? "no consta nada" : `consta ${quote(found)}`}`;
    return [{ path: `outcome.${key}`, ...cause, message: { ...cause.message, es } }];
  });
}
