import type { IncomingMessage } from "node:http";
import { isTartariaError, type Localized, TartariaError } from "@tartaria/core";
import {
  createTableServer,
  type Limits,
  type ServerEvent,
  type TableServer,
  type TableStore,
} from "@tartaria/online/server";
import type { Io } from "@tartaria/terminal/io";
import { openArena } from "../bots/arena.js";
import { loadTurnGames, type PluginFlags } from "../games.js";
import { LOOPBACK } from "./listen.js";
import { behindProxies } from "./proxies.js";
import { findStore, openStore, type StorePlace } from "./store.js";

/** The flags of `web` that concern its tables. */
export interface TablesOptions extends PluginFlags {
  readonly store?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly limits?: Partial<Limits>;
  readonly serverLog?: string;
  readonly metricsPort?: number;
  readonly metricsHost?: string;
}

/** The tables of a site. */
export interface Tables {
  readonly server: TableServer;
  readonly metricsUrl: string | undefined;
  readonly health: () => Promise<"ok" | "failing" | "off">;
  readonly close: () => Promise<void>;
}

/** The same warning is not repeated sooner than this. */
const QUIET_MS = 60_000;
const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/;

/** {@link TablesOptions}, checked and read. */
interface TablesPlan extends TablesOptions {
  readonly place: StorePlace;
  readonly addressOf: ReturnType<typeof behindProxies> | undefined;
}

/** Checks the flags, and opens nothing. Throws `bad-usage`. */
export function planTables(options: TablesOptions): TablesPlan {
  const { publicUrl, trustProxy, metricsPort, metricsHost } = options;
  if (metricsHost !== undefined && metricsPort === undefined) throw metricsHostAlone();
  // A public address means a proxy in front, which says whom it forwards for.
  const addressOf = publicUrl || trustProxy !== undefined ? behindProxies(trustProxy) : undefined;
  return { ...options, addressOf, place: findStore(options.store) };
}

/**
 * Opens the store and serves tables from it. If a folder cannot be used, it says so, and they are off.
 *
 * @param networkUrl - The site's address for other devices, which invitations made on this one get.
 */
export async function openTables(
  io: Io,
  options: TablesPlan,
  networkUrl: string | undefined,
): Promise<Tables> {
  const { publicUrl, addressOf, place, serverLog, metricsPort: port, metricsHost } = options;
  const warn = warnOnce(io);
  const log =
    serverLog === undefined
      ? undefined
      : (await import("./server-log.js")).openServerLog(serverLog, warn);
  const metrics = port === undefined ? undefined : new (await import("./metrics.js")).Metrics();
  let isClosing = false;
  const onError = (error: unknown): void => {
    // Closing cuts off the bots that are thinking, which is no failure.
    if (isClosing) return;
    warn(error);
    log?.fault(error);
    metrics?.fault();
  };
  const onEvent = (event: ServerEvent): void => {
    log?.event(event);
    metrics?.event(event);
  };
  const games = await loadTurnGames(options);
  const store = await openOrWarn(io, place, onError);
  const arena = await openArena(io, options);
  const siteOf = ({ headers }: IncomingMessage): string | undefined =>
    publicUrl || (LOOPBACK_HOST.test(headers.host ?? "") ? networkUrl : undefined);
  try {
    const server = createTableServer({
      games: Object.fromEntries([...games].map(([name, game]) => [name, arena.host(game)])),
      store,
      limits: options.limits,
      origins: publicUrl ? [new URL(publicUrl).origin] : [],
      addressOf,
      siteOf,
      onEvent: (log || metrics) && onEvent,
      onError,
    });
    const address = { port: port ?? 0, host: metricsHost ?? LOOPBACK };
    const served = await metrics?.serve(io, address, { server, store });
    return {
      server,
      metricsUrl: served?.url,
      health: async () =>
        store?.check().then(
          () => "ok" as const,
          () => "failing" as const,
        ) ?? "off",
      close: async () => {
        isClosing = true;
        server.close();
        await Promise.all([store?.close(), arena.close(), served?.close()]);
      },
    };
  } catch (error) {
    await store?.close();
    throw error;
  }
}

async function openOrWarn(
  io: Io,
  place: StorePlace,
  onWarning: (error: unknown) => void,
): Promise<TableStore | null> {
  try {
    return await openStore(place, { onWarning });
  } catch (error) {
    if (!isTartariaError(error) || "url" in place) throw error;
    io.warn({
      en: `online tables are off. ${error.describe("en")}`,
      es: `las mesas en línea están apagadas. ${error.describe("es")}`,
    });
    return null;
  }
}

function metricsHostAlone(): TartariaError {
  return new TartariaError("bad-usage", {
    en: "--metrics-host needs --metrics-port.",
    es: "--metrics-host necesita --metrics-port.",
  });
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
