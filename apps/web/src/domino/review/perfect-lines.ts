import type { Event, LegalAction } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { useEffect, useState } from "preact/hooks";
import { useRunning } from "../../playback/hooks.js";
import { Playback } from "../../playback/playback.js";
import { thread } from "../thread.js";
import type { Position } from "./positions.js";

/** The events of perfect play after each of some actions, once they are known. Only a move with hindsight has any. */
export function usePerfectLines(
  { match }: Position,
  move: ReviewedMove,
  actions: readonly LegalAction[],
): readonly Event[][] {
  const [found, setFound] = useState<{ move: ReviewedMove; lines: Event[][] }>();
  useEffect(() => {
    if (!move.hindsight) return;
    const solved = actions.map((action) =>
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
  useRunning(playback);
  useEffect(() => setShown(undefined), [start]);
  return {
    events: playback?.events.value.slice(0, playback.shown.value) ?? start,
    begun: playback !== undefined,
    begin: () =>
      setShown({
        start,
        playback: new Playback<Event>(domino.linger, [...start, ...line], start.length),
      }),
  };
}
