// The browser's storage, parted into a shelf for each world. A page has one small quota for all of
// them, so every world but the built-in one has a limit, and all those together have another.

import { getStored, putStored, type Scope, storageOf, unstored } from "@tartaria/element-kit";

/** The name of the built-in world's saves. No page can give it, since an empty name is none. */
export const BUILT_IN = "";

const ROOT = "tartaria.adventure.";
const WORLDS = `${ROOT}worlds/`;
/** In characters. The smallest quota of a browser is about 2,600,000. */
const MOST_FOR_A_WORLD = 400_000;
const MOST_FOR_ALL_WORLDS = 1_600_000;

/** Texts under keys that begin alike. */
export class Shelf {
  private readonly prefix: string;
  private readonly onRefused: () => void;
  /** How the keys begin that count towards this shelf's limit, if it has one. */
  private readonly counted: string | undefined;

  constructor(prefix: string, onRefused: () => void, counted?: string) {
    this.prefix = prefix;
    this.onRefused = onRefused;
    this.counted = counted;
  }

  /** The text under a key, or null if there is none or storage is blocked. */
  read(key: string, scope: Scope = "local"): string | null {
    return getStored(scope, this.prefix + key);
  }

  /** Stores a text, or removes the key for null. What is refused is kept in memory. */
  write(key: string, text: string | null, scope: Scope = "local"): void {
    if (!put(scope, this.prefix + key, text, this.counted)) this.onRefused();
  }

  /** Whether what is under a key is in this tab's memory alone. */
  isUnstored(key: string): boolean {
    return unstored.local.has(this.prefix + key);
  }

  /** Hears when another tab changes something here. */
  watch(hear: () => void, until: AbortSignal): void {
    const filter = ({ key }: StorageEvent): void => {
      if (key === null || key.startsWith(this.prefix)) hear();
    };
    addEventListener("storage", filter, { signal: until });
  }
}

/** The shelf of a world's saves. Its name comes first, so that no id leads to another name's shelf. */
export function shelfFor(name: string, id: string, seat: number, onRefused: () => void): Shelf {
  if (name === BUILT_IN) return settingsShelf(seat, onRefused);
  return new Shelf(`${prefixOf(name)}${id}/${seat}/`, onRefused, prefixOf(name));
}

/** The shelf of an element's settings, which the built-in world shares. */
export function settingsShelf(seat: number, onRefused: () => void): Shelf {
  return new Shelf(seat === 1 ? ROOT : `${ROOT}${seat}.`, onRefused);
}

/**
 * Erases all the saves that are kept under a name, which is an element's `saves`. Remove any element
 * that is playing them first, since it saves as it leaves.
 *
 * @returns The function that puts them back. It leaves alone a slot that has been saved in since.
 */
export function eraseSaves(name: string): () => void {
  const erased = (["local", "tab"] as const).flatMap((scope) => {
    const texts = new Map([...entriesOf(scope), ...unstored[scope]]);
    const own = [...texts].filter(([key]) => key.startsWith(prefixOf(name)));
    return own.map(([key, text]) => ({ scope, key, text }));
  });
  for (const { scope, key } of erased) put(scope, key, null);
  return () => {
    for (const { scope, key, text } of erased)
      if (getStored(scope, key) === null) put(scope, key, text, prefixOf(name));
  };
}

function prefixOf(name: string): string {
  return `${WORLDS}${encodeURIComponent(name)}/`;
}

function put(scope: Scope, key: string, text: string | null, counted?: string): boolean {
  return putStored(scope, key, text, !counted || hasRoom(scope, key, text ?? "", counted));
}

function hasRoom(scope: Scope, key: string, text: string, counted: string): boolean {
  const after = [...new Map(entriesOf(scope)).set(key, text)];
  const sizeOf = (prefix: string): number =>
    after
      .filter(([other]) => other.startsWith(prefix))
      .reduce((sum, [other, value]) => sum + other.length + value.length, 0);
  return sizeOf(counted) <= MOST_FOR_A_WORLD && sizeOf(WORLDS) <= MOST_FOR_ALL_WORLDS;
}

function entriesOf(scope: Scope): [key: string, text: string][] {
  try {
    return Object.entries(storageOf(scope));
  } catch {
    return [];
  }
}
