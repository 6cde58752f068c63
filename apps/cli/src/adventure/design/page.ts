// The page that plays one world, for `adventure site` and `web --world`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import escapeHtml from "escape-html";

/** The script that defines `<tartaria-adventure>`. */
export const PLAYER_SCRIPT = "tartaria-adventure.js";

/** Whatever a world holds, its page runs no script but its own files, and asks no other host for anything. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** One of the files that the build puts beside the command for these pages. */
export function readPlayerFile(name: string): string {
  return readFileSync(join(__dirname, "player", name), "utf8");
}

/** A page that runs some scripts in turn, and has some more lines of HTML in its head. */
export function makePage(title: string, scripts: readonly string[], head: string): string {
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <title>${escapeHtml(title)}</title>
    <link rel="icon" href="data:,">
    <style>body { margin: 0; background: #1c1628; color: #fff8e8; font-family: system-ui, sans-serif; }</style>
    ${head}
    ${scripts.map((script) => `<script defer src="${script}"></script>`).join("\n    ")}
  </head>
  <body>
    <noscript>This game needs JavaScript. Este juego necesita JavaScript.</noscript>
  </body>
</html>
`;
}
