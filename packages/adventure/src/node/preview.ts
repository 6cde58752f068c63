// The page gets the world as its zip, so it plays just what a friend would get, and no address leads to the disk.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { basename, resolve } from "node:path";
import { describeProblem, type Problem, problemsOf, TartariaError } from "@tartaria/core";
import { PREVIEW_SCRIPT, PREVIEW_STYLE } from "../generated/preview.js";
import { folderOf, mainFileOf } from "./open.js";
import {
  makePage,
  type PageOptions,
  PLAYER_SCRIPT,
  readPlayerFile,
  withoutPlugins,
} from "./page.js";
import type { Status } from "./status.js";
import { type WorldVersion, watchWorld } from "./watch.js";

/** How to preview a world. */
export interface PreviewOptions extends PageOptions {
  /** Hears of the world as it first is, and after each change. */
  readonly onVersion?: (version: WorldVersion) => void;
  /** Ends the watching, which until then keeps the process alive. */
  readonly signal?: AbortSignal;
}

/** A listener for Node's `http.createServer`. It names none of Node's types, so that it compiles without them. */
export type PreviewListener = (
  request: { readonly method?: string; readonly url?: string },
  serverResponse: object,
) => void;

const MOST_MISTAKES_SHOWN = 100;
const HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/**
 * Makes the listener for a server whose page plays a world, and reloads it when a file is saved. After a
 * mistake, the page shows it and goes on with the last version that loaded. Rejects with `no-world`.
 */
export async function createPreview(
  place: string,
  options: PreviewOptions,
): Promise<PreviewListener> {
  // A mistake within a world is shown on the page, but a wrong path is better told at once.
  if (!existsSync(mainFileOf(place))) {
    throw new TartariaError("no-world", {
      en: `${place}: there is no world there. Give a zip, or a folder with a world.json.`,
      es: `${place}: ahí no hay un mundo. Indica un zip, o una carpeta con un world.json.`,
    });
  }
  const path = resolve(folderOf(place) ?? place);
  const style = '<link rel="stylesheet" href="preview.css">';
  const files = new Map<string, [type: string, content: string | Uint8Array]>([
    ["/", ["text/html", makePage(basename(path), [PLAYER_SCRIPT, "preview.js"], style)]],
    [`/${PLAYER_SCRIPT}`, ["text/javascript", readPlayerFile(options, PLAYER_SCRIPT)]],
    ["/preview.js", ["text/javascript", PREVIEW_SCRIPT]],
    ["/preview.css", ["text/css", PREVIEW_STYLE]],
  ]);
  const pages = new Set<ServerResponse>();
  let status: Status = { version: undefined, saves: "", broken: false, mistakes: [], count: 0 };
  const tell = (page: ServerResponse): void =>
    void page.write(`retry: 1000\ndata: ${JSON.stringify(status)}\n\n`);

  const show = ({ bundle, error }: WorldVersion): void => {
    if (bundle) {
      files.set("/world.zip", ["application/zip", bundle.zip]);
      // Every world is served at the same address, so its saves go by where it is on the disk.
      const saves = `preview-${digest(path)}-${bundle.world.content.id}`;
      status = { version: digest(bundle.zip), saves, broken: false, ...list(bundle.findings) };
      options.onVersion?.({ bundle });
    } else {
      const refusal = withoutPlugins(error);
      status = { ...status, broken: true, ...list(problemsOf(refusal)) };
      options.onVersion?.({ error: refusal });
    }
    pages.forEach(tell);
  };
  const versions = watchWorld(place, { signal: options.signal });
  const first = await versions.next();
  if (!first.done) show(first.value);
  void (async () => {
    for await (const version of versions) show(version);
  })();

  return ({ method, url = "" }, serverResponse) => {
    const response = serverResponse as ServerResponse;
    const [address = ""] = url.split("?");
    const [type, content] = files.get(address) ?? [];
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (type) {
      response.writeHead(200, { ...HEADERS, "Content-Type": type }).end(content);
    } else if (address === "/changes" && method === "GET") {
      response.writeHead(200, { ...HEADERS, "Content-Type": "text/event-stream" });
      pages.add(response.on("close", () => pages.delete(response)));
      tell(response);
    } else {
      response.writeHead(404, { ...HEADERS, "Content-Type": "text/plain" }).end("404\n");
    }
  };
}

function list(problems: readonly Problem[]): Pick<Status, "mistakes" | "count"> {
  const mistakes = problems.slice(0, MOST_MISTAKES_SHOWN).map((problem) => ({
    path: problem.path,
    en: describeProblem(problem, "en"),
    es: describeProblem(problem, "es"),
  }));
  return { mistakes, count: problems.length };
}

function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
