import { useEffect, useMemo } from "preact/hooks";
import type { Playback } from "./playback.js";

/** Runs a playback for as long as its component is on the page and the tab is in sight. */
export function useRunning<Event>(playback: Playback<Event> | undefined): void {
  useEffect(() => {
    let stop: (() => void) | undefined;
    const follow = (): void => {
      stop?.();
      stop = document.hidden ? undefined : playback?.run();
    };
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      stop?.();
    };
  }, [playback]);
}

/** The table after the events on screen. Going forward, it folds only those that are new. */
export function useTableState<Event, State>(
  playback: Playback<Event>,
  fold: (events: readonly Event[], before?: State) => State,
): State {
  const folded = useMemo(() => ({ count: 0, state: fold([]) }), [playback, fold]);
  const shown = playback.shown.value;
  const events = playback.events.peek();
  folded.state =
    shown >= folded.count
      ? fold(events.slice(folded.count, shown), folded.state)
      : fold(events.slice(0, shown));
  folded.count = shown;
  return folded.state;
}
