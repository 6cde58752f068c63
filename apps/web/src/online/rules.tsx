import { sectionsOf } from "@tartaria/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../shell/language.js";
import type { OnlineGame } from "./online-game.js";

interface TableRulesProps {
  readonly game: OnlineGame;
  readonly settings: unknown;
  /** Whether to show at once whatever differs from the preset. */
  readonly forGuest: boolean;
}

/** How to play at a table, with what differs from the preset first. */
export function TableRules({ game, settings, forGuest }: TableRulesProps): JSX.Element {
  const briefing = useMemo(() => game.brief(settings), [game, settings]);
  const preset = game.offered.find(({ value }) => value === briefing.preset);
  const sections = preset ? sectionsOf(briefing, preset.name) : [];
  const lists = sections.map(({ kind, heading, sentences }) => (
    <div key={kind} class={kind}>
      {heading && <h3>{say(heading)}</h3>}
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence.en}>{say(sentence)}</li>
        ))}
      </ul>
    </div>
  ));
  const inSight = forGuest && sections[0]?.kind !== "shared" ? 1 : 0;
  return (
    <section class="panel table-rules">
      {lists.slice(0, inSight)}
      <details>
        <summary>{say({ en: "How to play", es: "Cómo se juega" })}</summary>
        {lists.slice(inSight)}
      </details>
    </section>
  );
}
