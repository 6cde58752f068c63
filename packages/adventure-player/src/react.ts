/**
 * Types alone, which let React's JSX have `<tartaria-adventure>`. Import this once, with
 * `import type {} from "@tartaria/adventure-player/react"`.
 *
 * @module @tartaria/adventure-player/react
 */
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { AdventureElement, AdventureListeners } from "./index.js";

/** What any element takes, with this one's own properties, and a listener for each of its events. */
type Props = DetailedHTMLProps<HTMLAttributes<AdventureElement>, AdventureElement> &
  Partial<Omit<AdventureElement, keyof HTMLElement | "reload" | "openSave">> &
  AdventureListeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tartaria-adventure": Props;
    }
  }
}
