import type { Localized } from "@tartaria/core";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { useSettled } from "../settled.js";
import { AttentionContext, takeFocus } from "./attention.js";
import { useWords } from "./words.js";

interface OnwardProps extends Partial<Localized> {
  /** How long it ignores presses after it appears. Those were meant for what was there before. */
  readonly settlingMs?: number;
  readonly onClick: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

/** The main button of an element or a page, which takes the focus as it appears. It is named as a `Button` is. */
export function Onward({ settlingMs, onClick, children, en, es }: OnwardProps): JSX.Element {
  const attention = useContext(AttentionContext);
  const settled = useSettled(undefined, settlingMs);
  const name = { en, es }[useWords().language];
  return (
    <button
      ref={attention?.takeFocus ?? takeFocus}
      type="button"
      class="primary"
      aria-disabled={!settled}
      onClick={settled ? onClick : undefined}
    >
      {children ?? name}
    </button>
  );
}
