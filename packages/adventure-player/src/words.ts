import { computed, type ReadonlySignal } from "@preact/signals";
import {
  type Controls,
  createNarrator,
  createTranslator,
  type Event,
  type World,
} from "@tartaria/adventure";
import type { Localized } from "@tartaria/core";
import type { Host } from "./element/host.js";
import { type Action, BINDINGS } from "./input/actions.js";
import { nameKey } from "./input/key-names.js";

/** All that is said, in the player's language. A component that calls these follows its changes. */
export interface Words {
  /** One of our own texts. */
  readonly say: (text: Localized) => string;
  /** One of the world's texts. */
  readonly text: (key: string) => string;
  /** An event's sentence, if it has one. */
  readonly tell: (event: Event) => string | undefined;
  /** What a player calls the key that has a code. */
  readonly keyName: (code: string) => string;
  /** The key or button of an action on the device in use. A touch screen has none. */
  readonly buttonFor: (action: Action) => string | undefined;
  /** What the controls are called, as the world's texts name them. */
  readonly controlNames: ReadonlySignal<Controls>;
}

/** The words of a world in an element. */
export function createWords(world: World, host: Host): Words {
  const { say, language, device, keyboardLayout } = host;
  const { settings } = host.preferences;
  const keyName = (code: string): string => nameKey(code, language.value, keyboardLayout.value);
  const buttonFor = (action: Action): string | undefined => {
    if (device.value === "touch") return undefined;
    if (device.value === "gamepad") return BINDINGS[action].padName;
    return keyName(settings.value.keys[action][0] ?? "");
  };
  const controlNames = computed((): Controls => {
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
  return {
    say,
    text: (key) => translator.value(key),
    tell: (event) => narrator.value(event).lines[0],
    keyName,
    buttonFor,
    controlNames,
  };
}
