/**
 * The worlds that a player has been given, kept as their zips in IndexedDB, for a page that offers several.
 *
 * ```js
 * import { keepWorld, readWorldFile } from "@tartaria/adventure-player/library";
 *
 * const { world, zip } = await readWorldFile(file);
 * await keepWorld({ world, zip });
 * Object.assign(document.querySelector("tartaria-adventure"), { world: zip, saves: world.key });
 * ```
 *
 * @module @tartaria/adventure-player/library
 */
import { createTranslator } from "@tartaria/adventure";
import { ARCHIVE_LIMITS } from "@tartaria/adventure/archive";
import { inBoth, type Localized } from "@tartaria/core";
import { readBytes } from "@tartaria/element-kit";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** A world in the library. */
export interface KeptWorld {
  /** Names it, and its saves. It is drawn at random, so no world can choose it. */
  readonly key: string;
  /** The id that the world gives itself. */
  readonly id: string;
  /** What it is called. */
  readonly title: Localized;
  /** The name of the file that it came in. */
  readonly fileName: string;
  /** When it was added, in milliseconds since 1970. */
  readonly added: number;
}

/** A world with its zip. */
export interface ZippedWorld {
  /** The world. */
  readonly world: KeptWorld;
  /** What to give the element as its `world`. */
  readonly zip: Uint8Array;
}

interface Stores extends DBSchema {
  worlds: { key: string; value: KeptWorld };
  zips: { key: string; value: Uint8Array };
}

const LONGEST_TITLE = 80;

/** The changes that the browser refused. They hold until the tab closes. */
const unstored = new Map<string, ZippedWorld | undefined>();

/** The world in a zip, with a new key. Rejects with `too-large`, `invalid-archive` or `invalid-world`. */
export async function readWorldFile(file: File): Promise<ZippedWorld> {
  const zip = await readBytes(file, ARCHIVE_LIMITS.bytes / 2 ** 20);
  const { world } = (await import("./worlds/zip.js")).readZip(zip);
  const { id } = world.content;
  const key = crypto.getRandomValues(new BigUint64Array(1)).toString();
  const title = inBoth((language) =>
    createTranslator(language, world)("title").slice(0, LONGEST_TITLE),
  );
  return { zip, world: { key, id, title, fileName: file.name, added: Date.now() } };
}

/** Every world, the oldest first. */
export async function listWorlds(): Promise<KeptWorld[]> {
  const stored = await withDatabase((database) => database.getAll("worlds")).catch(() => []);
  const held = [...unstored.values()].flatMap((kept) => kept?.world ?? []);
  return [...stored.filter(({ key }) => !unstored.has(key)), ...held].sort(
    (one, other) => one.added - other.added,
  );
}

/** A world and its zip, if the library has it. */
export async function findWorld(key: string): Promise<ZippedWorld | undefined> {
  if (unstored.has(key)) return unstored.get(key);
  const [world, zip] = await withDatabase((database) =>
    Promise.all([database.get("worlds", key), database.get("zips", key)]),
  ).catch(() => []);
  return world && zip && { world, zip };
}

/** The kept worlds that have the id of a new one, and among them the `same`, if one has its very zip. */
export async function findVersions({
  world,
  zip,
}: ZippedWorld): Promise<{ versions: ZippedWorld[]; same?: ZippedWorld }> {
  const sameId = (await listWorlds()).filter(({ id }) => id === world.id);
  const found = await Promise.all(sameId.map(({ key }) => findWorld(key)));
  const versions = found.filter((version) => version !== undefined);
  const isSame = ({ zip: other }: ZippedWorld): boolean =>
    other.length === zip.length && other.every((byte, index) => byte === zip[index]);
  return { versions, same: versions.find(isSame) };
}

/** Keeps a world under its key. If the browser refuses, it gives false, and the world lasts until the tab closes. */
export function keepWorld(kept: ZippedWorld): Promise<boolean> {
  return put(kept.world.key, kept);
}

/** Removes a world, but not its saves, which is what `eraseSaves` does. Gives false as {@link keepWorld} does. */
export function removeWorld(key: string): Promise<boolean> {
  return put(key, undefined);
}

async function put(key: string, kept: ZippedWorld | undefined): Promise<boolean> {
  try {
    await withDatabase((database) => {
      const both = database.transaction(["worlds", "zips"], "readwrite");
      const [worlds, zips] = [both.objectStore("worlds"), both.objectStore("zips")];
      const changes = kept
        ? [worlds.put(kept.world, key), zips.put(kept.zip, key)]
        : [worlds.delete(key), zips.delete(key)];
      return Promise.all([...changes, both.done]);
    });
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, kept);
    return false;
  }
}

async function withDatabase<Result>(
  work: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Stores>("tartaria-worlds", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("worlds");
      fresh.createObjectStore("zips");
    },
  });
  return work(database).finally(() => database.close());
}
