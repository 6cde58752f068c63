import { signal } from "@preact/signals";
import type { Playback } from "@tartaria/session";
import { useEffect, useMemo } from "preact/hooks";
import { readStored, store } from "../shell/storage.js";

const SPEEDS = [1, 2, 4, 0.5];

/** How fast every game is shown. */
export const speed = signal(SPEEDS.find((known) => known === readStored("speed")) ?? 1);

/** Takes the next speed, and remembers it. */
export function changeSpeed(): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
  store("speed", speed.value);
}

/** Runs a playback at that speed, for as long as its component is on the page and the tab is in sight. */
export function useRunning<Event>(playback: Playback<Event>): void {
  playback.speed.value = speed.value;
  useEffect(() => {
    let stop: (() => void) | undefined;
    const follow = (): void => {
      stop?.();
      stop = document.hidden ? undefined : playback.run();
    };
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      stop?.();
    };
  }, [playback]);
}

/** The table after the events on screen. */
export function useTableState<Event, State>(
  playback: Playback<Event>,
  fold: (events: readonly Event[], before?: State) => State,
): State {
  return useMemo(() => playback.fold(fold), [playback, fold]).value;
}
