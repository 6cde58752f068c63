// What whoever runs a server can learn of its stored tables, and how one is removed.
import { fieldsOf, inBoth, isTartariaError, TartariaError } from "@tartaria/core";
import { badOption, checkOptions, wholeNumber } from "@tartaria/core/engine";
import type { SeatInfo, TableInfo } from "../protocol/messages.js";
import { SECRET } from "../protocol/secrets.js";
import { describeSeats } from "../table/description.js";
import type { Table } from "../table/table.js";
import type { ServerContext } from "./context.js";
import { readFrame } from "./parse-message.js";
import { secureResults } from "./results.js";
import { TableLog } from "./table-log.js";

/** A stored table. Nothing in it is a secret of a match. */
export interface TableDescription
  extends Pick<TableInfo, "game" | "settings" | "stage" | "clock" | "public"> {
  /** Its id. */
  readonly table: string;
  /** The seats, in order, each with its user's id or null. */
  readonly seats: readonly (Omit<SeatInfo, "connected"> & { readonly user: string | null })[];
  /** The seat that must move, or null. */
  readonly mover: number | null;
  /** How many matches have started. */
  readonly matches: number;
  /** When it last changed, in ISO 8601 and UTC. */
  readonly changed: string;
}

/** Which tables to list. */
export interface ListOptions {
  /** How many at most; by default all. Each is read whole, which takes some milliseconds for a match. */
  readonly limit?: number;
  /** Whether to list only the public ones, or only the private ones. */
  readonly public?: boolean;
}

/** One table, or undefined if there is none with that id. */
export async function describeTable(
  context: ServerContext,
  id: string,
): Promise<TableDescription | undefined> {
  const table = await read(context, id);
  if (!table) return undefined;
  const { game, settings, clock, public: isListed } = table.opened;
  const { stage, mover, matches, seating } = table;
  return {
    table: id,
    game,
    settings,
    stage,
    clock,
    public: isListed,
    seats: describeSeats(table).map((info, seat) => ({
      ...info,
      user: seating.seats[seat]?.user ?? null,
    })),
    mover,
    matches: matches.length,
    changed: new Date(table.changedAt).toISOString(),
  };
}

/** The tables, the latest to have changed first. One that cannot be read is reported. */
export async function listTables(
  context: ServerContext,
  options: ListOptions = {},
): Promise<TableDescription[]> {
  checkOptions(options, ["limit", "public"]);
  const { limit = Infinity, public: wanted } = options;
  if (!(limit >= 1)) throw badOption("limit", wholeNumber(1), limit);
  const found: TableDescription[] = [];
  for (const id of await context.store.tables()) {
    // Most of the other kind are known by their first entry, and need not be replayed.
    if (wanted !== undefined && (await isPublic(context, id)) === !wanted) continue;
    const table = await describeTable(context, id).catch((error: unknown) => {
      context.report(unreadable(id, unlessStoreFailed(error)));
    });
    if (table && (wanted === undefined || table.public === wanted)) found.push(table);
    if (found.length >= limit) break;
  }
  return found;
}

/** Deletes a table, even one that cannot be read. The results of its matches are still delivered. */
export async function removeTable(context: ServerContext, id: string): Promise<boolean> {
  if (!SECRET.test(id)) return false;
  const table = await read(context, id).catch((error: unknown) => void unlessStoreFailed(error));
  if (table) await secureResults(context.store.outbox, id, table);
  return context.store.remove(id);
}

// No room is opened, so that listing many tables keeps none in memory.
async function read(context: ServerContext, id: string): Promise<Table | undefined> {
  try {
    return SECRET.test(id) ? (await TableLog.load(context, id)).table : undefined;
  } catch (error) {
    if (isTartariaError(error) && error.code === "unknown-table") return undefined;
    throw error;
  }
}

// Undefined if only reading the whole table can tell.
async function isPublic({ store }: ServerContext, id: string): Promise<unknown> {
  return fieldsOf(readFrame((await store.first(id)) ?? "")).public;
}

function unreadable(id: string, error: unknown): unknown {
  if (!isTartariaError(error)) return error;
  return new TartariaError(
    error.code,
    inBoth((language) => `${id}: ${error.describe(language)}`),
  );
}

function unlessStoreFailed(error: unknown): unknown {
  if (isTartariaError(error) && error.code === "store-failed") throw error;
  return error;
}
