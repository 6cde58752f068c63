import type { Plugin } from "vite";
import { iconModule } from "../../../tools/config/icons.js";

/** Makes `import crown from "icon:crown"` the outline of that one icon of game-icons.net. */
export function icons(): Plugin {
  return {
    name: "tartaria:icons",
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : undefined),
    load: (id) => (id.startsWith("\0icon:") ? iconModule(id.slice(1)) : undefined),
  };
}
