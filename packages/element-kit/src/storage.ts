// The browser's storage. What it refuses is held in memory, so that play goes on until the tab closes.

/** `local` is shared by all tabs and lasts; `tab` lasts through this tab's reloads. */
export type Scope = "local" | "tab";

/** What a player is told when the browser will not promise to keep what is stored. */
export const EVICTION_WARNING = {
  en: "This browser may erase your games if they go unused. Export those that you want to keep.",
  es: "Este navegador puede borrar tus partidas si no las usas. Exporta las que quieras conservar.",
};

/** What could not be stored. */
export const unstored: Readonly<Record<Scope, Map<string, string | null>>> = {
  local: new Map(),
  tab: new Map(),
};

/** The text under a key, or null if there is none or storage is blocked. */
export function getStored(scope: Scope, key: string): string | null {
  const held = unstored[scope].get(key);
  if (held !== undefined) return held;
  try {
    return storageOf(scope).getItem(key);
  } catch {
    return null;
  }
}

/** Stores a text if it `fits`, or removes the key for null. Returns false if it is only held in memory. */
export function putStored(scope: Scope, key: string, text: string | null, fits = true): boolean {
  unstored[scope].set(key, text);
  try {
    if (text === null) storageOf(scope).removeItem(key);
    else if (fits) storageOf(scope).setItem(key, text);
    else return false;
    return unstored[scope].delete(key);
  } catch {
    return false;
  }
}

/** A scope's storage. Even this throws where storage is blocked. */
export function storageOf(scope: Scope): Storage {
  return scope === "local" ? localStorage : sessionStorage;
}
