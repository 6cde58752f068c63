// Finds the names that the manual shows to users, which are the ones that a release promises.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOR_CONTRIBUTORS = ["contributing.md", "releasing.md"];
const FENCED_OR_INLINE = /^```(\w*)\n(.*?)^```|`([^`]+)`/gms;
const PROGRAM_LANGUAGES = ["js", "jsx", "ts", "tsx", "html"];

/** Every word of the code in a checkout's manual, READMEs and example programs. */
export function namesInManual(checkout: string): Set<string> {
  const list = (folder: string): string[] => readdirSync(join(checkout, folder));
  const pages = [
    "README.md",
    ...list("packages").map((name) => `packages/${name}/README.md`),
    ...list("docs")
      .filter((name) => name.endsWith(".md") && !FOR_CONTRIBUTORS.includes(name))
      .map((name) => `docs/${name}`),
  ].filter((path) => existsSync(join(checkout, path)));
  const programs = list("docs/examples")
    .filter((name) => /\.(mjs|ts)$/.test(name))
    .map((name) => `docs/examples/${name}`);
  const read = (path: string): string => readFileSync(join(checkout, path), "utf8");
  const code = [...pages.map(read).flatMap(codeOf), ...programs.map(read)];
  return new Set(code.join("\n").match(/\w+/g));
}

/** A page's inline code and its programs. A block of commands or output is no program. */
function codeOf(page: string): string[] {
  return [...page.matchAll(FENCED_OR_INLINE)].map(
    ([, language = "", block = "", inline]) =>
      inline ?? (PROGRAM_LANGUAGES.includes(language) ? block : ""),
  );
}
