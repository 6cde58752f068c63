import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program on `PATH` that has one of some names. */
export function findProgram(names: readonly string[]) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}
