import type { Localized } from "@tartaria/core";

/** All that a key or a button can mean. */
export const ACTIONS = [
  "up",
  "left",
  "down",
  "right",
  "shoot",
  "use",
  "heal",
  "journal",
  "map",
  "bag",
  "skills",
  "pause",
] as const;

/** What a key or a button means. */
export type Action = (typeof ACTIONS)[number];

/** Each action's keys, by their places on the keyboard. The first is the one that hints name. */
export type Keys = Readonly<Record<Action, readonly string[]>>;

/** The keys until a player changes them. */
export const DEFAULT_KEYS: Keys = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  shoot: ["Space"],
  use: ["KeyE", "Enter"],
  heal: ["KeyQ"],
  journal: ["KeyJ"],
  map: ["KeyM"],
  bag: ["KeyI"],
  skills: ["KeyK"],
  pause: ["KeyP"],
};

/** What each action is called. */
export const ACTION_NAMES: Readonly<Record<Action, Localized>> = {
  up: { en: "Up", es: "Arriba" },
  left: { en: "Left", es: "Izquierda" },
  down: { en: "Down", es: "Abajo" },
  right: { en: "Right", es: "Derecha" },
  shoot: { en: "Bow", es: "Arco" },
  use: { en: "Action", es: "Acción" },
  heal: { en: "Heal", es: "Curarse" },
  journal: { en: "Journal", es: "Diario" },
  map: { en: "Map", es: "Mapa" },
  bag: { en: "Bag", es: "Bolsa" },
  skills: { en: "Skills", es: "Habilidades" },
  pause: { en: "Pause", es: "Pausa" },
};

/** The step that each direction is. */
export const DIRECTIONS: Partial<Record<Action, { readonly x: number; readonly y: number }>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};
