import { signal } from "@preact/signals";
import { readStored, store } from "../shell/storage.js";
import { ACTIONS, type Action, DEFAULT_KEYS, type Keys } from "./input/actions.js";

/** What a player has chosen. Volumes are from 0 to 10. */
export interface Settings {
  readonly music: number;
  readonly sounds: number;
  /** Whether to point the way. */
  readonly guide: boolean;
  readonly keys: Keys;
}

const KEY = "adventure.settings";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The player's settings. */
export const settings = signal(parseSettings(Object(readStored(KEY))));

/** Changes some settings, and remembers them. */
export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  store(KEY, settings.value);
}

/** Makes a key an action's own. An action that loses its last key gets this one's old key. */
export function bindKey(action: Action, code: string): void {
  const { keys } = settings.value;
  const entries = ACTIONS.map((other) => {
    const left = keys[other].filter((known) => known !== code);
    if (other === action)
      return [other, [code, ...keys[other].slice(1).filter((known) => known !== code)]];
    return [other, left.length > 0 ? left : keys[action].slice(0, 1)];
  });
  changeSettings({ keys: Object.fromEntries(entries) });
}

/** Whether the player has asked for reduced motion. */
export function prefersCalm(): boolean {
  return calm.matches;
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
