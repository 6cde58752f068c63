import { existsSync } from "node:fs";
import { isTartariaError, printable, quote, TartariaError } from "@tartaria/core";
import { parseInvitation } from "@tartaria/online";
import {
  createMemoryStore,
  createTableServer,
  type TableDescription,
  type TableServer,
  type TableStore,
} from "@tartaria/online/server";
import type { Io } from "@tartaria/terminal/io";
import { loadTurnGames, type PluginFlags } from "../games.js";
import { findStore, openStore } from "./store.js";

interface ManageOptions extends PluginFlags {
  readonly store?: string;
  readonly json?: boolean;
}

const USUAL_COUNT = 100;
/** Fewer letters of an id could be a slip. */
const SHORTEST_ID = 6;
const STAGES = {
  waiting: { en: "waiting", es: "en espera" },
  playing: { en: "playing", es: "en juego" },
  over: { en: "over", es: "acabada" },
};

/** `tables list`. */
export function listTables(
  io: Io,
  options: ManageOptions & { readonly last?: number; readonly public?: boolean },
): Promise<void> {
  return withTables(io, options, async (server, store) => {
    const { json, last: limit = USUAL_COUNT } = options;
    const tables = await server.list({ limit, public: options.public });
    if (json) await io.printJson(...tables);
    else if (tables.length > 0) {
      const heading = io.say({
        en: "ID CHANGED GAME STAGE PUBLIC SEATS",
        es: "ID CAMBIO JUEGO ESTADO PÚBLICA ASIENTOS",
      });
      const rows = tables.map((table) => row(cellsOf(io, table)));
      await io.print(`${[io.colors.bold(row(heading.split(" "))), ...rows].join("\n")}\n`);
    }
    if (tables.length === 0) io.note({ en: "There are no tables.", es: "No hay mesas." });
    const count = tables.length < limit ? tables.length : await store.count();
    if (count > limit) {
      io.note({
        en: `These are ${tables.length} of ${count} tables. --last shows more.`,
        es: `Son ${tables.length} de ${count} mesas. --last muestra más.`,
      });
    }
  });
}

/** `tables remove`. */
export function removeTable(io: Io, options: ManageOptions, typed: string): Promise<void> {
  const start = typed.includes("#") ? parseInvitation(typed).table : typed.trim().toLowerCase();
  return withTables(io, options, async (server, store) => {
    const matching = (await store.tables()).filter((id) => id.startsWith(start));
    const [table = start] = start.length >= SHORTEST_ID && matching.length === 1 ? matching : [];
    if (!(await server.remove(table))) throw noSuchTable(typed, matching.length > 0);
    if (options.json) await io.printJson({ removed: table });
    else
      await io.printLine({
        en: `Table ${table} is removed.`,
        es: `La mesa ${table} se ha eliminado.`,
      });
  });
}

async function withTables(
  io: Io,
  options: ManageOptions,
  work: (server: TableServer, store: TableStore) => Promise<void>,
): Promise<void> {
  const place = findStore(options.store);
  const games = Object.fromEntries(await loadTurnGames(options));
  const isUnused = "folder" in place && !existsSync(place.folder);
  if (isUnused)
    io.warn({
      en: `there is no folder ${place.folder}.`,
      es: `no existe la carpeta ${place.folder}.`,
    });
  // The store's own warnings are for its server, and what stops this command is thrown.
  const store = isUnused
    ? createMemoryStore()
    : await openStore(place, { lock: false, onWarning: () => {} });
  const onError = (error: unknown): void =>
    io.warn(isTartariaError(error) ? error.describe(io.language) : String(error));
  const server = createTableServer({ games, store, onError });
  try {
    await work(server, store);
  } finally {
    server.close();
    await store.close();
  }
}

function cellsOf(
  io: Io,
  { table, changed, game, stage, public: isPublic, seats }: TableDescription,
): string[] {
  const names = seats.map(({ name, bot }) => (bot ? `(${bot})` : (name ?? "-")));
  const listed = isPublic ? io.say({ en: "yes", es: "sí" }) : "no";
  const time = `${changed.slice(0, 16).replace("T", " ")}Z`;
  return [table, time, game, io.say(STAGES[stage]), listed, names.join(", ")].map(printable);
}

function row(cells: readonly string[]): string {
  return cells.map((cell, column) => cell.padEnd([26, 17, 8, 9, 7][column] ?? 0)).join("  ");
}

function noSuchTable(typed: string, isTooShort: boolean): TartariaError {
  const found = quote(typed);
  return new TartariaError(
    "unknown-table",
    isTooShort
      ? {
          en: `${found} is too little of a table's id. Type more of it.`,
          es: `${found} es muy poco del id de una mesa. Escribe más.`,
        }
      : { en: `The store has no table ${found}.`, es: `El almacén no tiene la mesa ${found}.` },
  );
}
