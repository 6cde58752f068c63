import type { Options } from "tsup";

/** How every published library is built: ESM, CJS and types for each entry point. */
export function library(entry: string[]): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2023",
    dts: true,
    sourcemap: true,
    clean: true,
    removeNodeProtocol: false,
  };
}
