// tsup's declarations turn `export type { SomeClass }` into the export of a value, which a program
// could then import, compile, and fail on. This puts `type` back, in the current package's `dist`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const EXPORT_LIST = /^export \{([^}]*)\}/gm;

/** @param {string} item */
const exportedName = (item) => item.trim().split(" ").at(-1);

for (const entry of readdirSync("dist").filter((name) => name.endsWith(".cjs"))) {
  const base = `dist/${entry.slice(0, -".cjs".length)}`;
  const lists = [...readFileSync(`${base}.js`, "utf8").matchAll(EXPORT_LIST)];
  const values = new Set(lists.flatMap(([, list = ""]) => list.split(",").map(exportedName)));
  /** @param {string} item */
  const mark = (item) =>
    values.has(exportedName(item)) ? item : item.replace(/^ (type )?/, " type ");
  for (const path of [`${base}.d.ts`, `${base}.d.cts`]) {
    const marked = readFileSync(path, "utf8").replace(
      EXPORT_LIST,
      (_, /** @type {string} */ list) => `export {${list.split(",").map(mark).join(",")}}`,
    );
    writeFileSync(path, marked);
  }
}
