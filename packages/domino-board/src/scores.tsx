/**
 * Importing this defines `<tartaria-domino-scores>`.
 *
 * @module @tartaria/domino-board/scores
 */
import { bonusName, type ScoreRow, type TableState, teamName } from "@tartaria/domino";
import { defineElement, drawnElement, takes, useWords } from "@tartaria/element-kit";
import { teamOf, teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import css from "./styles/scores-element.css?inline";

/** The properties of `<tartaria-domino-scores>`. */
export interface ScoresProperties {
  /** The sides, their totals and the target, as `foldEvents` gives them. */
  state?: Pick<TableState, "players" | "teams" | "scores" | "target" | "lowestWins">;
  /** The hands, as `scoreRows` gives them. */
  rows?: readonly ScoreRow[];
  /** What the game is called. */
  caption?: string;
}

/** `<tartaria-domino-scores>`: each hand's points, and the totals. A child with `slot="hand-1"` takes the place of that hand's number. */
export class ScoresElement extends drawnElement<ScoresProperties>({
  css,
  properties: {
    state: takes.tableState("teams"),
    rows: takes.list,
    caption: takes.anything,
  },
  draw: (given) => (
    <div class="frame">{given.state && <Sheet {...given} state={given.state} />}</div>
  ),
}) {}

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-domino-scores": ScoresElement;
  }
}

defineElement("tartaria-domino-scores", ScoresElement);

const MOST_WIDE_COLUMNS = 4;

function Sheet({
  state,
  rows = [],
  caption,
}: ScoresProperties & Required<Pick<ScoresProperties, "state">>): JSX.Element {
  const { say, language } = useWords();
  const { players, teams, scores, target, lowestWins } = state;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [rows.length]);
  const sheet = say({ en: "Score sheet", es: "Marcador" });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
    <section ref={box} class="score-sheet" tabIndex={0} aria-label={sheet}>
      <table class={teams.length > MOST_WIDE_COLUMNS ? "crowded" : undefined}>
        <caption>
          {caption ?? sheet}
          {target !== null && say({ en: `, to ${target}`, es: `, a ${target}` })}
          {lowestWins && say({ en: "; lowest wins", es: "; gana el más bajo" })}
        </caption>
        <thead>
          <tr>
            <th scope="col">{say({ en: "Hand", es: "Mano" })}</th>
            {teams.map((seats, team) => {
              const names = seats.map((seat) => players[seat] ?? "");
              const name = teamName(names, language);
              return (
                <th key={team} scope="col" style={teamStyle(team)} aria-label={name} title={name}>
                  {names.map((one) => (
                    <span key={one}>{one}</span>
                  ))}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ scores: running, reset, bonuses }, row) => (
            <tr key={row}>
              <th scope="row">
                <slot name={`hand-${row + 1}`}>{row + 1}</slot>
              </th>
              {teams.map((_, team) => (
                <td key={team}>
                  {reset
                    ? "→ 0"
                    : running &&
                      ((running[team] ?? 0) - (rows[row - 1]?.scores?.[team] ?? 0) || "–")}
                  {bonuses
                    .filter(({ seat }) => teamOf(state, seat) === team)
                    .map(({ name, points }, place) => (
                      <small key={place}>{`${bonusName(name, language)} ${points}`}</small>
                    ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {scores.map((score, team) => (
              <td key={team}>{score}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
