import {
  expected,
  fieldsOf,
  isObject,
  type Localized,
  type Problem,
  type Replay,
  TartariaError,
} from "@tartaria/core";
import { ANY, isShallow, refuseNewerFormat } from "@tartaria/core/engine";

/** What a game hands to the log. */
export interface NewRecord {
  /** The game's name, such as `chess`. */
  readonly game: string;
  /** One line on how it went. */
  readonly summary: string;
  /** All that the game showed, without colour codes. */
  readonly text: string;
  /** The setup and every decision, or null for a game that has no replay. */
  readonly replay?: Replay | null;
  /**
   * The seats of the people who played it where it was saved: none if they only watched. Without
   * this, it is not known who played.
   */
  readonly seats?: readonly number[];
  /** Any JSON that the game wants to read back later, such as which bots played. The log only keeps it. */
  readonly details?: object;
}

/** One game in the log. */
export interface LogRecord extends NewRecord {
  /** The version of this record's layout. */
  readonly format: 1;
  /** Names it in every store that it is copied to. */
  readonly id: string;
  /** When it was recorded, in ISO 8601 and UTC. */
  readonly time: string;
  readonly replay: Replay | null;
}

/** The most bytes that one record may take as JSON. */
export const RECORD_LIMIT = 32 * 1024 * 1024;

// Crockford's digits: none can be mistaken for another when read off a screen.
const ID_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
const TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;
const NAME: Localized = {
  en: "up to 64 letters, digits, - and _",
  es: "hasta 64 letras, cifras, - y _",
};

// With room to spare for the record and the export round it, within what `parseJson` reads.
const DEEPEST_REPLAY = 90;
const REPLAY: Localized = {
  en: `an object, at most ${DEEPEST_REPLAY} levels deep`,
  es: `un objeto de hasta ${DEEPEST_REPLAY} niveles`,
};

const isReplay = (value: unknown): boolean =>
  value == null || (isObject(value) && isShallow(value, DEEPEST_REPLAY));
const isSeats = (value: unknown): boolean =>
  value === undefined ||
  (Array.isArray(value) && value.every((seat) => Number.isInteger(seat) && seat >= 0));
const isText = (value: unknown): value is string => typeof value === "string";
const isName = (value: unknown): boolean => isText(value) && /^\w[\w-]{0,63}$/.test(value);
const isTime = (value: unknown): boolean =>
  isText(value) && TIME.test(value) && !Number.isNaN(Date.parse(value));

const CHECKS: readonly (readonly [keyof LogRecord, (value: unknown) => boolean, Localized])[] = [
  ["format", (value) => value === 1, { en: "1", es: "1" }],
  ["id", isName, NAME],
  ["game", isName, NAME],
  ["time", isTime, { en: "an ISO 8601 time with its zone", es: "una hora ISO 8601 con su zona" }],
  ["summary", isText, ANY.text],
  ["text", isText, ANY.text],
  ["replay", isReplay, REPLAY],
  ["seats", isSeats, { en: "a list of seats, from 0", es: "una lista de asientos, desde el 0" }],
  ["details", isReplay, REPLAY],
];

/** Gives a game's record a new id and the present time. */
export function createRecord(made: NewRecord): LogRecord {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const id = Array.from(bytes, (byte) => ID_DIGITS[byte % ID_DIGITS.length]).join("");
  return parseRecord({ ...made, format: 1, id, time: new Date().toISOString() });
}

/** Checks a record, and leaves its replay to the game. Throws `invalid-record` or `newer-format`. */
export function parseRecord(input: unknown): LogRecord {
  refuseNewerFormat(input, { en: "The record", es: "El registro" });
  const fields = fieldsOf(input);
  const problems: Problem[] = CHECKS.filter(([key, holds]) => !holds(fields[key])).map(
    ([path, , allowed]) => ({ path, ...expected(allowed, fields[path]) }),
  );
  if (problems.length > 0) {
    const summary = { en: "This is not a log record.", es: "Esto no es un registro de partida." };
    throw new TartariaError("invalid-record", summary, problems);
  }
  const {
    format,
    id,
    game,
    time,
    summary,
    text,
    replay = null,
    seats,
    details,
  } = input as LogRecord;
  const record = { format, id, game, time: new Date(time).toISOString(), summary, text, replay };
  return { ...record, ...(seats && { seats }), ...(details && { details }) };
}

/** The record that a stored text holds, or why it must be passed over. */
export function decodeRecord(json: string): LogRecord | "damaged" | "newer-format" {
  try {
    const value: unknown = JSON.parse(json);
    return isNewer(value) ? "newer-format" : parseRecord(value);
  } catch {
    return "damaged";
  }
}

/** Whether a value has every field of a record. Unlike {@link parseRecord}, it is quick to say no. */
export function isRecord(value: unknown): boolean {
  return isObject(value) && CHECKS.every(([key, holds]) => holds(value[key]));
}

/** Whether a value is a record in a later format. */
export function isNewer(value: unknown): boolean {
  return isObject(value) && typeof value.format === "number" && value.format > 1;
}

/** A checked record as JSON on one line. Throws as {@link parseRecord} does, or `too-large`. */
export function serializeRecord(record: LogRecord): string {
  const json = JSON.stringify(parseRecord(record));
  // A UTF-16 unit takes at most three bytes, so most records need no measuring.
  if (json.length * 3 <= RECORD_LIMIT || new Blob([json]).size <= RECORD_LIMIT) return json;
  throw new TartariaError("too-large", {
    en: "The game's record is larger than the limit of 32 MB.",
    es: "El registro de la partida supera el límite de 32 MB.",
  });
}
