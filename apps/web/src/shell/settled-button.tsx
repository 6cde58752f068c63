import { useSettled } from "@tartaria/element-kit";
import type { ComponentChildren, JSX } from "preact";
import { takeFocus } from "./focus.js";

interface SettledButtonProps {
  /** How long it ignores presses after it appears. */
  readonly settlingMs?: number;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A button that takes the focus as it appears, and ignores presses until it has settled. */
export function SettledButton({ settlingMs, onClick, children }: SettledButtonProps): JSX.Element {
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
