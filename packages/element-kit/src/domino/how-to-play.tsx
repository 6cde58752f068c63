import type { Language, Localized } from "@tartaria/core";
import type { JSX } from "preact";

interface HowToPlayProps {
  /** What the engine's `howToPlay` gives. */
  readonly sentences: readonly Localized[];
  readonly language: Language;
  readonly open?: boolean;
}

/** How to play, in a list that folds away. Its styles are in `inputs.css`. */
export function HowToPlay({ sentences, language, open }: HowToPlayProps): JSX.Element {
  return (
    <details class="how-to-play" open={open}>
      <summary>{{ en: "How to play", es: "Cómo se juega" }[language]}</summary>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence.en}>{sentence[language]}</li>
        ))}
      </ul>
    </details>
  );
}
