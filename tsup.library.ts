import type { Options } from "tsup";

/**
 * How every published library is built: ESM, CJS and types for each entry point.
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
    dts: { compilerOptions: { stripInternal: true } },
    sourcemap: true,
    clean: true,
    removeNodeProtocol: false,
    esbuildOptions(options, { format }) {
      if (format === "esm") options.entryPoints = [...entry, ...apart];
    },
  };
}
