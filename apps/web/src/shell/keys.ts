import { pressShortcut, type Shortcuts } from "@tartaria/element-kit";
import { useLayoutEffect } from "preact/hooks";

/** Shortcuts for the whole page. They give way to a field, and to a control's own keys. */
export function useKeys(keys: Shortcuts): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => pressShortcut(event, keys);
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [keys]);
}
