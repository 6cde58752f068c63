import { createRequire } from "node:module";
import type { Plugin } from "vite";

const PREFIX = "icon:";

/** Makes `import crown from "icon:crown"` the outline of that one icon of game-icons.net. */
export function icons(): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: "tartaria:icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const body: string = require("@iconify-json/game-icons/icons.json").icons[name]?.body ?? "";
      const outline = Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join("");
      if (outline === "") this.error(`There is no icon called ${name}`);
      return `export default ${JSON.stringify(outline)};`;
    },
  };
}
