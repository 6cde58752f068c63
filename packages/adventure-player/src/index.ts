/**
 * `<tartaria-adventure>` plays any world of `@tartaria/adventure` in a page. Importing this module
 * defines the element, and does nothing on a server.
 *
 * ```html
 * <script type="module">import "@tartaria/adventure-player";</script>
 * <tartaria-adventure world="my-world.zip"></tartaria-adventure>
 * ```
 *
 * @module @tartaria/adventure-player
 */
import { defineElement } from "@tartaria/element-kit";
import { AdventureElement } from "./element/element.js";
import type { AdventureEventMap } from "./element/events.js";

export type * from "./element/events.js";
export { eraseSaves } from "./storage/shelves.js";
export type { Slot } from "./storage/slots.js";
export type { WorldInput } from "./worlds/source.js";
export { AdventureElement };

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-adventure": AdventureElement;
  }
  interface GlobalEventHandlersEventMap extends AdventureEventMap {}
}

defineElement("tartaria-adventure", AdventureElement);
