import { useLayoutEffect } from "preact/hooks";

/** Shortcuts for the whole page, by `key`. They give way to a field, and to a control's own keys. */
export function useKeys(keys: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const controls = [" ", "Enter"].includes(event.key) ? ", button, a, summary" : "";
      if ((event.target as Element).closest(`input, select, textarea, dialog${controls}`)) return;
      const run = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!run) return;
      event.preventDefault();
      run();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [keys]);
}
