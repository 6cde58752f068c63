// `web --world`. The page gets the world as the zip that `pack` would make, so it plays just what a
// friend would get, and no address of this server leads to the disk.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename, join, resolve } from "node:path";
import {
  describeProblem,
  isTartariaError,
  type Problem,
  problemsOf,
  TartariaError,
} from "@tartaria/core";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { type Address, listen, type Site } from "../../web/listen.js";
import { folderOf, isZip } from "../files.js";
import { bundleForPage, warnOfFindings } from "./bundle.js";
import { makePage, PLAYER_SCRIPT, readPlayerFile } from "./page.js";
import type { Status } from "./status.js";
import { Watch } from "./watch.js";

const MOST_MISTAKES_SHOWN = 100;
const HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/** Serves a page that plays a world, and that follows the changes to its files. */
export async function openPreview(io: Io, place: string, address: Address): Promise<Site> {
  checkIsThere(place);
  const preview = new Preview(io, place);
  let watch = await preview.load();
  const site = await listen(io, address);
  site.server.on("request", (request, response) => preview.answer(request, response));
  const closed = new AbortController();
  site.server.on("close", () => closed.abort());
  const follow = async (): Promise<void> => {
    while (await watch.changed(closed.signal)) {
      io.endWarnings();
      watch = await preview.load();
      if (!preview.broken) io.note({ en: "Reloaded.", es: "Recargado." });
    }
  };
  void follow();
  return site;
}

/** The last version of a world that could be played, and the pages that wait for the next. */
class Preview {
  private readonly io: Io;
  private readonly place: string;
  private readonly files: Map<string, { type: string; content: string | Uint8Array }>;
  private readonly listeners = new Set<ServerResponse>();
  private status: Status = { version: undefined, saves: "", broken: false, mistakes: [], count: 0 };

  constructor(io: Io, place: string) {
    this.io = io;
    this.place = place;
    const title = basename(resolve(folderOf(place)));
    const style = '<link rel="stylesheet" href="preview.css">';
    const page = makePage(title, [PLAYER_SCRIPT, "preview.js"], style);
    this.files = new Map([
      ["/", { type: "text/html", content: page }],
      [`/${PLAYER_SCRIPT}`, { type: "text/javascript", content: readPlayerFile(PLAYER_SCRIPT) }],
      ["/preview.js", { type: "text/javascript", content: readPlayerFile("preview.js") }],
      ["/preview.css", { type: "text/css", content: readPlayerFile("preview.css") }],
    ]);
  }

  get broken(): boolean {
    return this.status.broken;
  }

  /** Reads the world afresh, and tells each page. Resolves to the files that the result rests on. */
  async load(): Promise<Watch> {
    const watch = new Watch();
    try {
      const bundle = await bundleForPage(this.place, watch.add);
      const { zip, world, findings } = bundle;
      this.files.set("/world.zip", { type: "application/zip", content: zip });
      // Every world is served at the same address, so its saves go by where it is on the disk.
      const saves = `preview-${digest(resolve(folderOf(this.place)))}-${world.content.id}`;
      this.status = { version: digest(zip), saves, broken: false, ...listMistakes(findings) };
      warnOfFindings(this.io, bundle);
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      const problems = problemsOf(error);
      this.status = { ...this.status, broken: true, ...listMistakes(problems) };
      this.io.note(error.describe(this.io.language));
    }
    for (const listener of this.listeners) this.tell(listener);
    return watch;
  }

  answer({ method, url = "" }: IncomingMessage, response: ServerResponse): void {
    const path = url.split("?")[0] ?? "";
    const file = this.files.get(path);
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (file) {
      response.writeHead(200, { ...HEADERS, "Content-Type": file.type }).end(file.content);
    } else if (path === "/changes" && method === "GET") {
      response.writeHead(200, { ...HEADERS, "Content-Type": "text/event-stream" });
      this.listeners.add(response.on("close", () => this.listeners.delete(response)));
      this.tell(response);
    } else {
      response.writeHead(404, { ...HEADERS, "Content-Type": "text/plain" }).end("404\n");
    }
  }

  private tell(listener: ServerResponse): void {
    listener.write(`retry: 1000\ndata: ${JSON.stringify(this.status)}\n\n`);
  }
}

// A mistake within a world is shown on the page, but a wrong path is better told at once.
function checkIsThere(place: string): void {
  if (existsSync(isZip(place) ? place : join(folderOf(place), "world.json"))) return;
  const command = commandLine("adventure", "new", "my-world");
  throw new TartariaError("unreadable-file", {
    en: `${place}: there is no world there. Give a zip, or a folder with a world.json. To start one: ${command}`,
    es: `${place}: ahí no hay un mundo. Indica un zip, o una carpeta con un world.json. Para empezar uno: ${command}`,
  });
}

function listMistakes(problems: readonly Problem[]): Pick<Status, "mistakes" | "count"> {
  const mistakes = problems
    .slice(0, MOST_MISTAKES_SHOWN)
    .map((problem) => ({ en: describeProblem(problem, "en"), es: describeProblem(problem, "es") }));
  return { mistakes, count: problems.length };
}

function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
