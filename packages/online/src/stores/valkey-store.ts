import { TartariaError } from "@tartaria/core";
import { Redis } from "ioredis";
import {
  KEEP_MS,
  LISTING_MS,
  MOST_LISTINGS,
  type StoreOptions,
  storeFailure,
  type TableStore,
  type TableWatcher,
} from "./store.js";
import { Watchers } from "./watchers.js";

/** What a Valkey store can be told. */
export interface ValkeyOptions extends StoreOptions {
  /** What every key starts with; by default `tartaria`. */
  readonly prefix?: string;
  /**
   * Hears that the server cannot be reached (`store-failed`), or that its settings would lose moves
   * in a crash (`store-not-durable`). The store goes on either way.
   */
  readonly onWarning?: (warning: TartariaError) => void;
}

type Appended = Awaited<ReturnType<TableStore["append"]>>;
type Commands = Redis & { appendEntry(...args: (string | number)[]): Promise<Appended> };

const ANSWER_MS = 5000;

// A message on a table's channel is a note, or else the length that its log has grown to.
const APPEND = `
  local log, position, entry, keep = KEYS[1], tonumber(ARGV[1]), ARGV[2], ARGV[3]
  if redis.call("LLEN", log) ~= position then
    return redis.call("LINDEX", log, position) == entry and "repeat" or "stale"
  end
  redis.call("RPUSH", log, entry)
  redis.call("PEXPIRE", log, keep)
  redis.call("PUBLISH", log, position + 1)
  return "appended"`;
const NOTE_MARK = "#";

/**
 * A store in Valkey or Redis, which any number of servers can share. It resolves once its first try
 * to connect has ended, and from then on reconnects by itself.
 *
 * @param url - Such as `redis://127.0.0.1:6379`, or `rediss://…` for TLS.
 */
export async function openValkeyStore(
  url: string,
  options: ValkeyOptions = {},
): Promise<TableStore> {
  const store = new ValkeyStore(url, options);
  await store.connect();
  return store;
}

class ValkeyStore implements TableStore {
  private readonly commands: Commands;
  /** A connection that subscribes can do little else. */
  private readonly listener: Redis;
  private readonly watchers = new Watchers();
  private readonly prefix: string;
  private readonly keepMs: number;
  private readonly warn: (warning: TartariaError) => void;
  private readonly pings: NodeJS.Timeout;

