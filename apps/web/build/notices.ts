import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { ICONS_NOTICE } from "../../../tools/config/icons.js";

/** What reaches the site by another way than an import: fonts, sprites, the service worker. */
const UNSEEN = [
  "../node_modules/@fontsource/alegreya-sans",
  "../node_modules/@fontsource/cinzel",
  "../../../packages/adventure-player/node_modules/@fontsource/jersey-10",
  "../../../packages/adventure/node_modules/pxt-arcade",
].map((path) => fileURLToPath(new URL(path, import.meta.url)));

/** Two plugins: one notes the packages in each bundle, and one writes their `licenses.txt`. */
export function notices(): { readonly collect: Plugin; readonly write: Plugin } {
  const folders = new Set(UNSEEN);
  const collect: Plugin = {
    name: "tartaria:collect-notices",
    buildEnd() {
      for (const id of this.getModuleIds()) {
        const [folder] = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
        if (folder) folders.add(folder);
      }
    },
  };
  const write: Plugin = {
    name: "tartaria:write-notices",
    generateBundle() {
      const own = readFileSync(new URL("../../../LICENSE", import.meta.url), "utf8");
      const others = [...new Set([...folders].map(noticeOf))].sort();
      const source = [`Tartaria\n\n${own}`, ICONS_NOTICE, ...others].join(
        `\n\n${"-".repeat(72)}\n\n`,
      );
      // The mark tells a browser the encoding where a static host does not.
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: `\ufeff${source}` });
    },
  };
  return { collect, write };
}

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|ofl|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} (${license})`, ...texts].join("\n\n");
}
