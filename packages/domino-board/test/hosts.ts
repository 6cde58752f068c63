// Other people's pages, on loopback, with the scripts of both packages of elements in them.
import { readFileSync } from "node:fs";
import { visitor } from "../../../apps/web/test/browser.js";
import { serve } from "../../adventure-player/test/page.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));

interface Host {
  /** The page's own script. */
  script?: string;
  headers?: Record<string, string>;
  /** The errors that the browser is expected to log. */
  expected?: RegExp;
}

/** Opens a page with some HTML. */
export async function openHost(html: string, { script = "", headers, expected }: Host = {}) {
  const scripts = {
    "/domino.js": read("../dist/tartaria-domino.js"),
    "/adventure.js": read("../../adventure-player/dist/tartaria-adventure.js"),
    "/own.js": script,
  };
  const tags = Object.keys(scripts).map((path) => `<script src="${path}"></script>`);
  const files = {
    ...scripts,
    "/": `<!doctype html><html lang="en"><meta charset="utf-8"><title>A page</title><body>${html}${tags.join("")}`,
    "/empty": '<!doctype html><html lang="es"><meta charset="utf-8"><title>A page</title><body>',
    "/favicon.ico": "",
  };
  const { site } = await serve(new Map(Object.entries(files)), headers);
  const { context } = await visitor({ site, expected, reducedMotion: "reduce" });
  const page = await context.newPage();
  await page.goto(site);
  return page;
}
