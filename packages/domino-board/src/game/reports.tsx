// What a game says in words: the score, the rules, and all that has happened.
import { isTartariaError, type Passage } from "@tartaria/core";
import { howToPlay, type LineTag, type Rules, type TableState, teamName } from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import { teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The words for one event. */
export type Told = Passage<LineTag>;

interface AsideProps {
  readonly rules: Rules;
  readonly state: TableState;
  readonly told: readonly Told[];
}

const MOST_TOLD = 200;

/** Each side's score, and then the rules and the story of the match, with its newest line in sight. */
export function Aside({ state, rules, told }: AsideProps): JSX.Element {
  const { say, language } = useWords();
  const { teams, players, scores, target } = state;
  const story = useRef<HTMLElement>(null);
  useLayoutEffect(() => void story.current?.scrollTo(0, story.current.scrollHeight), [told.length]);
  const first = Math.max(0, told.length - MOST_TOLD);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
    <div class="aside" tabIndex={0}>
      <dl class="scores">
        {teams.map((seats, team) => (
          <div key={team} style={teamStyle(team)}>
            <dt>
              {teamName(
                seats.map((seat) => players[seat] ?? ""),
                language,
              )}
            </dt>
            <dd>
              {scores[team]}
              {target !== null && <small> / {target}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>{say({ en: "How to play", es: "Cómo se juega" })}</summary>
        {howToPlay(rules, target).map(say).join(" ")}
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
  );
}

/** Why the game cannot be played. */
export function Failure({ error }: { readonly error: Error }): JSX.Element {
  const { language } = useWords();
  return (
    <p class="failure" role="alert">
      <b>{"<tartaria-domino>"}</b>
      {isTartariaError(error) ? error.describe(language) : error.message}
    </p>
  );
}
