import type { Point } from "@tartaria/adventure";
import type { Localized } from "@tartaria/core";

/** An action, and how it is asked for until a player changes that. */
interface Binding {
  readonly name: Localized;
  /** By their places on the keyboard. The first is the one that hints name. */
  readonly keys: readonly string[];
  /** Its buttons in a gamepad's standard layout, and what is printed on the first. */
  readonly pad?: readonly number[];
  readonly padName?: string;
}

const TABLE = {
  up: { name: { en: "Up", es: "Arriba" }, keys: ["KeyW", "ArrowUp"], pad: [12] },
  left: { name: { en: "Left", es: "Izquierda" }, keys: ["KeyA", "ArrowLeft"], pad: [14] },
  down: { name: { en: "Down", es: "Abajo" }, keys: ["KeyS", "ArrowDown"], pad: [13] },
  right: { name: { en: "Right", es: "Derecha" }, keys: ["KeyD", "ArrowRight"], pad: [15] },
  shoot: { name: { en: "Bow", es: "Arco" }, keys: ["Space"], pad: [2, 7], padName: "X" },
  use: { name: { en: "Action", es: "Acción" }, keys: ["KeyE", "Enter"], pad: [0], padName: "A" },
  heal: { name: { en: "Heal", es: "Curarse" }, keys: ["KeyQ"], pad: [3], padName: "Y" },
  journal: { name: { en: "Journal", es: "Diario" }, keys: ["KeyJ"], pad: [4], padName: "LB" },
  map: { name: { en: "Map", es: "Mapa" }, keys: ["KeyM"], pad: [8], padName: "Select" },
  bag: { name: { en: "Bag", es: "Bolsa" }, keys: ["KeyI"], pad: [5], padName: "RB" },
  skills: { name: { en: "Skills", es: "Habilidades" }, keys: ["KeyK"] },
  pause: { name: { en: "Pause", es: "Pausa" }, keys: ["KeyP"], pad: [9], padName: "Start" },
};

/** What a key or a button means. */
export type Action = keyof typeof TABLE;

/** Each action's name and usual controls. */
export const BINDINGS: Readonly<Record<Action, Binding>> = TABLE;

/** All that a key or a button can mean. */
export const ACTIONS = Object.keys(TABLE) as Action[];

/** The step that each direction is. */
export const DIRECTIONS: Partial<Record<Action, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};
