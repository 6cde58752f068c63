// A bundle holds other people's work, so the licences of all that went into it must travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/**
 * The licence of each package in a bundle. It is called in the folder of the package being built.
 * @param {string} preface
 * @param {Iterable<string>} inputs The bundled files, as an esbuild metafile names them.
 * @param {string[]} others The texts of further licences.
 */
export function makeNotices(preface, inputs, others) {
  const folders = new Set([...inputs].flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = [...[...folders].map(noticeOf).sort(), ...others.map((text) => text.trim())];
  return `${[preface, ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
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
