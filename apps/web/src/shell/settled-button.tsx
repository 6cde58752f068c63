import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takeFocus } from "./focus.js";

interface SettledButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

const SETTLING_MS = 600;

/** The way onward. It appears where a move was just made, so it lets the rest of a double press pass. */
export function SettledButton({ onClick, children }: SettledButtonProps): JSX.Element {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      ref={takeFocus}
      type="button"
      class="primary"
      aria-disabled={!settled}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
      onClick={settled ? onClick : undefined}
    >
      {children}
    </button>
  );
}
