// `import crown from "icon:crown"` is the outline of that one icon of game-icons.net, in the site and in the elements.
import { createRequire } from "node:module";

/** The credit that must travel with any of them. */
export const ICONS_NOTICE = `Icons from https://game-icons.net, by Lorc, Delapouite and its other contributors

Licensed under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/
They are recoloured here.`;

/** The source of the module `icon:NAME`. */
export function iconModule(id: string): string {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const body: string = icons[id.slice(id.indexOf(":") + 1)]?.body ?? "";
  const outline = Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join("");
  if (outline === "") throw new Error(`There is no ${id}`);
  return `export default ${JSON.stringify(outline)};`;
}
