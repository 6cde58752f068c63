import { signal } from "@preact/signals";
import type { Localized } from "@tartaria/core";
import { say } from "../../shell/language.js";
import { bindKey, settings } from "../settings.js";
import { ACTIONS, type Action, DIRECTIONS } from "./actions.js";
import { type Controls, device } from "./controls.js";

/** The action that the next key pressed will be given to. */
export const rebinding = signal<Action | undefined>(undefined);

const NAMES: Readonly<Record<string, Localized>> = {
  Space: { en: "Space", es: "Espacio" },
  Enter: { en: "Enter", es: "Intro" },
  ArrowUp: { en: "↑", es: "↑" },
  ArrowLeft: { en: "←", es: "←" },
  ArrowDown: { en: "↓", es: "↓" },
  ArrowRight: { en: "→", es: "→" },
};

/** What is printed on each key, where the browser tells: `KeyW` is Z on a French keyboard. */
const printed = signal<ReadonlyMap<string, string>>(new Map());
(navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }).keyboard
  ?.getLayoutMap()
  .then((layout) => {
    printed.value = layout;
  })
  // A page in a frame may not ask, and the names of an English keyboard will do.
  .catch(() => undefined);

/** What a key is called. */
export function keyName(code: string): string {
  const name = Object.hasOwn(NAMES, code) ? NAMES[code] : undefined;
  return name
    ? say(name)
    : (printed.value.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, ""));
}

/** Hears the keyboard until a signal aborts, except while the focus is on the rest of the site. */
export function listenToKeys(controls: Controls, stage: HTMLElement, until: AbortSignal): void {
  const isOurs = ({ target }: KeyboardEvent): boolean =>
    target instanceof Node && (stage.contains(target) || target.contains(stage));
  const actionOf = (code: string): Action | undefined =>
    code === "Escape"
      ? "pause"
      : ACTIONS.find((action) => settings.value.keys[action].includes(code));

  const press = (event: KeyboardEvent): void => {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (!isOurs(event) || ctrlKey || metaKey || altKey || code === "Tab") return;
    const action = actionOf(code);
    if (rebinding.value && !repeat) {
      event.preventDefault();
      if (code && code !== "Escape") bindKey(rebinding.value, code);
      rebinding.value = undefined;
    } else if (action) {
      event.preventDefault();
      device.value = "keyboard";
      if (!repeat || DIRECTIONS[action]) controls.press(code, action);
    }
  };
  const release = (event: KeyboardEvent): void => {
    // Or letting go of Space would click the button that has the focus a second time.
    if (isOurs(event) && actionOf(event.code)) event.preventDefault();
    controls.release(event.code);
  };
  addEventListener("keydown", press, { signal: until });
  addEventListener("keyup", release, { signal: until });
}
