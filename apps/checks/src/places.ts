import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout's top folder. This file lies as deep in `dist` as it does in `src`. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The files of version 1, which never change. */
export const FIXTURES = join(ROOT, "apps/checks/test/fixtures/v1");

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

/** The bytes of one of the {@link FIXTURES}. */
export function readFixture(name: string): Buffer {
  return readFileSync(join(FIXTURES, name));
}

/** The names of the {@link FIXTURES} that match. */
export function listFixtures(pattern: RegExp): string[] {
  return readdirSync(FIXTURES)
    .filter((name) => pattern.test(name))
    .sort();
}

/** Prints a line. */
export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}
