import { TartariaError } from "@tartaria/core";
import { type Redis, ReplyError } from "ioredis";
import { newSecret } from "../../protocol/secrets.js";
import {
  KEEP_MS,
  LISTING_MS,
  MOST_LISTINGS,
  orFail,
  type StoreOptions,
  storeFailure,
  type TableStore,
  type TableWatcher,
  warnProcess,
} from "../store.js";
import { Watchers } from "../watchers.js";
import { ANSWER_MS, type Connections, makeConnections } from "./connections.js";
import { ValkeyOutbox } from "./outbox.js";

/** What a Valkey store can be told. */
export interface ValkeyOptions extends StoreOptions {
  /** What every key starts with; by default `tartaria`. */
  readonly prefix?: string;
}

type Appended = Awaited<ReturnType<TableStore["append"]>>;
type Commands = Connections["commands"] & {
  appendEntry(...args: (string | number)[]): Promise<Appended>;
};

/** A table's place in the index of tables is renewed once in this time. */
const RENEWAL_MS = 60_000;

// A message on a table's channel is a note, or else the length that its log now has.
// A script that fails is not undone, so what a user may be forbidden comes before the write.
const APPEND = `
  local log, position, entry, keep = KEYS[1], tonumber(ARGV[1]), ARGV[2], ARGV[3]
  if ARGV[4] and redis.call("LINDEX", log, position - 1) ~= ARGV[4] then return "stale" end
  if redis.call("LLEN", log) ~= position then
    return redis.call("LINDEX", log, position) == entry and "repeat" or "stale"
  end
  redis.call("PUBLISH", log, position + 1)
  if position == 0 then redis.call("PEXPIRE", log, keep) end
  redis.call("RPUSH", log, entry)
  redis.call("PEXPIRE", log, keep)
  return "appended"`;
const NOTE_MARK = "#";

/**
 * A store in Valkey or Redis, which any number of servers can share. It resolves once its first try
 * to connect has ended, and from then on reconnects by itself. Rejects with `invalid-address` if the
 * URL is none of Valkey's, if the server refuses its user, password or database, or if a cluster is
 * named as one server.
 *
 * @param url - Such as `redis://127.0.0.1:6379`, or `redis+cluster://HOST:PORT,HOST:PORT`. With `rediss` it uses TLS.
 */
export async function openValkeyStore(
  url: string,
  options: ValkeyOptions = {},
): Promise<TableStore> {
  const store = new ValkeyStore(url, options);
  await store.connect().catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return store;
}

class ValkeyStore implements TableStore {
  readonly outbox: ValkeyOutbox;
  private readonly commands: Commands;
  private readonly listener: Redis;
  private readonly watchers = new Watchers();
  private readonly prefix: string;
  private readonly keepMs: number;
  private readonly warn: (warning: TartariaError) => void;
  private readonly timers: readonly NodeJS.Timeout[];
  /** The tables whose place in the index has been renewed lately. */
  private readonly renewed = new Set<string>();
  private hasStarted = false;
  private firstError: Error | undefined;

  constructor(url: string, { prefix = "tartaria", keepMs = KEEP_MS, onWarning }: ValkeyOptions) {
    const { commands, listener } = makeConnections(url);
    this.prefix = prefix;
    this.keepMs = keepMs;
    this.warn = onWarning ?? warnProcess;
    commands.defineCommand("appendEntry", { lua: APPEND, numberOfKeys: 1 });
    this.commands = commands as Commands;
    this.listener = listener;
    this.outbox = new ValkeyOutbox(commands, this.sharedKey("outbox"));
    commands.on("error", (error: Error & { lastNodeError?: Error }) => {
      this.firstError ??= error.lastNodeError ?? error;
      if (this.hasStarted) this.warn(storeFailure(error));
      // The client would go on in database 0 when it is refused the one that was named.
      if (error instanceof ReplyError) commands.disconnect(true);
    });
    listener.on("error", (error) => {
      if (error instanceof ReplyError) this.firstError ??= error;
    });
    listener.on("message", (channel: string, text: string) => this.hear(channel, text));
    for (const client of [commands, listener]) client.on("ready", () => void this.resume());
    this.timers = [
      // A listener sends nothing, and so would never find out that its connection is dead.
      setInterval(() => listener.ping().catch(() => {}), ANSWER_MS).unref(),
      setInterval(() => this.renewed.clear(), RENEWAL_MS).unref(),
    ];
  }

