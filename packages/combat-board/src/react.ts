/**
 * Types alone, which let React's JSX have this package's elements. Import this
 * once, with `import type {} from "@tartaria/combat-board/react"`.
 *
 * @module @tartaria/combat-board/react
 */
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type {
  BoardElement,
  CombatElement,
  OddsElement,
  PortraitElement,
  ThroneElement,
} from "./index.js";

/** What any element takes, with this one's own properties, and a listener for each of its events. */
type Props<
  Own extends HTMLElement,
  Type extends keyof GlobalEventHandlersEventMap = never,
> = DetailedHTMLProps<HTMLAttributes<Own>, Own> &
  Partial<Omit<Own, keyof HTMLElement | "snapshot" | "restart" | "resume">> & {
    readonly [Name in Type as `on${Name}`]?: (event: GlobalEventHandlersEventMap[Name]) => void;
  };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tartaria-combat": Props<CombatElement, "combat-event" | "combat-end" | "combat-error">;
      "tartaria-combat-board": Props<BoardElement, "combat-move" | "combat-uncover">;
      "tartaria-combat-odds": Props<OddsElement>;
      "tartaria-portrait": Props<PortraitElement>;
      "tartaria-throne": Props<ThroneElement>;
    }
  }
}
