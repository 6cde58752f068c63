import { computed } from "@preact/signals";
import { type Controls, createNarrator, createTranslator, type Event } from "@tartaria/adventure";
import { language, say } from "../shell/language.js";
import type { Action } from "./input/actions.js";
import { device } from "./input/controls.js";
import { BUTTON_NAMES } from "./input/gamepad.js";
import { keyName } from "./input/keyboard.js";
import { settings } from "./settings.js";
import { world } from "./world.js";

/** The key or button of an action on the device in use. A touch screen has none. */
export function buttonFor(action: Action): string | undefined {
  if (device.value === "touch") return undefined;
  if (device.value === "gamepad") return BUTTON_NAMES[action];
  return keyName(settings.value.keys[action][0] ?? "");
}

/** What the controls are called, as the world's texts name them. */
export const controlNames = computed((): Controls => {
  const keys = (["up", "left", "down", "right"] as const).map(buttonFor).join("\u00a0");
  const arrows = settings.value.keys.up.includes("ArrowUp")
    ? say({ en: " or the arrows", es: " o las flechas" })
    : "";
  const journal = buttonFor("journal");
  return {
    move:
      device.value === "keyboard"
        ? keys + arrows
        : say({ en: "the left stick", es: "la palanca izquierda" }),
    shoot: buttonFor("shoot") ?? say({ en: "the bow button", es: "el botón del arco" }),
    use: buttonFor("use") ?? say({ en: "the hand button", es: "el botón de la mano" }),
    journal: journal
      ? say({ en: `on ${journal}`, es: `en ${journal}` })
      : say({ en: "in the menu", es: "en el menú" }),
  };
});

const translator = computed(() => createTranslator(language.value, world, controlNames.value));
const narrator = computed(() => createNarrator(language.value, world, controlNames.value));

/** One of the world's texts, in the player's language. */
export function text(key: string): string {
  return translator.value(key);
}

/** An event's sentence, if it has one. */
export function tell(event: Event): string | undefined {
  return narrator.value(event).lines[0];
}