  async connect(): Promise<void> {
    const [commands] = await Promise.allSettled([this.commands.connect(), this.listener.connect()]);
    const { firstError } = this;
    if (firstError && firstError instanceof ReplyError) {
      throw new TartariaError("invalid-address", {
        en: `The store refuses the user, password, database or kind of its address: ${firstError.message}`,
        es: `El almacén rechaza el usuario, la contraseña, la base de datos o el tipo de su dirección: ${firstError.message}`,
      });
    }
    this.hasStarted = true;
    if (commands.status === "rejected") {
      this.warn(storeFailure(firstError));
      this.commands.once("ready", () => void this.checkDurability());
      return;
    }
    await this.refuseLoneNode();
    await this.checkDurability();
    await this.check().catch(this.warn);
  }

  async append(
    table: string,
    position: number,
    entry: string,
    previous?: string,
  ): Promise<Appended> {
    const { commands, keepMs, renewed } = this;
    const args = [this.logKey(table), position, entry, keepMs, ...(previous ? [previous] : [])];
    const result = await orFail(commands.appendEntry(...args));
    // The index is in another slot of a cluster, so it is kept apart, and only now and then.
    if (result !== "stale" && !renewed.has(table)) {
      renewed.add(table);
      const indexed = commands
        .zadd(this.sharedKey("expiries"), Date.now() + keepMs, table)
        .catch(() => renewed.delete(table));
      if (position === 0) await indexed;
    }
    return result;
  }

  read(table: string, from: number): Promise<string[]> {
    return orFail(this.commands.lrange(this.logKey(table), from, -1));
  }

  async first(table: string): Promise<string | undefined> {
    return (await orFail(this.commands.lindex(this.logKey(table), 0))) ?? undefined;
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

  tables(): Promise<string[]> {
    return orFail(this.commands.zrevrangebyscore(this.sharedKey("expiries"), "+inf", Date.now()));
  }

  async remove(table: string): Promise<boolean> {
    const { commands } = this;
    const removed = await orFail(commands.del(this.logKey(table)));
    await orFail(
      Promise.all([
        commands.publish(this.logKey(table), "0"),
        commands.zrem(this.sharedKey("expiries"), table),
        commands.zrem(this.sharedKey("listed"), table),
      ]),
    );
    return removed > 0;
  }

  async check(): Promise<void> {
    await this.refuseLoneNode();
    const table = newSecret();
    const unwatch = await this.watch(table, { grown() {}, told() {}, resumed() {} });
    try {
      await this.count();
      await this.read(table, 0);
      // Its log expires at once.
      await orFail(this.commands.appendEntry(this.logKey(table), 0, "health", 1));
    } finally {
      unwatch();
    }
  }

  async close(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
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
      else if (text === "0") watcher.resumed();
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

  // One node of a cluster would take only the tables in its own slots.
  private async refuseLoneNode(): Promise<void> {
    if (this.commands.isCluster) return;
    const greeting = await this.commands.hello().catch(() => []);
    if (!/"mode"[,:]"cluster"/.test(JSON.stringify(greeting))) return;
    throw new TartariaError("invalid-address", {
      en: "The store is a node of a cluster. Write its address as redis+cluster://HOST:PORT,HOST:PORT.",
      es: "El almacén es un nodo de un clúster. Escribe su dirección como redis+cluster://MÁQUINA:PUERTO,MÁQUINA:PUERTO.",
    });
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
