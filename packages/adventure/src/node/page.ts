// The page that plays one world, for a site and for a preview.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { TartariaError } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import escapeHtml from "escape-html";

/** What a page that plays a world needs. */
export interface PageOptions {
  /**
   * Where the player is: `import.meta.resolve("@tartaria/adventure-player")`, or the same from
   * `require.resolve`. Its script and its licences are read from beside that file.
   */
  readonly player: string | URL;
}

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

/** One of the player's files. Throws `invalid-option`. */
export function readPlayerFile(options: PageOptions, name: string): string {
  try {
    const { player } = options;
    const isPath = typeof player === "string" && !player.startsWith("file:");
    return readFileSync(join(dirname(isPath ? player : fileURLToPath(player)), name), "utf8");
  } catch {
    const call = 'import.meta.resolve("@tartaria/adventure-player")';
    throw badOption("player", { en: call, es: call }, options?.player);
  }
}

/** Why a world does not load, as told for a page, where no plugin can supply what it lacks. */
export function withoutPlugins({ code, summary, problems }: TartariaError): TartariaError {
  const told = problems.map(({ extension, ...problem }) => {
    const message = {
      en: `${problem.message.en} (this page runs no plugins)`,
      es: `${problem.message.es} (esta página no ejecuta plugins)`,
    };
    return extension ? { ...problem, message } : problem;
  });
  return new TartariaError(code, summary, told);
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
