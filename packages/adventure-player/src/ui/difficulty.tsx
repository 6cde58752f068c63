import { DIFFICULTIES } from "@tartaria/adventure";
import { DIFFICULTY_NAMES, DIFFICULTY_NOTES } from "@tartaria/adventure/front-end";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useDirector, useWords } from "./context.js";

/** The difficulties side by side, and what the chosen one means. */
export function DifficultyChoice(): JSX.Element {
  const director = useDirector();
  const { say } = useWords();
  const { difficulty } = director;
  const label = say({ en: "Difficulty", es: "Dificultad" });
  return (
    <fieldset class="difficulty" aria-label={label}>
      {DIFFICULTIES.map((id) => (
        <Button
          key={id}
          aria-pressed={id === difficulty}
          onClick={() => director.chooseDifficulty(id)}
          {...DIFFICULTY_NAMES[id]}
        />
      ))}
      <p class="faint" aria-live="polite">
        <b>{label}:</b> {say(DIFFICULTY_NOTES[difficulty])}
      </p>
    </fieldset>
  );
}
