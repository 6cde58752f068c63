import lens from "icon:magnifying-glass";
import type { TableState } from "@tartaria/domino";
import type { JSX } from "preact";
import { Icon } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { type DominoPassage, lineTagged } from "./words.js";

interface VerdictProps {
  readonly state: TableState;
  /** All that has been told so far. */
  readonly told: readonly DominoPassage[];
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
}

/** The latest news in a line. When a hand ends, how it did, and the way to its review. */
export function Verdict({
  state: { result, matchResult, hand },
  told,
  path,
}: VerdictProps): JSX.Element {
  const news = told.findLast(({ parts }) => parts.length > 0);
  if (!result) return <p aria-hidden="true">{news?.lines.join(" ")}</p>;
  const [ending, verdict] = [lineTagged(news, "ending"), lineTagged(news, "verdict")];
  // The bonuses for the way that a hand ended are told just before its end.
  const before = told.slice(0, told.lastIndexOf(news as DominoPassage));
  const bonuses = before.slice(
    before.findLastIndex((passage) => !lineTagged(passage, "bonus")) + 1,
  );
  return (
    <>
      <p class={matchResult ? "verdict final" : "verdict"}>
        {ending} {bonuses.map(({ lines }) => `${lines.join(" ")} `)}
        {matchResult ? verdict : <b>{verdict}</b>} {matchResult && <b>{told.at(-1)?.heading}</b>}
      </p>
      {path && (
        <a class="button" href={`#/${path}/review/${hand}`}>
          <Icon shape={lens} />
          {say({ en: "Review", es: "Analizar" })}
        </a>
      )}
    </>
  );
}
