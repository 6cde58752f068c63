// Turns a store's address into its two connections, to one Valkey or to a cluster of them.
import { isIP } from "node:net";
import { TartariaError } from "@tartaria/core";
import { Cluster, Redis, type RedisOptions } from "ioredis";

/** How long Valkey has to answer. */
export const ANSWER_MS = 5000;

const ONE_SERVER = /^rediss?:\/\/[^/?]*(\/\d*)?(\?|$)/;
const CLUSTER = /^(rediss?)\+cluster:\/\/([^/]*@)?([^/?@]+)\/?$/;
const USUAL_PORT = 6379;

/** A store's connections. Neither connects until it is told to. */
export interface Connections {
  readonly commands: Redis | Cluster;
  /** A connection that subscribes can do little else. */
  readonly listener: Redis;
}

// A command fails at once while the server is away. The client that asked will ask again.
const PATIENCE = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  connectTimeout: ANSWER_MS,
  socketTimeout: ANSWER_MS,
} as const;

/** Throws `invalid-address` if the URL is none of Valkey's. The error does not repeat it, since it may hold a password. */
export function makeConnections(url: string): Connections {
  const [, scheme, login = "", hosts] = CLUSTER.exec(url) ?? [];
  const urls = hosts?.split(",").map((host) => `${scheme}://${login}${host}`) ?? [url];
  if (urls.every((one) => URL.canParse(one) && ONE_SERVER.test(one) && isDecodable(one))) {
    return hosts ? toCluster(urls) : toOneServer(url);
  }
  throw new TartariaError("invalid-address", {
    en: "A store's address is redis://HOST:PORT, and then at most a database's number, as in /2. That of a cluster is redis+cluster://HOST:PORT,HOST:PORT. With TLS, write rediss in place of redis.",
    es: "La dirección de un almacén es redis://MÁQUINA:PUERTO, y después a lo sumo el número de una base de datos, como /2. La de un clúster es redis+cluster://MÁQUINA:PUERTO,MÁQUINA:PUERTO. Con TLS, escribe rediss en lugar de redis.",
  });
}

function toOneServer(url: string): Connections {
  const commands: Redis = new Redis(url, {
    ...PATIENCE,
    tls: tlsOf(url),
    retryStrategy,
    // A failover has made this server a replica, and a new connection may reach the new primary.
    reconnectOnError: ({ message }) => {
      if (!message.includes("READONLY")) return false;
      listener.disconnect(true);
      return true;
    },
  });
  const listener = commands.duplicate();
  return { commands, listener };
}

function toCluster(urls: readonly string[]): Connections {
  const [first = ""] = urls;
  const { username, password } = new URL(first);
  const seeds = urls.map((url) => ({
    host: hostOf(url),
    port: Number(new URL(url).port || USUAL_PORT),
  }));
  const redisOptions = {
    ...PATIENCE,
    enableOfflineQueue: true,
    tls: tlsOf(first),
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
  };
  const commands = new Cluster(seeds, {
    lazyConnect: true,
    enableOfflineQueue: false,
    clusterRetryStrategy: retryStrategy,
    slotsRefreshInterval: ANSWER_MS,
    redisOptions,
  });
  const listener = new Redis({ ...redisOptions, ...PATIENCE, ...seeds[0], retryStrategy });
  // A cluster passes each message to all its nodes, so any node that is up will do.
  let drops = 0;
  listener.on("close", () => {
    const nodes = [...seeds, ...commands.nodes().map(({ options }) => options)];
    const { host, port } = nodes[++drops % nodes.length] ?? {};
    Object.assign(listener.options, { host, port });
  });
  return { commands, listener };
}

function retryStrategy(tries: number): number {
  return Math.min(100 * tries, 1000);
}

// Node sends no server name unless it is given one, and a hosted service picks its certificate by it.
function tlsOf(url: string): RedisOptions["tls"] {
  if (!url.startsWith("rediss:")) return undefined;
  return isIP(hostOf(url)) ? {} : { servername: hostOf(url) };
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, "");
}

function isDecodable(url: string): boolean {
  return !/%(?![0-9a-f]{2})/i.test(url);
}
