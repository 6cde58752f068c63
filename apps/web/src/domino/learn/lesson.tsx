import { inBoth } from "@tartaria/core";
import {
  lessons,
  type Progress,
  PUZZLES_A_LESSON,
  THEMES,
  type Theme,
  themeNames,
  trainingWords,
} from "@tartaria/domino/training";
import { Button } from "@tartaria/element-kit";
import { TilePicture } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { say } from "../../shell/language.js";
import { Series, type Step } from "./puzzles.js";

/** A lesson's words, and then its puzzles. One that was left half done opens on its next puzzle. */
export function Lesson({ theme, progress }: { theme: Theme; progress: Progress }): JSX.Element {
  const before = useMemo(() => progress.answeredIn(theme), []);
  const first = before - (before % PUZZLES_A_LESSON);
  const [hasRead, setRead] = useState(before > first);
  const number = THEMES.indexOf(theme) + 1;
  const following = THEMES[number];
  if (!hasRead) {
    return (
      <section class="panel stack lesson">
        <h2>{`${say(trainingWords.lesson)} ${number}: ${say(themeNames[theme])}`}</h2>
        {lessons[theme].map((paragraph) => (
          <div key={paragraph.en}>
            <p>{say(paragraph)}</p>
            <div class="tiles">
              {paragraph.tiles?.map((tile) => (
                <TilePicture key={String(tile)} heads={tile} upright={theme === "counting"} />
              ))}
            </div>
          </div>
        ))}
        <Button
          class="primary floating"
          onClick={() => setRead(true)}
          en="Try three puzzles"
          es="Probar tres problemas"
        />
      </section>
    );
  }
  const next = (): Step | undefined => {
    const step = progress.answeredIn(theme) - first + 1;
    if (step > PUZZLES_A_LESSON) return undefined;
    const title = inBoth((spoken) => `${themeNames[theme][spoken]} ${step}/${PUZZLES_A_LESSON}`);
    return { exercise: progress.nextInLesson(theme), title };
  };
  const end = (
    <section class="panel dead-end">
      <h2>
        {say({
          en: `You have finished lesson ${number}.`,
          es: `Has terminado la lección ${number}.`,
        })}
      </h2>
      {following && (
        <Button
          class="primary"
          href={`#/domino/learn/lesson/${following}`}
          en="Next lesson"
          es="Siguiente lección"
        />
      )}
      <Button href={`#/domino/learn/practice/${theme}`} {...trainingWords.toPractice} />
      <Button href="#/domino" en="Play a match" es="Jugar una partida" />
    </section>
  );
  return <Series {...{ progress, next, end }} />;
}
