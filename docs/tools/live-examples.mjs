// Runs each `html` or `ts` block that follows `<!-- live -->`, as it is written, right under it.
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeHTML } from "entities";
import { buildSync } from "esbuild";
import { PageEvent } from "typedoc";

const BLOCK = /<!-- live -->\s*<pre><code class="(html|ts)">(.*?)<\/code>.*?<\/pre>/gs;
/** The scripts that examples load from beside their page, and the package that ships each. */
const SCRIPTS = {
  "tartaria-domino.js": "@tartaria/domino-board",
  "tartaria-combat.js": "@tartaria/combat-board",
  "tartaria-adventure.js": "@tartaria/adventure-player",
};
const { resolve } = createRequire(import.meta.url);

/** @param {import("typedoc").Application} app */
export function load(app) {
  app.renderer.on(PageEvent.END, (page) => {
    const folder = dirname(page.filename);
    const live = page.contents?.replace(BLOCK, (block, language, highlighted) => {
      const code = decodeHTML(highlighted.replaceAll("<br/>", "\n").replace(/<[^>]*>/g, ""));
      return `${block}<div class="live">${language === "ts" ? bundle(code) : code}</div>`;
    });
    if (live === page.contents) return;
    page.contents = live;
    for (const [script, name] of Object.entries(SCRIPTS)) {
      const built = join(dirname(resolve(name)), script);
      cpSync(built, join(folder, script));
      cpSync(
        join(dirname(built), "THIRD-PARTY-NOTICES.txt"),
        join(folder, `${script}.LICENSES.txt`),
      );
    }
  });
}

/** @param {string} contents */
function bundle(contents) {
  const resolveDir = fileURLToPath(new URL("..", import.meta.url));
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: "ts" },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return `<script type="module">${outputFiles[0]?.text}</script>`;
}
