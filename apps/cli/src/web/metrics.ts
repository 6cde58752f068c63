import type { ServerEvent, TableServer, TableStore } from "@tartaria/online/server";
import type { Io } from "@tartaria/terminal/io";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { type Address, listen } from "./listen.js";

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** What `--metrics-port` serves. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly moves = this.counter("moves", "Moves of people and bots that were stored.");
  private readonly opened = this.counter("tables_opened", "Tables opened.");
  private readonly ended = this.counter("matches_ended", "Matches ended.");
  private readonly refusals = this.counter("refusals", "Refusals, by their code.", ["code"]);
  private readonly faults = this.counter("faults", "Failures of the store, a bot or the server.");
  private readonly delays = {
    moved: this.histogram("move", "From asking for a move to be stored until it was."),
    synced: this.histogram("sync", "The time that the store took to keep an entry."),
    thought: this.histogram("bot", "The time that a bot took, with its wait for a thread."),
  };

  event(event: ServerEvent): void {
    if (event.type === "moved") this.moves.inc();
    if (event.type === "table-opened") this.opened.inc();
    if (event.type === "match-ended") this.ended.inc();
    if (event.type === "refused") this.refusals.inc({ code: event.code });
    if ("ms" in event) this.delays[event.type].observe(event.ms / 1000);
  }

  fault(): void {
    this.faults.inc();
  }

  /** Listens, until `close` is called. Rejects with `port-taken` or `listen-failed`. */
  async serve(
    io: Io,
    address: Address,
    { server: tables, store }: { readonly server: TableServer; readonly store: TableStore | null },
  ): Promise<{ url: string; close: () => Promise<void> }> {
    const { registry } = this;
    this.gauge("tables", "Tables in this server's memory.", () => tables.load().tables);
    this.gauge("sockets", "Sockets open to this server.", () => tables.load().sockets);
    // The rest is most wanted when the store is away.
    this.gauge("tables_stored", "Tables in the store.", () => store?.count().catch(() => NaN) ?? 0);
    collectDefaultMetrics({ register: registry });
    const { server, url, close } = await listen(io, address, "--metrics-port");
    server.on("request", async (request, response) => {
      if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
      const text = await registry.metrics().catch(() => undefined);
      response.writeHead(text ? 200 : 500, { "Content-Type": registry.contentType }).end(text);
    });
    return { url: `${url}metrics`, close };
  }

  private counter(name: string, help: string, labelNames: readonly string[] = []): Counter {
    const registers = [this.registry];
    return new Counter({ name: `tartaria_${name}_total`, help, labelNames, registers });
  }

  private histogram(name: string, help: string): Histogram {
    const registers = [this.registry];
    return new Histogram({ name: `tartaria_${name}_seconds`, help, buckets: SECONDS, registers });
  }

  private gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const collect = async (): Promise<void> => gauge.set(await read());
    const gauge = new Gauge({
      name: `tartaria_${name}`,
      help,
      collect,
      registers: [this.registry],
    });
  }
}
