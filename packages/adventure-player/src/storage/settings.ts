import { type Signal, signal } from "@preact/signals";
import { ACTIONS, type Action, DEFAULT_KEYS, type Keys } from "../input/actions.js";
import type { Shelf } from "./shelves.js";

/** What a player has chosen. Volumes are from 0 to 10. */
export interface Settings {
  readonly music: number;
  readonly sounds: number;
  /** Whether to point the way. */
  readonly guide: boolean;
  readonly keys: Keys;
}

const KEY = "settings";

/** Keeps a player's settings. */
export class Preferences {
  readonly settings: Signal<Settings>;
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
    this.settings = signal(parseSettings(readFields(shelf.read(KEY))));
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

function readFields(text: string | null): Record<string, unknown> {
  try {
    return Object(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

// Whatever is missing or damaged goes back to its default.
function parseSettings({ music, sounds, guide, keys }: Record<string, unknown>): Settings {
  const volume = (value: unknown, usual: number): number =>
    typeof value === "number" && value >= 0 && value <= 10 ? value : usual;
  const complete = ACTIONS.every((action) => {
    const codes: unknown = Object(keys)[action];
    return (
      Array.isArray(codes) && codes.length > 0 && codes.every((code) => typeof code === "string")
    );
  });
  return {
    music: volume(music, 5),
    sounds: volume(sounds, 7),
    guide: guide !== false,
    keys: complete ? (keys as Keys) : DEFAULT_KEYS,
  };
}
