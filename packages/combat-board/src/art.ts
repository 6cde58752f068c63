/**
 * The game's pictures alone, with no engine. Importing this defines `<tartaria-portrait>` and `<tartaria-throne>`.
 *
 * @module @tartaria/combat-board/art
 */
import { defineElement, drawnElement, emit } from "@tartaria/element-kit";
import { h } from "preact";
import { Picture } from "./art/picture.js";
import { Throne } from "./art/throne.js";
import css from "./styles/art.css?inline";

export { canShow } from "./art/picture.js";

/** The properties of `<tartaria-portrait>`. Each is also an attribute. */
export interface PortraitProperties {
  /** One of the engine's `PORTRAITS`. Any other race is drawn as a hooded stranger. */
  race: string | undefined;
  /** The same name always has the same face. */
  name: string | undefined;
  /** More armour brings plate and a helmet. */
  armor: number | undefined;
  /** A `data:` or web address of a picture to show instead. If it fails to load, `portrait-error` says so. */
  image: string | undefined;
}

/** `<tartaria-portrait>`: a character's face, in a square as wide as its place. */
export class PortraitElement extends drawnElement<PortraitProperties>({
  css,
  attributes: ["race", "name", "armor", "image"],
  properties: { race: String, name: String, armor: Number, image: String },
  draw: ({ race = "", name = "", armor = 1, image }, element) =>
    h(Picture, {
      race,
      name,
      armor,
      image,
      onBroken: () => emit(element, "portrait-error", { image }),
    }),
}) {}

/** `<tartaria-throne>`: the Iron Throne, empty. */
export class ThroneElement extends drawnElement({
  css,
  properties: {},
  draw: () => h(Throne, null),
}) {}

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-portrait": PortraitElement;
    "tartaria-throne": ThroneElement;
  }
  interface GlobalEventHandlersEventMap {
    "portrait-error": CustomEvent<{ readonly image: string }>;
  }
}

defineElement("tartaria-portrait", PortraitElement);
defineElement("tartaria-throne", ThroneElement);
