// Small JSON values in the browser's storage, under keys that start with `tartaria.`.

import { type Signal, signal } from "@preact/signals";
import { getStored, putStored, type Scope } from "@tartaria/element-kit";
import { notices } from "./notices.js";

/** The unchecked value under a key: undefined if there is none, and the bare text if it is not JSON. */
export function readStored(key: string, scope: Scope = "local"): unknown {
  const text = getStored(scope, `tartaria.${key}`);
  return text === null ? undefined : parseOrKeep(text);
}

/** Stores a value, or removes the key for undefined. If that fails, it says so once. */
export function store(key: string, value: unknown, scope: Scope = "local"): void {
  if (!putStored(scope, `tartaria.${key}`, JSON.stringify(value) ?? null)) notices.warnOfStorage();
}

/** A choice of this browser's player, which is stored whenever it is set. `parse` makes a sound one of any value. */
export function remembered<Value>(key: string, parse: (stored: unknown) => Value): Choice<Value> {
  const held = signal(parse(readStored(key)));
  const set = (value: Value): void => {
    held.value = value;
    store(key, value);
  };
  return Object.assign(held, { set });
}

type Choice<Value> = Signal<Value> & { readonly set: (value: Value) => void };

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