  constructor(url: string, { prefix = "tartaria", keepMs = KEEP_MS, onWarning }: ValkeyOptions) {
    this.prefix = prefix;
    this.keepMs = keepMs;
    this.warn = onWarning ?? (() => {});
    // A command fails at once while the server is away. The client that asked will ask again.
    this.commands = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      maxRetriesPerRequest: 0,
      connectTimeout: ANSWER_MS,
      socketTimeout: ANSWER_MS,
      retryStrategy: (tries) => Math.min(100 * tries, 1000),
      scripts: { appendEntry: { lua: APPEND, numberOfKeys: 1 } },
    }) as Commands;
    this.listener = this.commands.duplicate();
    this.commands.on("error", (error) => this.warn(storeFailure(error)));
    this.listener.on("error", () => {});
    this.listener.on("message", (channel: string, text: string) => this.hear(channel, text));
    for (const client of [this.commands, this.listener])
      client.on("ready", () => void this.resume());
    // A listener sends nothing, and so would never find out that its connection is dead.
    this.pings = setInterval(() => this.listener.ping().catch(() => {}), ANSWER_MS).unref();
  }

  async connect(): Promise<void> {
    const [commands] = await Promise.allSettled([this.commands.connect(), this.listener.connect()]);
    if (commands.status === "fulfilled") await this.checkDurability();
    else this.commands.once("ready", () => void this.checkDurability());
  }

  async append(table: string, position: number, entry: string): Promise<Appended> {
    const { commands, keepMs } = this;
    const result = await orFail(commands.appendEntry(this.logKey(table), position, entry, keepMs));
    // The count is in another slot of a cluster, so it is kept apart, and only now and then.
    if (result === "appended" && position % 100 === 0) {
      commands.zadd(this.sharedKey("expiries"), Date.now() + keepMs, table).catch(() => {});
    }
    return result;
  }

  read(table: string, from: number): Promise<string[]> {
    return orFail(this.commands.lrange(this.logKey(table), from, -1));
  }

  async watch(table: string, watcher: TableWatcher): Promise<() => void> {
    const unwatch = (): void => {
      this.watchers.remove(table, watcher);
      if (!this.watchers.has(table)) this.listener.unsubscribe(this.logKey(table)).catch(() => {});
    };
    this.watchers.add(table, watcher);
    try {
      await this.listener.subscribe(this.logKey(table));
      return unwatch;
    } catch (error) {
      unwatch();
      throw storeFailure(error);
    }
  }

  tell(table: string, note: string): void {
    this.commands.publish(this.logKey(table), NOTE_MARK + note).catch(() => {});
  }

  advertise(table: string, listing: string): void {
    const [listed, now] = [this.sharedKey("listed"), Date.now()];
    this.commands
      .pipeline()
      .set(this.sharedKey(`listing:${table}`), listing, "PX", LISTING_MS)
      .zadd(listed, now + LISTING_MS, table)
      .zremrangebyscore(listed, 0, now)
      .exec()
      .catch(() => {});
  }

  async listings(): Promise<string[]> {
    const { commands } = this;
    const tables = await orFail(commands.zrevrange(this.sharedKey("listed"), 0, MOST_LISTINGS - 1));
    if (tables.length === 0) return [];
    const keys = tables.map((table) => this.sharedKey(`listing:${table}`));
    return (await orFail(commands.mget(keys))).filter((listing) => listing !== null);
  }

  async count(): Promise<number> {
    const expiries = this.sharedKey("expiries");
    await orFail(this.commands.zremrangebyscore(expiries, 0, Date.now()));
    return orFail(this.commands.zcard(expiries));
  }

  async check(): Promise<void> {
    await orFail(
      Promise.all([this.commands.set(this.sharedKey("health"), "ok"), this.listener.ping()]),
    );
  }

  async close(): Promise<void> {
    clearInterval(this.pings);
    this.commands.disconnect();
    this.listener.disconnect();
  }

  // A table's key is also its channel. What is in braces is a hash tag, which picks its slot in a cluster.
  private logKey(table: string): string {
    return `${this.prefix}:{${table}}:log`;
  }

  private sharedKey(name: string): string {
    return `${this.prefix}:{all}:${name}`;
  }

  private hear(channel: string, text: string): void {
    const table = channel.slice(`${this.prefix}:{`.length, -"}:log".length);
    for (const watcher of this.watchers.of(table)) {
      if (text.startsWith(NOTE_MARK)) watcher.told(text.slice(NOTE_MARK.length));
      else watcher.grown(Number(text));
    }
  }

  // What was published while a connection was down is gone, so every watcher must read again.
  private async resume(): Promise<void> {
    const { tables } = this.watchers;
    if (tables.length === 0 || this.commands.status !== "ready") return;
    try {
      await this.listener.subscribe(...tables.map((table) => this.logKey(table)));
    } catch {
      // The listener is still down, and this runs again when it is ready.
      return;
    }
    for (const table of tables) for (const watcher of this.watchers.of(table)) watcher.resumed();
  }

  private async checkDurability(): Promise<void> {
    // A hosted service may refuse to say.
    const settings = await this.commands.config("GET", "append*").catch(() => []);
    const words = JSON.stringify(settings);
    if (/"appendonly"[,:]"yes"/.test(words) && /"appendfsync"[,:]"always"/.test(words)) return;
    this.warn(
      new TartariaError("store-not-durable", {
        en: 'the store does not report "appendonly yes" and "appendfsync always". Without them, a crash of it loses moves.',
        es: 'el almacén no indica "appendonly yes" y "appendfsync always". Sin ellos, una caída suya pierde jugadas.',
      }),
    );
  }
}

function orFail<Result>(command: Promise<Result>): Promise<Result> {
  return command.catch((error: unknown) => Promise.reject(storeFailure(error)));
}
