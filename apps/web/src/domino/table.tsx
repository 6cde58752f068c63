// The board and what goes with it, with the site's links and this player's aids.
import { Button, Icon } from "@tartaria/element-kit";
import "@tartaria/domino-board/board";
import "@tartaria/domino-board/scores";
import lens from "icon:magnifying-glass";
import {
  latestNews,
  type Rules,
  rulesName,
  scoreRows,
  type TableEvent,
  type TableState,
} from "@tartaria/domino";
import { NewsLine } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
import { numeralsFor } from "./aids.js";
import type { DominoPassage } from "./words.js";
import "./domino.css";

interface Shown {
  readonly state: TableState;
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
}

type Told = readonly DominoPassage[];
type Played = { readonly events: readonly TableEvent[]; readonly rules?: Rules };

/** `<tartaria-board>`, with this player's choice of pips or numerals. */
export function Table(given: JSX.IntrinsicElements["tartaria-board"]): JSX.Element {
  return <tartaria-board {...given} numerals={numeralsFor(given.rules)} fullpage />;
}

/** The latest news in a line, and once a hand ends, the way to its review. */
export function Verdict({ state, told, path }: Shown & { told: Told }): JSX.Element {
  return (
    <>
      <NewsLine news={latestNews(state, told)} isNarrated />
      {path && state.result && (
        <Button icon={lens} href={`#/${path}/review/${state.hand}`} en="Review" es="Analizar" />
      )}
    </>
  );
}

/** The points of the hands in some events, each with the way to its review. A transcript has no rules. */
export function ScoreSheet({ state, events, rules, path }: Shown & Played): JSX.Element {
  const rows = scoreRows(events);
  const caption = say(rules ? rulesName(rules) : { en: "Transcript", es: "Transcripción" });
  const ended = path ? rows.flatMap(({ scores }, row) => (scores ? row + 1 : [])) : [];
  return (
    <tartaria-domino-scores {...{ state, rows, caption }}>
      {ended.map((hand) => (
        <a key={hand} slot={`hand-${hand}`} href={`#/${path}/review/${hand}`}>
          <span class="unseen">{say({ en: "Review hand ", es: "Analizar la mano " })}</span>
          {hand}
          <Icon shape={lens} />
        </a>
      ))}
    </tartaria-domino-scores>
  );
}
