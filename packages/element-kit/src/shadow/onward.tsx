import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { useSettled } from "../settled.js";
import { AttentionContext, takeFocus } from "./attention.js";

interface OnwardProps {
  /** How long it ignores presses after it appears. Those were meant for what was there before. */
  readonly settlingMs?: number;
  readonly onClick: (() => void) | undefined;
  readonly children: ComponentChildren;
}

/** The main button of an element or a page, which takes the focus as it appears. */
export function Onward({ settlingMs, onClick, children }: OnwardProps): JSX.Element {
  const attention = useContext(AttentionContext);
  const settled = useSettled(undefined, settlingMs);
  return (
    <button
      ref={attention?.takeFocus ?? takeFocus}
      type="button"
      class="primary"
      aria-disabled={!settled}
      onClick={settled ? onClick : undefined}
    >
      {children}
    </button>
  );
}
