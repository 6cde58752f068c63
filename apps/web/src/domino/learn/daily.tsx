import { localDate } from "@tartaria/core";
import {
  type DailyResult,
  type Exercise,
  readDaily,
  shareResult,
  trainingWords,
} from "@tartaria/domino/training";
import { Button } from "@tartaria/element-kit";
import { TilePicture } from "@tartaria/element-kit/domino";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { readGames } from "../../logs/library.js";
import { ShareButton } from "../../playback/share.js";
import { language, say } from "../../shell/language.js";
import { type Posed, usePuzzle } from "./use-puzzle.js";
import "./learn.css";

/** Today's puzzle, and how the player stands with it. */
export interface Daily extends Posed {
  readonly exercise: Exercise;
  /** Absent until the log has been read. */
  readonly result: DailyResult | undefined;
  /** Reads the log again. */
  readonly refresh: () => void;
}

/** The day's puzzle. It is looked at again when the player comes back, since another tab may have answered it. */
export function useDaily(): Daily {
  const [version, setVersion] = useState({});
  const refresh = (): void => setVersion({});
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  const date = useMemo(localDate, [version]);
  const exercise = useMemo((): Exercise => ({ set: "daily", key: date, wanted: { date } }), [date]);
  const [result, setResult] = useState<DailyResult>();
  useEffect(() => void readDaily(readGames("", "newest"), date).then(setResult), [version]);
  return { ...usePuzzle(exercise), exercise, result, refresh };
}

/** Copies the day's result, with a link to its puzzle. */
export function ShareDaily({ puzzle, exercise, result }: Daily): JSX.Element | null {
  if (!puzzle || !result?.answer) return null;
  const words = shareResult(exercise.key, result, language.value);
  return (
    <ShareButton replay={() => puzzle.position} part={`learn/day/${exercise.key}`} words={words} />
  );
}

/** Today's puzzle at a glance: the ends, the player's tiles, and their streak. */
export function DailyCard({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const daily = useDaily();
  const { puzzle, result } = daily;
  const status = result?.answer?.solved
    ? { en: "Solved.", es: "Resuelto." }
    : { en: "Missed. There is a new one tomorrow.", es: "Fallado. Mañana hay otro." };
  const ends = puzzle?.view.faces.map(({ value }) => value) ?? [];
  const question = {
    en: `The ends are ${ends.join(" and ")}. What do you play?`,
    es: `Los extremos son ${ends.join(" y ")}. ¿Qué juegas?`,
  };
  return (
    <section class="panel daily">
      <div>
        <h2>{say(trainingWords.daily)}</h2>
        <p class="muted">
          {result?.answer ? say(status) : puzzle && say(question)}{" "}
          {result && result.streak > 0 && <b>{`${say(trainingWords.streak)}: ${result.streak}`}</b>}
        </p>
      </div>
      <div class="tiles">
        {puzzle?.view.tiles.map((tile) => (
          <TilePicture key={String(tile)} heads={tile} upright />
        ))}
      </div>
      <div class="row">
        <Button class={result?.answer ? "" : "primary"} href="#/domino/learn/today">
          {say(
            result?.answer ? { en: "See it", es: "Verlo" } : { en: "Solve it", es: "Resolverlo" },
          )}
        </Button>
        <ShareDaily {...daily} />
        {children}
      </div>
    </section>
  );
}
