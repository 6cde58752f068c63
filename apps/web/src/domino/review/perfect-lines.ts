import type { Event } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { useEffect, useState } from "preact/hooks";
import { Playback } from "../../playback/playback.js";
import { linger, thread } from "../game.js";
import type { Position } from "./positions.js";

/** The events of perfect play after the move played, and after the better one, once they are known. */
export function usePerfectLines({ match }: Position, move: ReviewedMove): readonly Event[][] {
  const [found, setFound] = useState<{ move: ReviewedMove; lines: Event[][] }>();
  useEffect(() => {
    if (!move.exact || move.options === 1) return;
    const solved = [move.played, move.best].map((action) =>
      thread.call((jobs) => jobs.perfectLine(match.snapshot(), action)),
    );
    void Promise.all(solved).then((lines) => setFound({ move, lines }));
  }, [match, move]);
  return found?.move === move ? found.lines : [];
}

/** A line that can be played out on the table. */
export interface PlayOut {
  /** The events to show now. */
  readonly events: readonly Event[];
  readonly begun: boolean;
  readonly begin: () => void;
}

/** Shows some events, and on request those of a line after them, one by one. */
export function usePlayOut(start: readonly Event[] = [], line: readonly Event[] = []): PlayOut {
  const [shown, setShown] = useState<{ start: readonly Event[]; playback: Playback<Event> }>();
  const playback = shown?.start === start ? shown.playback : undefined;
  useEffect(() => playback?.run(), [playback]);
  useEffect(() => setShown(undefined), [start]);
  return {
    events: playback?.events.value.slice(0, playback.shown.value) ?? start,
    begun: playback !== undefined,
    begin: () =>
      setShown({
        start,
        playback: new Playback<Event>({ linger }, [...start, ...line], start.length),
      }),
  };
}
