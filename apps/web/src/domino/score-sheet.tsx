import lens from "icon:magnifying-glass";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shell/icon.js";
import { say } from "../shell/language.js";
import type { Scene } from "./scene.js";
import { nameTeam } from "./words.js";
import "./score-sheet.css";

interface ScoreSheetProps {
  readonly scene: Scene;
  readonly title: string;
  /** The route of the game, under which its hands are reviewed, if they can be. */
  readonly path?: string;
}

/** Each hand's points, and the totals. */
export function ScoreSheet({ scene, title, path }: ScoreSheetProps): JSX.Element {
  const { teams, sheet, scores, target } = scene;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [sheet.length]);
  const hand = say({ en: "Hand", es: "Mano" });
  return (
    <section
      ref={box}
      class="score-sheet"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
      tabIndex={0}
      aria-label={say({ en: "Score sheet", es: "Marcador" })}
    >
      <table>
        <caption>
          {title}
          {target !== null && say({ en: `, to ${target}`, es: `, a ${target}` })}
        </caption>
        <thead>
          <tr>
            <th scope="col">{hand}</th>
            {teams.map((_, team) => (
              <th key={team} scope="col" class={`team-${team % 4}`}>
                {nameTeam(scene, team)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.map((running, row) => (
            <tr key={row}>
              <th scope="row">
                {path ? (
                  <a href={`#/${path}/review/${row + 1}`}>
                    <span class="unseen">
                      {say({ en: "Review hand ", es: "Analizar la mano " })}
                    </span>
                    {row + 1}
                    <Icon shape={lens} />
                  </a>
                ) : (
                  row + 1
                )}
              </th>
              {running.map((score, team) => (
                <td key={team}>{score - (sheet[row - 1]?.[team] ?? 0) || "–"}</td>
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
