import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout's top folder. This file lies as deep in `dist` as it does in `src`. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The last version to have added fixtures. Each has a folder, from version 1 on. */
export const NEWEST_VERSION = 2;

/** The list of the entry points, exports and members that a released manual shows, one on each line. */
export const RELEASED_EXPORTS = join(ROOT, "tools/checks/released-exports.txt");

/** A published package. */
export interface Published {
  readonly name: string;
  readonly folder: string;
  /** Each entry point's specifier, and the path of its built ES module. */
  readonly entries: readonly { readonly specifier: string; readonly path: string }[];
}

interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, { readonly import?: { readonly default: string } }>>;
}

/** The packages that a release publishes. */
export function listPublished(): Published[] {
  const libraries = readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`);
  return [...libraries, "apps/cli"].flatMap((place) => {
    const folder = join(ROOT, place);
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const entries = Object.entries(manifest.exports ?? {}).flatMap(([key, { import: esm }]) =>
      esm ? { specifier: manifest.name + key.slice(1), path: join(folder, esm.default) } : [],
    );
    return manifest.private ? [] : { name: manifest.name, folder, entries };
  });
}

/** The folder of a version's fixtures, which never change once it is released. */
export function fixturesOf(version: number): string {
  return join(ROOT, `tools/checks/test/fixtures/v${version}`);
}

/** The bytes of one of a version's fixtures. */
export function readFixture(name: string, version = 1): Buffer {
  return readFileSync(join(fixturesOf(version), name));
}

/** The names of a version's fixtures that match. */
export function listFixtures(pattern: RegExp, version = 1): string[] {
  return readdirSync(fixturesOf(version))
    .filter((name) => pattern.test(name))
    .sort();
}

/** Prints a line. */
export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}
