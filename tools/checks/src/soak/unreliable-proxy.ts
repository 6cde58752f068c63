import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Random } from "@tartaria/core";
import { WebSocket, WebSocketServer } from "ws";

/** One in so many moves is sent twice, one is followed by an old one, and one loses its socket. */
const ODDS = { twice: 8, old: 16, drop: 40 };

/** Stands between players and servers as a load balancer would, on a bad day. */
export class UnreliableProxy {
  /** The ids of the moves that a server has acknowledged. */
  readonly acknowledged = new Set<string>();
  repeats = 0;
  drops = 0;
  private readonly server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  private readonly moves = new Set<string>();
  private readonly random: Random;

  /** @param sites - The servers that are up. Each new socket goes to any of them. */
  constructor(random: Random, sites: () => readonly string[]) {
    this.random = random;
    this.server.on("connection", (client) => {
      client.on("error", () => {});
      const up = sites();
      if (up.length === 0) client.terminate();
      else this.link(client, new WebSocket(`${random.pick(up).replace("http", "ws")}tables`));
    });
  }

  /** Resolves to the address that players use. */
  async listen(): Promise<string> {
    if (!this.server.address()) await once(this.server, "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  close(): void {
    for (const client of this.server.clients) client.terminate();
    this.server.close();
  }

  private link(client: WebSocket, server: WebSocket): void {
    const past: string[] = [];
    client.pause();
    client.on("close", () => server.terminate());
    client.on("message", (data) => {
      const text = String(data);
      const { type, id } = JSON.parse(text);
      server.send(text);
      if (type !== "move") return;
      this.moves.add(id);
      past.push(text);
      if (this.happens("twice")) this.repeat(server, text);
      if (this.happens("old")) this.repeat(server, this.random.pick(past));
      if (!this.happens("drop")) return;
      // The move has gone on, and its answer will never come back.
      this.drops++;
      client.terminate();
    });
    server.on("open", () => client.resume());
    server.on("error", () => {}).on("close", () => client.terminate());
    server.on("message", (data) => {
      const text = String(data);
      for (const id of JSON.parse(text).now?.done ?? []) {
        if (this.moves.has(id)) this.acknowledged.add(id);
      }
      client.send(text);
    });
  }

  private repeat(server: WebSocket, text: string): void {
    this.repeats++;
    server.send(text);
  }

  private happens(mishap: keyof typeof ODDS): boolean {
    return this.random.below(ODDS[mishap]) === 0;
  }
}
