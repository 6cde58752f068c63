import { localDate } from "@tartaria/core";
import {
  type Progress,
  PUZZLES_A_LESSON,
  THEMES,
  type Theme,
  themeNames,
  trainingWords,
} from "@tartaria/domino/training";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "../../shell/language.js";
import { route } from "../../shell/router.js";
import { DailyCard } from "./daily.js";
import { Lesson } from "./lesson.js";
import { Judging, ProgressPanels } from "./progress.js";
import { LinkedPuzzle, Series, type Step, TodaysPuzzle } from "./puzzles.js";
import { useProgress } from "./use-progress.js";

const PROGRESS = { en: "Your progress", es: "Tu progreso" };

/** `#/domino/learn`, and under it `today`, `day/DATE/LINK`, `puzzle/LINK`, `lesson/THEME`, `practice/THEME`, `retry` and `progress`. */
export function Learn(): JSX.Element {
  const [, , part, key = "", link = ""] = route.value;
  // A shared result's link is today's puzzle for as long as its day lasts.
  if (part === "today" || (part === "day" && key === localDate())) return <TodaysPuzzle />;
  if (part === "day") return <LinkedPuzzle key={link} link={link} />;
  if (part === "puzzle") return <LinkedPuzzle key={key} link={key} />;
  return (
    <WithProgress key={`${part}/${key}`} part={part} theme={THEMES.find((one) => one === key)} />
  );
}

function WithProgress({ part, theme }: { part?: string; theme?: Theme }): JSX.Element {
  const { progress } = useProgress(part === "retry" || part === "progress", part === "retry") ?? {};
  if (!progress) return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
  if (part === "progress") return <ProgressPanels progress={progress} />;
  if (part === "retry") return <Retries progress={progress} />;
  if (part === "lesson" && theme) return <Lesson {...{ theme, progress }} />;
  if (part !== "practice") return <Choices progress={progress} />;
  const title = theme ? themeNames[theme] : trainingWords.endless;
  return (
    <Series
      progress={progress}
      next={() => ({ exercise: progress.nextInPractice(theme), title })}
    />
  );
}

function Retries({ progress }: { progress: Progress }): JSX.Element {
  const next = (): Step | undefined => {
    const exercise = progress.nextRetry();
    return exercise && { exercise, title: trainingWords.retry };
  };
  const end = (
    <section class="panel dead-end">
      <Judging progress={progress} />
      {progress.waiting === 0 && <h2>{say(trainingWords.noMistakes)}</h2>}
      <Button class="primary" href="#/domino" en="Back to the table" es="Volver a la mesa" />
      <Button href="#/domino/learn/progress" {...PROGRESS} />
    </section>
  );
  return <Series {...{ progress, next, end }} />;
}

function Choices({ progress }: { progress: Progress }): JSX.Element {
  const isDone = (theme: Theme): boolean => progress.answeredIn(theme) >= PUZZLES_A_LESSON;
  const due = THEMES.find((theme) => !isDone(theme));
  return (
    <div class="learn">
      <DailyCard />
      <section class="panel stack">
        <h2>{say({ en: "Lessons and practice", es: "Lecciones y práctica" })}</h2>
        <ol class="themes">
          {THEMES.map((theme, place) => (
            <li key={theme}>
              <Button
                class={theme === due ? "primary" : ""}
                href={`#/domino/learn/lesson/${theme}`}
              >
                {`${place + 1}. ${say(themeNames[theme])}${isDone(theme) ? " ✓" : ""}`}
              </Button>
              <Button
                href={`#/domino/learn/practice/${theme}`}
                aria-label={`${say(trainingWords.endless)}: ${say(themeNames[theme])}`}
                {...trainingWords.endless}
              />
            </li>
          ))}
        </ol>
        <Button
          href="#/domino/learn/practice"
          en="Puzzles on any theme"
          es="Problemas de cualquier tema"
        />
      </section>
      <section class="panel row">
        <Button href="#/domino/learn/retry" {...trainingWords.retry} />
        <Button href="#/domino/learn/progress" {...PROGRESS} />
      </section>
    </div>
  );
}
