import type { ReadonlySignal } from "@preact/signals";
import type { Language } from "@tartaria/core";
import type { Playback, Remarks } from "@tartaria/session";
import { useEffect, useMemo } from "preact/hooks";
import { language } from "../shell/language.js";
import { remembered } from "../shell/storage.js";
import type { Told } from "./narration.js";

const SPEEDS = [1, 2, 4, 0.5];

/** How fast every game is shown. */
export const speed = remembered("speed", (stored) => SPEEDS.find((known) => known === stored) ?? 1);

/** Takes the next speed, and remembers it. */
export function changeSpeed(): void {
  speed.set(SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1);
}

/** What is on screen of a playback, which runs for as long as its component is on the page and the tab is in sight. */
export function useShown<Event, State, Passage extends Told>(
  { playback, remarks }: { playback: Playback<Event>; remarks?: ReadonlySignal<Remarks> },
  fold: (events: readonly Event[], before?: State) => State,
  narrator: (language: Language) => (event: Event) => Passage,
): { events: readonly Event[]; state: State; told: readonly Passage[] } {
  useRunning(playback);
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const passages = useMemo(() => events.map(narrator(spoken)), [events, spoken]);
  const told = passages.slice(0, shown).map((passage, event) => {
    const remark = remarks?.value.get(event);
    return remark ? { ...passage, lines: [remark[spoken], ...passage.lines] } : passage;
  });
  const state = useMemo(() => playback.fold(fold), [playback]).value;
  return { events: events.slice(0, shown), state, told };
}

function useRunning<Event>(playback: Playback<Event>): void {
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
