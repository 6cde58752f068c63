import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { contentType } from "mime-types";
import Negotiator from "negotiator";
import serveStatic from "serve-static";

/** The build puts a compressed copy of each text beside it, with one of these endings. The best comes first. */
const ENDINGS = new Map([
  ["br", ".br"],
  ["gzip", ".gz"],
]);

/** Serves the built site. It is handed the path that a request names under the site's own. */
export function serveFiles(): (
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
) => void {
  const folder = join(__dirname, "site");
  const serve = serveStatic(folder, {
    redirect: false,
    cacheControl: false,
    setHeaders: (response, file) => {
      const isHashed = file.startsWith(join(folder, "assets") + sep);
      response.setHeader("Cache-Control", isHashed ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
      response.setHeader("Vary", "Accept-Encoding");
      for (const [encoding, ending] of ENDINGS) {
        if (!file.endsWith(ending)) continue;
        response.setHeader("Content-Encoding", encoding);
        response.setHeader(
          "Content-Type",
          contentType(extname(file.slice(0, -ending.length))) || "",
        );
      }
    },
  });
  return (request, response, path) => {
    const file = path === "/" ? "/index.html" : path;
    const accepted = new Negotiator(request).encodings([...ENDINGS.keys()]);
    const [, ending = ""] = [...ENDINGS].find(([encoding]) => accepted.includes(encoding)) ?? [];
    const compressed = file + ending;
    // A range counts the bytes of the file itself.
    request.url =
      !request.headers.range && existsSync(join(folder, compressed)) ? compressed : file;
    serve(request, response, (error) => {
      if (response.headersSent) return void response.destroy();
      const status = error ? (error.statusCode ?? 500) : 404;
      const headers = {
        ...error?.headers,
        "Content-Type": "text/plain",
        "Cache-Control": "no-store",
      };
      response.removeHeader("Content-Encoding");
      response.writeHead(status, headers).end(`${status}\n`);
    });
  };
}
