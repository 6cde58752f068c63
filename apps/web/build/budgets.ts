import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const HOME_SCRIPT_LIMIT = 60_000;
const SITE_LIMIT = 1_000_000;

/** Prints the built site's gzipped sizes, and fails the build if one is over its budget. */
export function budgets(): Plugin {
  let folder = "";
  return {
    name: "tartaria:budgets",
    apply: "build",
    writeBundle: ({ dir = "" }) => {
      folder = dir;
    },
    closeBundle: {
      // The service worker is written at this step too, and counts.
      order: "post",
      sequential: true,
      handler() {
        if (folder === "") return;
        const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
          statSync(join(folder, file)).isFile(),
        );
        const page = readFileSync(join(folder, "index.html"), "utf8");
        const loadedByHome = (file: string): boolean =>
          file.endsWith(".js") &&
          (page.includes(file.replaceAll("\\", "/")) || /^sw\.js|workbox-window/.test(file));
        const rows = [
          ["The home page's script", files.filter(loadedByHome), HOME_SCRIPT_LIMIT],
          ["The whole site", files, SITE_LIMIT],
        ] as const;
        for (const [name, part, limit] of rows) {
          const size = part.reduce(
            (sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length,
            0,
          );
          const line = `${name}: ${(size / 1000).toFixed(1)} kB gzipped, of ${limit / 1000} kB`;
          if (size >= limit) this.error(line);
          process.stdout.write(`${line}\n`);
        }
      },
    },
  };
}
