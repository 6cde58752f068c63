import type { IncomingMessage, ServerResponse } from "node:http";
import { parseSite } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import { serveFiles } from "./files.js";
import { type Address, listen, type Site } from "./listen.js";
import { openTables, planTables, type Tables, type TablesOptions } from "./tables.js";

/** Where and how the site is served. */
export interface SiteOptions extends TablesOptions, Address {}

/** A path, perhaps with a query. HTTP allows no fragment or space in it. */
const PLAIN_PATH = /^\/[^\s#]*$/;

/** Serves the built site and its tables. Rejects with `port-taken` or `listen-failed`. */
export async function openSite(io: Io, options: SiteOptions): Promise<Site> {
  const given = options.publicUrl ?? process.env.TARTARIA_PUBLIC_URL?.trim();
  const publicUrl = given ? parseSite(given) : undefined;
  const base = publicUrl ? new URL(publicUrl).pathname : "/";
  const plan = planTables({ ...options, publicUrl });
  const { server, url, networkUrls, close: stopListening } = await listen(io, options);

  // The port comes first, so that a command which cannot have it leaves the store alone.
  const opening = openTables(io, plan, networkUrls[0]);
  const files = serveFiles();
  server.on("request", async (request, response) => {
    const reads = request.method === "GET" || request.method === "HEAD";
    const path = pathOf(request, base);
    if (!reads) response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!PLAIN_PATH.test(request.url ?? "")) response.writeHead(400).end();
    // The page's own addresses are relative, so it needs the last slash.
    else if (`${path}/` === base) response.writeHead(308, { Location: base }).end();
    else if (path === "/healthz") await tellHealth(await opening, response);
    else files(request, response, path);
  });
  server.on("upgrade", async (request, socket, head) => {
    // Node stops listening for a socket's errors once it is upgraded.
    socket.on("error", () => socket.destroy());
    if (pathOf(request, base) === "/tables") (await opening).server.upgrade(request, socket, head);
    else socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
  });
  const tables = await opening.catch(async (error: unknown) => {
    await stopListening();
    throw error;
  });
  const close = async (): Promise<void> => {
    await stopListening();
    await tables.close();
  };
  return { server, url, networkUrls, metricsUrl: tables.metricsUrl, close };
}

async function tellHealth(tables: Tables, response: ServerResponse): Promise<void> {
  const health = await tables.health();
  response
    .writeHead(health === "ok" ? 200 : 503, {
      "Content-Type": "application/json",
      "Cache-Control": "no-store",
    })
    .end(`${JSON.stringify({ tables: health })}\n`);
}

// A proxy may pass on the path of the public address, or strip it.
function pathOf({ url = "" }: IncomingMessage, base: string): string {
  const [path = ""] = url.split("?");
  return path.startsWith(base) ? path.slice(base.length - 1) : path;
}
