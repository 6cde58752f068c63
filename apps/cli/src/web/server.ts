import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describeSystemError, type Localized, quote, TartariaError } from "@tartaria/core";
import sirv from "sirv";

/** The site, being served. */
export interface Site {
  readonly server: Server;
  readonly url: string;
}

/** Serves the built site. Rejects with `port-taken` or `listen-failed`. */
export async function openSite(port: number, host: string): Promise<Site> {
  // sirv lists the folder once and answers from that list, so no path can lead out of it.
  const files = sirv(join(__dirname, "site"), {
    etag: true,
    setHeaders: (response, path) => {
      const named = path.startsWith("/assets/");
      response.setHeader("Cache-Control", named ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  const server = createServer((request, response) => {
    const reads = request.method === "GET" || request.method === "HEAD";
    if (!reads) response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!request.url?.startsWith("/")) response.writeHead(400).end();
    else files(request, response, () => void response.writeHead(404).end("404\n"));
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw listenFailure(error, port, host);
  }
  const bound = server.address() as AddressInfo;
  const name = ["0.0.0.0", "::"].includes(bound.address) ? "localhost" : host;
  return { server, url: `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}/` };
}

function listenFailure(error: unknown, port: number, host: string): TartariaError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") {
    return new TartariaError("port-taken", {
      en: `Port ${port} is taken by another program. Stop it, or choose another port with --port.`,
      es: `Otro programa ocupa el puerto ${port}. Detenlo, o elige otro puerto con --port.`,
    });
  }
  const cause: Localized = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code ?? "")
    ? { en: "this computer has no such address", es: "este ordenador no tiene esa dirección" }
    : describeSystemError(error);
  return new TartariaError("listen-failed", {
    en: `Could not listen on ${quote(host)}, port ${port}: ${cause.en}.`,
    es: `No se pudo escuchar en ${quote(host)}, puerto ${port}: ${cause.es}.`,
  });
}
