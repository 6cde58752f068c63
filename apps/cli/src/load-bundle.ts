// Compiling a bundle would be most of a short command's time, so the build keeps V8's compiled
// form beside it. Any other version of Node rejects that, and compiles the source as usual.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** A bundle that has been run. */
export interface Bundle<Exports> {
  readonly exports: Exports;
  /** Keeps all that has been compiled of it so far. */
  readonly saveCompiled: () => void;
}

/** Loads a bundle beside this one as `require` would, with its compiled form if there is one. */
export function loadBundle<Exports>(name: "main" | "site-server"): Bundle<Exports> {
  const [filename, cache] = [join(__dirname, `${name}.js`), join(__dirname, `${name}.cache`)];
  // The build makes the bundle ASCII, which needs no decoding.
  const source = readFileSync(filename, "latin1");
  const script = new Script(`(function (module, require, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  const loaded = { exports: {} as Exports };
  script.runInThisContext()(loaded, require, filename, __dirname);
  return { ...loaded, saveCompiled: () => writeFileSync(cache, script.createCachedData()) };
}
