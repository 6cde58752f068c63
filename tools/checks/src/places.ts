import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout's top folder. This file lies as deep in `dist` as it does in `src`. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The last version to have added fixtures. Each has a folder, from version 1 on. */
export const NEWEST_VERSION = 2;

/** The list of the entry points, exports and members that a released manual shows, one on each line. */
export const RELEASED_EXPORTS = join(ROOT, "tools/checks/released-exports.txt");

/** A library or an app of the workspace. */
export interface Package {
  readonly name: string;
  readonly folder: string;
  readonly published: boolean;
  /** The names of the packages that its users must install too. */
  readonly dependencies: readonly string[];
  /** Whether it holds custom elements, as each that bundles `element-kit` does. */
  readonly hasElements: boolean;
  /** Each entry point's specifier, and the path of its built ES module. */
  readonly entries: readonly { readonly specifier: string; readonly path: string }[];
}

interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, { readonly import?: { readonly default: string } }>>;
}

/** The libraries and the apps, as their manifests describe them. */
export function listPackages(): Package[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map(readPackage);
}

/** The packages that a release publishes. */
export function listPublished(): Package[] {
  return listPackages().filter(({ published }) => published);
}

function readPackage(folder: string): Package {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, dependencies = {}, devDependencies = {}, exports = {} } = manifest;
  const entries = Object.entries(exports).flatMap(([key, { import: esm }]) =>
    esm ? { specifier: name + key.slice(1), path: join(folder, esm.default) } : [],
  );
  return {
    name,
    folder,
    published: !manifest.private,
    dependencies: Object.keys({ ...dependencies, ...manifest.peerDependencies }),
    hasElements: entries.length > 0 && "@tartaria/element-kit" in devDependencies,
    entries,
  };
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
