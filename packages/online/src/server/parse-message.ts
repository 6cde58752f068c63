import { isObject, TartariaError } from "@tartaria/core";
import { checkShape, ErrorKind, isShallow } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { type ClientMessage, PROTOCOL } from "../protocol/messages.js";
import { PHRASES, type Phrase } from "../protocol/phrases.js";
import { SECRET } from "../protocol/secrets.js";
import type { NewTable } from "../table/opening.js";
import type { User } from "../table/people.js";

const DEEPEST = 16;
const MOST_SEATS = 16;
const LONGEST_CLOCK_SECONDS = 24 * 60 * 60;
const REQUEST_ID = /^[\w-]{1,64}$/;
const INVALID_MESSAGE = new ErrorKind("invalid-message", {
  en: "The message is not valid.",
  es: "El mensaje no es válido.",
});

const count = z.int().check(z.minimum(0));
const secret = z.string().check(z.regex(SECRET));
const protocol = z.literal(PROTOCOL);
const numbered = { id: z.string().check(z.regex(REQUEST_ID)) };
const seatCount = [z.minLength(1), z.maxLength(MOST_SEATS)];
const tableOptions = {
  game: z.string(),
  settings: z.optional(z.unknown()),
  clock: z.nullish(z.int().check(z.minimum(1), z.maximum(LONGEST_CLOCK_SECONDS))),
  public: z.optional(z.boolean()),
};
const filled = z.string().check(z.minLength(1));
const USER: z.ZodMiniType<User | null | undefined> = z.nullish(
  z.object({ id: filled, name: z.string() }),
);
const NEW_TABLE: z.ZodMiniType<NewTable> = z.strictObject({
  ...tableOptions,
  seats: z
    .array(z.union([z.null(), z.string(), z.strictObject({ user: filled, name: z.string() })]))
    .check(...seatCount),
});

// Strict, so that a field such as `seed` is refused, and is not passed over in silence.
const MESSAGE: z.ZodMiniType<ClientMessage> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("move"), ...numbered, seen: count, action: z.unknown() }),
  z.strictObject({ type: z.literal("ping") }),
  z.strictObject({ type: z.literal("list"), protocol }),
  z.strictObject({
    type: z.literal("open"),
    protocol,
    ...tableOptions,
    seats: z.array(z.nullable(z.string())).check(...seatCount),
    host: z.optional(z.strictObject({ name: z.string(), token: secret })),
  }),
  z.strictObject({
    type: z.literal("hello"),
    protocol,
    table: secret,
    token: z.optional(secret),
    guest: z.optional(z.boolean()),
    replaces: z.optional(secret),
    match: z.optional(count),
    events: z.optional(count),
    views: z.optional(z.boolean()),
  }),
  z.strictObject({
    type: z.literal("sit"),
    ...numbered,
    name: z.optional(z.string()),
    seat: z.optional(count),
  }),
  z.strictObject({ type: z.literal("free"), ...numbered, seat: count }),
  z.strictObject({ type: z.literal("seat-bot"), ...numbered, seat: count, bot: z.string() }),
  z.strictObject({ type: z.literal("swap"), ...numbered, seat: count, other: count }),
  z.strictObject({ type: z.literal("hand-over"), ...numbered, seat: count }),
  z.strictObject({ type: z.literal("resign"), ...numbered, match: z.optional(count) }),
  z.strictObject({ type: z.literal("return"), ...numbered }),
  z.strictObject({ type: z.literal("rematch"), ...numbered }),
  z.strictObject({
    type: z.literal("say"),
    ...numbered,
    phrase: z.enum(Object.keys(PHRASES) as Phrase[]),
  }),
]);

/** The value that a frame holds, or undefined if it is no JSON. */
export function readFrame(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The id of a message that may be wrong in any other way, so that its refusal can name it. */
export function idOf(value: unknown): string | undefined {
  const id = isObject(value) ? value.id : undefined;
  return typeof id === "string" && REQUEST_ID.test(id) ? id : undefined;
}

/** Checks a client's message. Throws `invalid-message`, or `newer-protocol`. */
export function parseMessage(value: unknown): ClientMessage {
  if (!isObject(value) || !isShallow(value, DEEPEST)) {
    throw INVALID_MESSAGE.because("", "not-an-object", {
      en: "expected a JSON object, at most {levels} levels deep",
      es: "se esperaba un objeto JSON de hasta {levels} niveles",
      values: { levels: DEEPEST },
    });
  }
  if (typeof value.protocol === "number" && value.protocol > PROTOCOL) {
    throw new TartariaError("newer-protocol", {
      en: `This server speaks protocol ${PROTOCOL}, and the client ${value.protocol}. The server needs an update.`,
      es: `Este servidor habla el protocolo ${PROTOCOL} y el cliente el ${value.protocol}. Hay que actualizar el servidor.`,
    });
  }
  return checkShape(MESSAGE, value, INVALID_MESSAGE);
}

/** Checks what a program gives to `open`. Throws `invalid-table`. */
export function parseNewTable(value: unknown): NewTable {
  const summary = { en: "The table is not valid.", es: "La mesa no es válida." };
  return checkShape(NEW_TABLE, value, new ErrorKind("invalid-table", summary));
}

/** Checks what `identify` has given. Throws `invalid-user`. */
export function parseUser(value: unknown): User | null {
  const summary = {
    en: "What identify gave is neither a user nor null.",
    es: "Lo que dio identify no es un usuario ni null.",
  };
  // The product's own object is kept, since `allow` may want more of it, such as a role.
  return checkShape(USER, value, new ErrorKind("invalid-user", summary)) ? (value as User) : null;
}
