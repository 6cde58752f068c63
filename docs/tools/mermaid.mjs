// Draws the site's Mermaid blocks with Mermaid's own bundle, copied in so that it works offline.
import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PageEvent, RendererEvent } from "typedoc";

const BLOCK = /<pre><code class="mermaid">(.*?)<\/code><button[^>]*>[^<]*<\/button><\/pre>/gs;
const STYLE = "background:#fff;color:#000;overflow:auto;text-align:center";
const SETTINGS = { theme: "neutral", class: { useMaxWidth: true, hideEmptyMembersBox: true } };

/** @param {import("typedoc").Application} app */
export function load(app) {
  app.renderer.on(PageEvent.END, (page) => {
    const drawn = page.contents?.replace(BLOCK, (_, /** @type {string} */ code) => {
      const source = code.replaceAll("<br/>", "\n").replace(/<[^>]*>/g, "");
      return `<pre class="mermaid" style="${STYLE}">${source}</pre>`;
    });
    if (drawn === page.contents) return;
    const top = "../".repeat(page.url.split("/").length - 1);
    const scripts = `<script src="${top}assets/mermaid.min.js"></script><script>mermaid.initialize(${JSON.stringify(SETTINGS)})</script>`;
    page.contents = drawn?.replace("</body>", `${scripts}</body>`);
  });
  app.renderer.on(RendererEvent.END, ({ outputDirectory }) => {
    const bundle = createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js");
    copyFileSync(bundle, join(outputDirectory, "assets/mermaid.min.js"));
  });
}
