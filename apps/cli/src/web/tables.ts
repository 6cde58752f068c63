import type { IncomingMessage } from "node:http";
import { dirname, join } from "node:path";
import { isTartariaError, type Localized } from "@tartaria/core";
import { defaultLogPath } from "@tartaria/log-store/node";
import { parseSite } from "@tartaria/online";
import {
  createTableServer,
  type Limits,
  openFileStore,
  type TableServer,
  type TableStore,
} from "@tartaria/online/server";
import type { Io } from "@tartaria/terminal/io";
import proxyAddress from "proxy-addr";
import { openArena } from "../bots/arena.js";
import { loadTurnGames, type PluginFlags } from "../games.js";

/** The flags of `web` that concern its tables. */
export interface TablesOptions extends PluginFlags {
  readonly store?: string;
  readonly publicUrl?: string;
  readonly limits?: Partial<Limits>;
}

/** The tables of a site. */
export interface Tables {
  readonly server: TableServer;
  readonly health: () => Promise<"ok" | "failing" | "off">;
  readonly close: () => Promise<void>;
}

/** The same warning is not repeated sooner than this. */
const QUIET_MS = 60_000;
const OWN_NETWORK = proxyAddress.compile(["loopback", "linklocal", "uniquelocal"]);
const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/;

/**
 * Opens the store and serves tables from it. If a folder cannot be used, it says so, and they are off.
 *
 * @param networkUrl - The site's address for other devices, which invitations made on this one get.
 */
export async function openTables(
  io: Io,
  options: TablesOptions,
  networkUrl: string | undefined,
): Promise<Tables> {
  const publicUrl = options.publicUrl && parseSite(options.publicUrl);
  const warn = warnOnce(io);
  const games = await loadTurnGames(options);
  const store = await openStore(io, options.store, warn);
  const arena = await openArena(io, options);
  let isClosing = false;
  const siteOf = ({ headers }: IncomingMessage): string | undefined =>
    publicUrl || (LOOPBACK_HOST.test(headers.host ?? "") ? networkUrl : undefined);
  try {
    const server = createTableServer({
      games: Object.fromEntries([...games].map(([name, game]) => [name, arena.host(game)])),
      store,
      limits: options.limits,
      origins: publicUrl ? [new URL(publicUrl).origin] : [],
      // A public address means a proxy in front, which says whom it forwards for.
      addressOf: publicUrl
        ? (request: IncomingMessage) => proxyAddress(request, OWN_NETWORK)
        : undefined,
      siteOf,
      // Closing cuts off the bots that are thinking, which is no failure.
      onError: (error) => isClosing || warn(error),
    });
    return {
      server,
      health: async () =>
        store?.check().then(
          () => "ok" as const,
          () => "failing" as const,
        ) ?? "off",
      close: async () => {
        isClosing = true;
        server.close();
        await Promise.all([store?.close(), arena.close()]);
      },
    };
  } catch (error) {
    await store?.close();
    throw error;
  }
}

async function openStore(
  io: Io,
  address: string | undefined,
  onWarning: (error: unknown) => void,
): Promise<TableStore | null> {
  if (address?.includes("://")) {
    const { openValkeyStore } = await import("@tartaria/online/valkey");
    return openValkeyStore(address, { onWarning });
  }
  try {
    return await openFileStore(address ?? join(dirname(defaultLogPath()), "tables"), { onWarning });
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    io.warn({
      en: `online tables are off. ${error.describe("en")}`,
      es: `las mesas en línea están apagadas. ${error.describe("es")}`,
    });
    return null;
  }
}

// A store that is down fails for every table at once, every second.
function warnOnce(io: Io): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    const text = io.say(describe(error));
    if (recent.has(text)) return;
    recent.add(text);
    setTimeout(() => recent.delete(text), QUIET_MS).unref();
    // A server runs for months, so its warnings must not stop after the first few, as `warn`'s do.
    io.note(`${io.say({ en: "Warning", es: "Aviso" })}: ${text}`);
  };
}

function describe(error: unknown): Localized {
  if (!isTartariaError(error)) {
    const trace = String(error instanceof Error ? error.stack : error);
    return { en: trace, es: trace };
  }
  const cause = error.cause instanceof Error ? ` (${error.cause.message})` : "";
  return { en: error.describe("en") + cause, es: error.describe("es") + cause };
}
