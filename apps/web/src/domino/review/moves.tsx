import type { TableState } from "@tartaria/domino";
import { actionName } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { teamOf } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { figure, language, say } from "../../shell/language.js";

interface MovesProps {
  readonly state: TableState;
  readonly moves: readonly ReviewedMove[];
}

/** A cost in points. An estimate is marked with a tilde. */
export function nameCost({ cost, exact }: Pick<ReviewedMove, "cost" | "exact">): string {
  return `${exact ? "" : "~"}${figure(cost, 1)}`;
}

/** What each player's moves cost in all. */
export function Totals({ state, moves }: MovesProps): JSX.Element {
  return (
    <section class="panel totals">
      <h2>{say({ en: "Points given away", es: "Puntos regalados" })}</h2>
      <dl>
        {state.players.map((name, seat) => {
          const own = moves.filter((move) => move.seat === seat);
          const cost = own.reduce((sum, move) => sum + move.cost, 0);
          return (
            <div key={seat} class={`team-${teamOf(state, seat) % 8}`}>
              <dt>{name}</dt>
              <dd>{nameCost({ cost, exact: own.every(({ exact }) => exact) })}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

interface MoveListProps extends MovesProps {
  readonly current: number;
  readonly onChoose: (place: number) => void;
}

/** Every move of a hand, each with a bar as long as its cost. */
export function MoveList({ state, moves, current, onChoose }: MoveListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [box, row] = [list.current, list.current?.children[current]];
    // scrollIntoView would scroll the page as well, and take the table out of sight.
    if (box && row instanceof HTMLElement)
      box.scrollTop = row.offsetTop - box.clientHeight / 2 + 22;
  }, [current]);
  const worst = Math.max(10, ...moves.map(({ cost }) => cost));
  return (
    <ol ref={list} class="moves panel">
      {moves.map((move, place) => (
        <li key={move.move}>
          <button
            type="button"
            class={`team-${teamOf(state, move.seat) % 8}`}
            style={{ "--cost": `${(100 * move.cost) / worst}%` }}
            aria-current={place === current}
            onClick={() => onChoose(place)}
          >
            <small>{move.move}</small> <b>{state.players[move.seat]}</b>{" "}
            <span>{actionName(move.played, language.value, move.faces, state.players)}</span>{" "}
            {Boolean(move.hindsight?.cost) && (
              <small class="hindsight">
                {say({ en: "hindsight", es: "a posteriori" })} {move.hindsight?.cost}{" "}
              </small>
            )}
            {move.cost > 0 ? (
              <b class="cost">{nameCost(move)}</b>
            ) : (
              <small class={move.options > 1 ? "best" : ""}>
                {say(
                  move.options > 1
                    ? { en: "best", es: "la mejor" }
                    : { en: "forced", es: "obligada" },
                )}
              </small>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
