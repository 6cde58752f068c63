import type { ComponentChildren, JSX } from "preact";
import { useSettled } from "../settled.js";
import { useAttention } from "./attention.js";

interface OnwardProps {
  /** How long it ignores presses after it appears. Those were meant for what was there before. */
  readonly settlingMs?: number;
  readonly onClick: (() => void) | undefined;
  readonly children: ComponentChildren;
}

/** An element's main button, which takes the focus as it appears. */
export function Onward({ settlingMs, onClick, children }: OnwardProps): JSX.Element {
  const { takeFocus } = useAttention();
  const settled = useSettled(undefined, settlingMs);
  return (
    <button
      ref={takeFocus}
      type="button"
      class="primary"
      aria-disabled={!settled}
      onClick={settled ? onClick : undefined}
    >
      {children}
    </button>
  );
}
