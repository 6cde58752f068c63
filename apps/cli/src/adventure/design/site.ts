import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createTranslator } from "@tartaria/adventure";
import { decodeText, LANGUAGES, TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { isSameFile } from "@tartaria/terminal/output";
import { replaceFile, writing } from "@tartaria/terminal/writing";
import { folderOf } from "../files.js";
import { type Bundle, bundleForPage, warnOfFindings } from "./bundle.js";
import { makePage, PLAYER_SCRIPT, readPlayerFile } from "./page.js";
import { checksumOf, originOf, stamp } from "./stamp.js";

const PAGE = "index.html";
const WORLD_SCRIPT = "world.js";
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** `adventure site`. It replaces only files that it wrote itself, and that nobody has changed since. */
export async function writeSite(
  io: Io,
  { output, json }: { readonly output: string; readonly json?: boolean },
  place: string,
): Promise<void> {
  if (isSameFile(output, folderOf(place))) {
    throw new TartariaError("bad-usage", {
      en: `--output: ${output} is the world itself. Choose another folder.`,
      es: `--output: ${output} es el propio mundo. Elige otra carpeta.`,
    });
  }
  const bundle = await bundleForPage(place);
  const files = makeSite(io, bundle).filter(([name]) => mayWrite(io, output, name));
  warnOfFindings(io, bundle);
  writing(output, () => mkdirSync(output, { recursive: true }));
  for (const [name, text] of files) replaceFile(join(output, name), stamp(name, text));
  if (json) return io.printJson({ output, files: files.map(([name]) => name) });
  const page = join(output, PAGE);
  await io.printLine({
    en: `Wrote the site. Open ${page} to try it, and put its folder on any web host to share it.`,
    es: `Sitio creado. Abre ${page} para probarlo, y sube su carpeta a cualquier alojamiento web para compartirlo.`,
  });
}

function makeSite(io: Io, bundle: Bundle): [name: string, text: string][] {
  const scripts: [string, string][] = [
    [PLAYER_SCRIPT, readPlayerFile(PLAYER_SCRIPT)],
    [WORLD_SCRIPT, makeWorldScript(bundle)],
  ];
  // A changed script gets a new address, so that no browser plays an old one from its cache.
  const addresses = scripts.map(([name, text]) => `${name}?${checksumOf(text)}`);
  const title = createTranslator(io.language, bundle.world)("title");
  const page = makePage(title, addresses, `<link rel="license" href="${NOTICES}">`);
  return [...scripts, [NOTICES, makeNotices(bundle)], [PAGE, page]];
}

// The zip is inside a script because a page that is opened from the disk may not fetch a file.
function makeWorldScript({ world, zip }: Bundle): string {
  const titles = LANGUAGES.map((language) => [
    language,
    createTranslator(language, world)("title"),
  ]);
  return `// The world's zip, in Base64, and the element that plays it.
{
  const zip = "${Buffer.from(zip).toString("base64")}";
  const titles = ${JSON.stringify(Object.fromEntries(titles))};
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

function makeNotices({ credits }: Bundle): string {
  const notices = [
    ...[...credits].map(([path, bytes]) => `The world's ${path}\n\n${decodeText(bytes)}`),
    `The player, ${PLAYER_SCRIPT}\n\n${readPlayerFile("LICENSE")}`,
    readPlayerFile(NOTICES),
  ];
  return notices.map((notice) => notice.trim()).join(`\n\n${"-".repeat(80)}\n\n`);
}

// A page that its owner has edited still works with the new scripts, so it is simply kept.
function mayWrite(io: Io, folder: string, name: string): boolean {
  const path = join(folder, name);
  if (!existsSync(path)) return true;
  const origin = originOf(writing(path, () => readFileSync(path, "utf8")));
  if (origin === "ours") return true;
  if (origin === "edited" && name === PAGE) {
    io.note({
      en: `${path} has your changes, so it is kept as it is.`,
      es: `${path} tiene cambios tuyos, así que se deja como está.`,
    });
    return false;
  }
  throw new TartariaError("bad-usage", {
    en: `${path} is not as this command wrote it, so nothing was written. Move it, or choose another folder.`,
    es: `${path} no está como lo escribió esta orden, así que no se ha escrito nada. Muévelo, o elige otra carpeta.`,
  });
}
