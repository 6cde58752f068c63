import type { Language, Localized, Passage, SeatEventOf, SeatedMatch } from "@tartaria/core";
import type { MatchScreen } from "@tartaria/session";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWords } from "../shadow/words.js";

interface MatchLayoutProps {
  /** The board. */
  readonly children: ComponentChildren;
  readonly scores?: JSX.Element;
  /** How to play. */
  readonly rules: readonly Localized[];
  readonly told: readonly Pick<Passage, "heading" | "lines">[];
}

const MOST_TOLD = 200;
const BACK = { en: "Back to the table", es: "Volver a la mesa" };
const TO_SCORE = { en: "Score and rules", es: "Marcador y reglas" };
const TO_STORY = { en: "Story and rules", es: "Narración y reglas" };

/** A board, with the score, the rules and the story of the match beside it, or behind a button if there is no room. */
export function MatchLayout({ children, scores, rules, told }: MatchLayoutProps): JSX.Element {
  const { say } = useWords();
  const [isAsideOpen, setAsideOpen] = useState(false);
  const story = useRef<HTMLElement>(null);
  useLayoutEffect(() => void story.current?.scrollTo(0, story.current.scrollHeight), [told.length]);
  const first = Math.max(0, told.length - MOST_TOLD);
  return (
    <div class={isAsideOpen ? "game aside-open" : "game"}>
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it. */}
      <div class="aside" tabIndex={0}>
        {scores}
        <details>
          <summary>{say({ en: "How to play", es: "Cómo se juega" })}</summary>
          {rules.map(say).join(" ")}
        </details>
        <section
          ref={story}
          class="story"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: as above.
          tabIndex={0}
          aria-label={say({ en: "Narration", es: "Narración" })}
        >
          {told.slice(first).map(
            ({ heading, lines }, index) =>
              (heading || lines.length > 0) && (
                <p key={first + index}>
                  {heading && <b>{heading}</b>} {lines.join(" ")}
                </p>
              ),
          )}
        </section>
      </div>
      <button type="button" class="switch" onClick={() => setAsideOpen(!isAsideOpen)}>
        {say(isAsideOpen ? BACK : scores ? TO_SCORE : TO_STORY)}
      </button>
    </div>
  );
}

/** A narrator's words for each event that has been shown. Only those that are new are worked out. */
export function useTold<Match extends SeatedMatch, Told>(
  screen: MatchScreen<Match>,
  narrator: (language: Language, seat?: number) => (event: SeatEventOf<Match>) => Told,
): readonly Told[] {
  const { language } = useWords();
  return useMemo(() => {
    const tell = narrator(language, screen.seats[0]);
    return screen.playback.fold<readonly Told[]>((events, told = []) => [
      ...told,
      ...events.map(tell),
    ]);
  }, [screen, language]).value;
}
