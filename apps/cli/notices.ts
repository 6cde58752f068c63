// The command is one bundle, so the licences of all that went into it must travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const PREFACE =
  "The tartaria command includes the following. For its web app, see site/licenses.txt.";
const ART_NOTICE = "../../packages/adventure/world/tileset-licence.txt";

/** The licence of each package that an esbuild metafile lists, and of the adventure's art. */
export function makeNotices(metafile: string): string {
  const { inputs }: { inputs: object } = JSON.parse(readFileSync(metafile, "utf8"));
  const folders = new Set(Object.keys(inputs).flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = [...[...folders].map(noticeOf).sort(), readFileSync(ART_NOTICE, "utf8").trim()];
  return `${[PREFACE, ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license, author } = manifest;
  const title = `${name} ${version} (${license})`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return `${title}\n\n${readFileSync(join(folder, file), "utf8").trim()}`;
  if (license !== "MIT" || !author)
    throw new Error(`${name} is bundled, and has no licence to ship`);
  // It names its licence and its author, and ships no text.
  const terms = readFileSync("../../LICENSE", "utf8").trim();
  return `${title}\n\n${terms.replace(/^Copyright .*/m, `Copyright (c) ${author.name ?? author}`)}`;
}
