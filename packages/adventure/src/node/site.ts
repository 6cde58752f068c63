import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, isTartariaError, type Language, TartariaError } from "@tartaria/core";
import { titleOf } from "../front-end.js";
import { createTranslator } from "../world/text.js";
import { type Bundle, bundleWorld } from "./bundle.js";
import { folderOf, type WorldPlace } from "./open.js";
import {
  makePage,
  type PageOptions,
  PLAYER_SCRIPT,
  readPlayerFile,
  withoutPlugins,
} from "./page.js";
import { checksumOf, originOf, stamp } from "./stamp.js";
import { isSameFile, replaceFile, writing } from "./writing.js";

/** How to write a site. */
export interface SiteOptions extends PageOptions {
  /** The language of the page's title until its script runs, and so in a link's preview. It is `en` by default. */
  readonly language?: Language;
}

/** What was done in a site's folder. */
export interface WrittenSite extends Pick<Bundle, "findings"> {
  /** The names of the files that were written. */
  readonly files: readonly string[];
  /** Whether `index.html` has its owner's changes, and so was left as it is. */
  readonly keptPage: boolean;
}

const PAGE = "index.html";
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/**
 * Writes a static site that plays a world, from any host or from the disk. It replaces only files that it
 * wrote itself, and that nobody has changed since. If another is in the way, it rejects with `write-refused`.
 */
export async function writeSite(
  place: WorldPlace,
  folder: string,
  options: SiteOptions,
): Promise<WrittenSite> {
  if (isSameFile(folder, folderOf(place) ?? place)) {
    throw new TartariaError("write-refused", {
      en: `${folder} is the world itself. Choose another folder.`,
      es: `${folder} es el propio mundo. Elige otra carpeta.`,
    });
  }
  const bundle = await bundleWorld(place).catch((error: unknown) => {
    throw isTartariaError(error) ? withoutPlugins(error) : error;
  });
  const files = makeSite(bundle, options);
  for (const name of files.keys()) if (!(await mayWrite(folder, name))) files.delete(name);
  for (const [name, text] of files) await replaceFile(join(folder, name), stamp(name, text));
  return { files: [...files.keys()], keptPage: !files.has(PAGE), findings: bundle.findings };
}

function makeSite(bundle: Bundle, options: SiteOptions): Map<string, string> {
  const scripts: [name: string, text: string][] = [
    [PLAYER_SCRIPT, readPlayerFile(options, PLAYER_SCRIPT)],
    ["world.js", makeWorldScript(bundle)],
  ];
  // A changed script gets a new address, so that no browser plays an old one from its cache.
  const addresses = scripts.map(([name, text]) => `${name}?${checksumOf(text)}`);
  const title = createTranslator(options.language ?? "en", bundle.world)("title");
  const page = makePage(title, addresses, `<link rel="license" href="${NOTICES}">`);
  return new Map([...scripts, [NOTICES, makeNotices(bundle, options)], [PAGE, page]]);
}

// The zip is inside a script because a page that is opened from the disk may not fetch a file.
function makeWorldScript({ world, zip }: Bundle): string {
  return `// The world's zip, in Base64, and the element that plays it.
{
  const zip = "${Buffer.from(zip).toString("base64")}";
  const titles = ${JSON.stringify(titleOf(world))};
  document.title = titles[navigator.language.slice(0, 2)] ?? titles.en;
  const game = document.createElement("tartaria-adventure");
  // Saves are kept by the site's folder, so that they outlast a new version of the world.
  game.setAttribute("saves", \`\${new URL(".", location).pathname}${world.content.id}\`);
  game.setAttribute("fullpage", "");
  game.world = Uint8Array.from(atob(zip), (byte) => byte.charCodeAt(0));
  document.body.append(game);
}
`;
}

function makeNotices({ credits }: Bundle, options: PageOptions): string {
  const notices = [
    ...[...credits].map(([path, bytes]) => `The world's ${path}\n\n${decodeText(bytes)}`),
    `The player, ${PLAYER_SCRIPT}\n\n${readPlayerFile(options, NOTICES)}`,
  ];
  return notices.map((notice) => notice.trim()).join(`\n\n${"-".repeat(80)}\n\n`);
}

// A page that its owner has edited still works with the new scripts, so it is simply kept.
async function mayWrite(folder: string, name: string): Promise<boolean> {
  const path = join(folder, name);
  if (!existsSync(path)) return true;
  const origin = originOf(await writing(path, () => readFileSync(path, "utf8")));
  if (origin === "ours") return true;
  if (origin === "edited" && name === PAGE) return false;
  throw new TartariaError("write-refused", {
    en: `${path} is not as Tartaria wrote it, so nothing was written. Move it, or choose another folder.`,
    es: `${path} no está como lo escribió Tartaria, así que no se ha escrito nada. Muévelo, o elige otra carpeta.`,
  });
}
