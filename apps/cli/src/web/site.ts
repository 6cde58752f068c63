import type { IncomingMessage, ServerResponse } from "node:http";
import { join, sep } from "node:path";
import type { Io } from "@tartaria/terminal/io";
import serveStatic from "serve-static";
import { type Address, listen, type Site } from "./listen.js";
import { openTables, type Tables, type TablesOptions } from "./tables.js";

/** Where and how the site is served. */
export interface SiteOptions extends TablesOptions, Address {}

/** A path, perhaps with a query. HTTP allows no fragment or space in it. */
const PLAIN_PATH = /^\/[^\s#]*$/;

/** Serves the built site and its tables. Rejects with `port-taken` or `listen-failed`. */
export async function openSite(io: Io, options: SiteOptions): Promise<Site> {
  const { server, url, networkUrls, close: stopListening } = await listen(io, options);

  // The port comes first, so that a command which cannot have it leaves the store alone.
  const opening = openTables(io, options, networkUrls[0]);
  const files = serveFiles();
  server.on("request", async (request, response) => {
    const reads = request.method === "GET" || request.method === "HEAD";
    if (!reads) response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!PLAIN_PATH.test(request.url ?? "")) response.writeHead(400).end();
    else if (pathOf(request) === "/healthz") await tellHealth(await opening, response);
    else files(request, response);
  });
  server.on("upgrade", async (request, socket, head) => {
    // Node stops listening for a socket's errors once it is upgraded.
    socket.on("error", () => socket.destroy());
    if (pathOf(request) === "/tables") (await opening).server.upgrade(request, socket, head);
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
  return { server, url, networkUrls, close };
}

function serveFiles(): (request: IncomingMessage, response: ServerResponse) => void {
  const folder = join(__dirname, "site");
  const serve = serveStatic(folder, {
    redirect: false,
    cacheControl: false,
    setHeaders: (response, path) => {
      const isHashed = path.startsWith(join(folder, "assets") + sep);
      response.setHeader("Cache-Control", isHashed ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  return (request, response) =>
    serve(request, response, (error) => {
      if (response.headersSent) return void response.destroy();
      const status = error ? (error.statusCode ?? 500) : 404;
      const headers = {
        ...error?.headers,
        "Content-Type": "text/plain",
        "Cache-Control": "no-store",
      };
      response.writeHead(status, headers).end(`${status}\n`);
    });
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

function pathOf({ url = "" }: IncomingMessage): string | undefined {
  return url.split("?")[0];
}
