// The pages that ask puzzles: today's, a link's, and a series of them.
import { attempt, isTartariaError, type Localized } from "@tartaria/core";
import type { Snapshot } from "@tartaria/domino";
import {
  type DailyResult,
  type Exercise,
  type Progress,
  trainingWords,
} from "@tartaria/domino/training";
import { Button, describeError, Onward } from "@tartaria/element-kit";
import { parseLink } from "@tartaria/log-store/links";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ShareButton } from "../../playback/share.js";
import { say } from "../../shell/language.js";
import { saveToLog } from "../../shell/log.js";
import { ShareDaily, useDaily } from "./daily.js";
import { PuzzleTable } from "./puzzle-table.js";
import { answerRecord, type Posed, usePuzzle } from "./use-puzzle.js";

const MORE = { href: "#/domino/learn/practice", en: "More puzzles", es: "Más problemas" };

/** Today's puzzle. Only the first answer counts, and is the one shown. */
export function TodaysPuzzle(): JSX.Element {
  const daily = useDaily();
  const { puzzle, fault, exercise, result, refresh } = daily;
  // An answer that was imported from another version may have been to another puzzle.
  const choiceOf = ({ choice, solved }: NonNullable<DailyResult["answer"]>): number | undefined =>
    puzzle?.options[choice] && (choice === puzzle.best) === solved
      ? choice
      : puzzle?.options.findIndex(({ reason }) => !reason === solved);
  return (
    <PuzzleTable
      puzzle={result && puzzle}
      fault={fault}
      title={say(trainingWords.daily)}
      choice={result?.answer && choiceOf(result.answer)}
      onChoose={(choice) =>
        puzzle && saveToLog(answerRecord(exercise, puzzle, choice)).then(refresh)
      }
    >
      <ShareDaily {...daily} />
      <Button class="primary" {...MORE} />
    </PuzzleTable>
  );
}

/** The puzzle in a link. It counts towards nothing. */
export function LinkedPuzzle({ link }: { readonly link: string }): JSX.Element {
  const [choice, setChoice] = useState<number>();
  const read = useMemo(
    () =>
      attempt((): Exercise => ({ set: "single", key: "", position: parseLink(link) as Snapshot })),
    [],
  );
  const posed = usePuzzle(isTartariaError(read) ? undefined : read);
  return (
    <PuzzleTable
      {...(isTartariaError(read) ? { fault: describeError(read) } : posed)}
      title={say(trainingWords.single)}
      choice={choice}
      onChoose={setChoice}
    >
      <Button class="primary" {...MORE} />
    </PuzzleTable>
  );
}

/** An exercise of a series, and its title. */
export interface Step {
  readonly exercise: Exercise;
  readonly title: Localized;
}

interface SeriesProps {
  readonly progress: Progress;
  /** The next step, or undefined at the end. It is asked again after each answer. */
  readonly next: () => Step | undefined;
  /** What is shown at the end. */
  readonly end?: JSX.Element;
}

/** One puzzle after another. The next is made while the player reads why the last went as it did. */
export function Series({ progress, next, end }: SeriesProps): JSX.Element | null {
  const [coming, setComing] = useState(next);
  const [answered, setAnswered] = useState<Posed & { title: Localized; choice: number }>();
  // More mistakes may turn up as the hands are judged.
  useEffect(() => void (coming || setComing(next())));
  const posed = usePuzzle(coming?.exercise);
  const title = answered?.title ?? coming?.title;
  if (!title) return end ?? null;
  const { puzzle, fault } = answered ?? posed;
  const choose = (choice: number): void => {
    if (!puzzle || !coming) return;
    const record = answerRecord(coming.exercise, puzzle, choice);
    void saveToLog(record);
    progress.note(record);
    setAnswered({ puzzle, title, choice });
    setComing(next());
  };
  // A retry's position has the seed of a match that may still be going on.
  const canShare = puzzle && coming?.exercise.set === "endless";
  return (
    <PuzzleTable
      {...{ puzzle, fault }}
      title={say(title)}
      choice={answered?.choice}
      onChoose={choose}
    >
      {canShare && <ShareButton replay={() => puzzle.position} part="learn/puzzle" />}
      <Onward onClick={() => setAnswered(undefined)} en="Next" es="Siguiente" />
    </PuzzleTable>
  );
}
