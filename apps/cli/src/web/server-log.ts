import { openSync } from "node:fs";
import {
  describeSystemError,
  fieldsOf,
  isTartariaError,
  quote,
  TartariaError,
} from "@tartaria/core";
import type { ServerEvent } from "@tartaria/online/server";
import pino from "pino";

/** Enough of a table's id for `tables remove`, and too little to join it by. */
const SHORT_ID = 8;
const SECRET = /(?<![0-9a-z])[0-9a-z]{26}(?![0-9a-z])/g;
/** The faults whose words are the server's own. A game's or a bot's could name what is in a hand. */
const OWN_FAULT = /^(store|table)-/;
/** Of one fault, or one refusal to one address, this many are logged in a minute. A flood must not fill the disk. */
const MOST_ALIKE = 60;
const STDOUT = 1;
/** While a disk is full, this much waits for it, and later lines are dropped. */
const MOST_WAITING_BYTES = 1_000_000;

/** The log of `--server-log`. */
export interface ServerLog {
  readonly event: (event: ServerEvent) => void;
  readonly fault: (error: unknown) => void;
}

/** Opens a file to add to, or stdout for `-`. Throws `log-failed`, and later hands such an error to `warn`. */
export function openServerLog(path: string, warn: (error: unknown) => void): ServerLog {
  const dest = path === "-" ? STDOUT : openToAppend(path);
  // Each line is written at once, so a server that is killed loses none.
  const file = pino.destination({ dest, sync: true, maxLength: MOST_WAITING_BYTES });
  file.on("error", (error) => warn(logFailure(path, error)));
  const formatters = { level: (level: string) => ({ level }) };
  const log = pino({ timestamp: pino.stdTimeFunctions.isoTime, formatters }, file);
  const lately = new Map<string, number>();
  setInterval(() => lately.clear(), 60_000).unref();
  const hasRoom = (kind: string): boolean => {
    const count = (lately.get(kind) ?? 0) + 1;
    lately.set(kind, count);
    return count <= MOST_ALIKE;
  };
  return {
    event: (event) => {
      if ("table" in event) {
        const { type, table, ...facts } = event;
        log.info({ event: type, table: table.slice(0, SHORT_ID), ...facts });
      } else if (
        event.type === "refused" &&
        event.byLimit &&
        hasRoom(`${event.code} ${event.address}`)
      ) {
        log.warn({ event: event.type, code: event.code, address: event.address });
      }
    },
    fault: (error) => {
      if (hasRoom(String(fieldsOf(error).code)))
        log.error({ event: "fault", ...describeSafely(error) });
    },
  };
}

function describeSafely(error: unknown): object {
  const { code, name, stack, message } = fieldsOf(error);
  if (isTartariaError(error) && OWN_FAULT.test(error.code)) {
    const text = error.describe("en").replace(SECRET, (id) => `${id.slice(0, SHORT_ID)}…`);
    return { code, message: text };
  }
  const calls =
    typeof stack === "string" ? stack.replace(String(message), "").match(/^ +at .*/gm) : null;
  return { code, name, stack: calls?.map((call) => call.trim()) };
}

function openToAppend(path: string): number {
  try {
    return openSync(path, "a", 0o600);
  } catch (error) {
    throw logFailure(path, error);
  }
}

function logFailure(path: string, error: unknown): TartariaError {
  const cause = describeSystemError(error);
  return new TartariaError("log-failed", {
    en: `Could not write the server's log to ${quote(path)}: ${cause.en}.`,
    es: `No se pudo escribir el registro del servidor en ${quote(path)}: ${cause.es}.`,
  });
}
