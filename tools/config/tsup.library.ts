import type { Options } from "tsup";

/**
 * How every published library is built: ESM and CJS for each entry point. The declarations are slow
 * to make, so each package has a `types` script of its own for them.
 *
 * @param entry - The entry points.
 * @param apart - Modules whose dependency no bundler can shake out. In files of their own, they
 * can be left out whole.
 */
export function library(entry: string[], apart: string[] = []): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2023",
    sourcemap: true,
    clean: true,
    removeNodeProtocol: false,
    esbuildOptions(options, { format }) {
      if (format === "esm") options.entryPoints = [...entry, ...apart];
    },
  };
}
