/**
 * Types alone, which let React's JSX have this package's elements. Import this
 * once, with `import type {} from "@tartaria/domino-board/react"`.
 *
 * @module @tartaria/domino-board/react
 */
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { HandElement } from "./hand.js";
import type { BoardElement, DominoElement } from "./index.js";
import type { ReviewElement } from "./review.js";
import type { RulesElement } from "./rules.js";
import type { ScoresElement } from "./scores.js";

/** What any element takes, with this one's own properties but those that are `Fixed`, and a listener for each of its events. */
type Props<
  Own extends HTMLElement,
  Type extends keyof GlobalEventHandlersEventMap = never,
  Fixed extends keyof Own = never,
> = DetailedHTMLProps<HTMLAttributes<Own>, Own> &
  Partial<Omit<Own, keyof HTMLElement | Fixed>> & {
    readonly [Name in Type as `on${Name}`]?: (event: GlobalEventHandlersEventMap[Name]) => void;
  };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tartaria-domino": Props<
        DominoElement,
        "domino-event" | "domino-end" | "domino-error",
        "snapshot" | "restart" | "resume"
      >;
      "tartaria-board": Props<BoardElement, "domino-move">;
      "tartaria-domino-scores": Props<ScoresElement>;
      "tartaria-domino-review": Props<ReviewElement>;
      "tartaria-domino-rules": Props<RulesElement, "domino-draft", "finish">;
      "tartaria-domino-hand": Props<HandElement, "domino-text" | "domino-review">;
    }
  }
}
