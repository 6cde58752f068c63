// Small JSON values in the browser's storage, under keys that start with `tartaria.`.
import { warn } from "./notices.js";

/** `local` is shared by all tabs and lasts; `tab` lasts through this tab's reloads. */
export type Scope = "local" | "tab";

// What could not be stored is kept here, so that play goes on until the tab closes.
const unsaved = new Map<string, string | null>();
let warned = false;

/** The text under a key, or null if there is none or storage is blocked. */
export function readStoredText(key: string, scope: Scope = "local"): string | null {
  const held = unsaved.get(`${scope} ${key}`);
  if (held !== undefined) return held;
  try {
    return areaOf(scope).getItem(`tartaria.${key}`);
  } catch {
    return null;
  }
}

/** The unchecked value under a key: undefined if there is none, and the bare text if it is not JSON. */
export function readStored(key: string, scope: Scope = "local"): unknown {
  const text = readStoredText(key, scope);
  return text === null ? undefined : parseOrKeep(text);
}

/** The unchecked fields of a stored value. It has none unless it is an object. */
export function fieldsOf(stored: unknown): Readonly<Record<string, unknown>> {
  return typeof stored === "object" ? { ...stored } : {};
}

/** Stores a value, or removes the key for undefined. If that fails, it says so once and returns false. */
export function store(key: string, value: unknown, scope: Scope = "local"): boolean {
  const text = JSON.stringify(value) ?? null;
  try {
    if (text === null) areaOf(scope).removeItem(`tartaria.${key}`);
    else areaOf(scope).setItem(`tartaria.${key}`, text);
    unsaved.delete(`${scope} ${key}`);
    return true;
  } catch {
    unsaved.set(`${scope} ${key}`, text);
    if (!warned) {
      warn({
        en: "The browser's storage is full or blocked. You can play on, but a reload will lose the game.",
        es: "El almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando, pero al recargar se perderá la partida.",
      });
    }
    warned = true;
    return false;
  }
}

/** Hears of each value that another tab stores under a key, until the returned function is called. */
export function watchStored(key: string, hear: (value: unknown) => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === `tartaria.${key}` && event.newValue) hear(parseOrKeep(event.newValue));
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function areaOf(scope: Scope): Storage {
  return scope === "local" ? localStorage : sessionStorage;
}
