import { actionName, type TableState } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { costName, reviewWords, sumCosts } from "@tartaria/domino/study";
import { Button, useWords } from "@tartaria/element-kit";
import { teamOf, teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface MovesProps {
  readonly state: TableState;
  readonly moves: readonly ReviewedMove[];
  /** The place of the move that is on the table. */
  readonly place: number;
  /** Whether some tiles are only a guess. */
  readonly isPartial: boolean;
  readonly onChoose: (move: ReviewedMove) => void;
}

const FAIRLY = {
  en: "Each move is judged by what its player could see, so its cost (~) is an average. It is a mistake only if that is beyond its margin (±).",
  es: "Cada jugada se juzga por lo que veía quien la hizo, así que su coste (~) es una media. Solo es un error si supera su margen (±).",
};
const HINDSIGHT = {
  en: "Hindsight is what open hands would have gained, and is nobody's fault.",
  es: "A posteriori es lo que se habría ganado viendo las manos, y no es culpa de nadie.",
};
const PARTIAL = {
  en: "Only tiles that a player was seen to hold are compared. Add the tiles left over to compare them all.",
  es: "Solo se comparan las fichas que se le vieron a cada uno. Añade las que sobraron para compararlas todas.",
};

/** What each player gave away; every move, with a bar as long as its cost; and how the costs were found. */
export function Moves({ state, moves, place, isPartial, onChoose }: MovesProps): JSX.Element {
  const { say, language } = useWords();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [box, row] = [list.current, list.current?.querySelectorAll("li")[place]];
    // scrollIntoView would scroll the page as well, and take the table out of sight.
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2 + 22;
  }, [place]);
  const worst = Math.max(10, ...moves.map(({ cost }) => cost));
  return (
    <>
      <section class="panel totals">
        <h2>{say(reviewWords.givenAway)}</h2>
        <dl>
          {state.players.map((name, seat) => (
            <div key={seat} style={teamStyle(teamOf(state, seat))}>
              <dt>{name}</dt>
              <dd>{costName(sumCosts(moves.filter((move) => move.seat === seat)), language)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <ol ref={list} class="moves panel">
        {moves.map((move, index) => (
          <li key={move.move} style={teamStyle(teamOf(state, move.seat))}>
            <Button
              style={{ "--_cost": `${(100 * move.cost) / worst}%` }}
              aria-current={index === place}
              onClick={() => onChoose(move)}
            >
              <small>{move.move}</small> <b>{state.players[move.seat]}</b>{" "}
              <span>{actionName(move.played, language, move.faces, state.players)}</span>{" "}
              {Boolean(move.hindsight?.cost) && (
                <small class="hindsight">{`${say(reviewWords.hindsight)} ${move.hindsight?.cost} `}</small>
              )}
              {move.verdict === "mistake" ? (
                <b class="cost">{costName(move, language)}</b>
              ) : (
                <small class={move.options > 1 ? "best" : ""}>
                  {say(reviewWords[move.verdict])}
                </small>
              )}
            </Button>
          </li>
        ))}
      </ol>
      <p class="muted method">
        {say(FAIRLY)} {moves.some(({ hindsight }) => hindsight) && say(HINDSIGHT)}{" "}
        {isPartial && say(PARTIAL)}
      </p>
    </>
  );
}
