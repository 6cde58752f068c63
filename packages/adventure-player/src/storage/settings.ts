import { type Signal, signal } from "@preact/signals";
import * as z from "zod/mini";
import { ACTIONS, type Action, BINDINGS } from "../input/actions.js";
import type { Shelf } from "./shelves.js";

/** Each action's keys until a player changes them. */
export const DEFAULT_KEYS = Object.fromEntries(
  ACTIONS.map((action) => [action, BINDINGS[action].keys]),
) as Record<Action, string[]>;

const KEY = "settings";
const VOLUME = z.number().check(z.gte(0), z.lte(10));
// Whatever is missing or damaged goes back to its default.
const SETTINGS = z.object({
  music: z.catch(VOLUME, 5),
  sounds: z.catch(VOLUME, 7),
  guide: z.catch(z.boolean(), true),
  keys: z.catch(z.record(z.enum(ACTIONS), z.array(z.string()).check(z.minLength(1))), DEFAULT_KEYS),
});

/** What a player has chosen: two volumes, whether to `guide` by pointing the way, and the keys. */
export type Settings = Readonly<z.infer<typeof SETTINGS>>;

/** Keeps a player's settings. */
export class Preferences {
  readonly settings: Signal<Settings>;
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
    this.settings = signal(parseSettings(shelf.read(KEY)));
  }

  /** Changes some settings, and remembers them. */
  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    this.shelf.write(KEY, JSON.stringify(this.settings.value));
  }

  /** Makes a key an action's own. An action that loses its last key gets this one's old key. */
  bindKey(action: Action, code: string): void {
    const { keys } = this.settings.value;
    const entries = ACTIONS.map((other) => {
      const left = keys[other].filter((known) => known !== code);
      if (other === action)
        return [other, [code, ...keys[other].slice(1).filter((known) => known !== code)]];
      return [other, left.length > 0 ? left : keys[action].slice(0, 1)];
    });
    this.change({ keys: Object.fromEntries(entries) });
  }
}

function parseSettings(text: string | null): Settings {
  try {
    return SETTINGS.parse(JSON.parse(text ?? "{}"));
  } catch {
    return SETTINGS.parse({});
  }
}
