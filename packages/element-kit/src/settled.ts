import { useEffect, useMemo, useState } from "preact/hooks";

/**
 * False for a moment after a component appears, and again whenever `subject` changes. A control that
 * takes the focus, or that appears by itself, waits for this: the press was meant for what was there before.
 */
export function useSettled(subject?: unknown, settlingMs = 600): boolean {
  const appearance = useMemo(() => ({}), [subject]);
  const [settled, setSettled] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(appearance), settlingMs);
    return () => clearTimeout(timer);
  }, [appearance, settlingMs]);
  return settled === appearance;
}
