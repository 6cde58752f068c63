import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { useWords } from "../shadow/words.js";

interface HowToPlayProps {
  /** What the engine's `howToPlay` gives. */
  readonly sentences: readonly Localized[];
  readonly open?: boolean;
}

/** How to play, in a list that folds away. Its styles are in `inputs.css`. */
export function HowToPlay({ sentences, open }: HowToPlayProps): JSX.Element {
  const { say } = useWords();
  return (
    <details class="how-to-play" open={open}>
      <summary>{say({ en: "How to play", es: "Cómo se juega" })}</summary>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence.en}>{say(sentence)}</li>
        ))}
      </ul>
    </details>
  );
}
