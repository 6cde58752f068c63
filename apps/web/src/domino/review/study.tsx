import { nameAction } from "@tartaria/app-kit/domino";
import type { Localized } from "@tartaria/core";
import type { Snapshot } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TilePicture } from "../../art/tile.js";
import { IconButton, SIGNS } from "../../shell/icon.js";
import { useKeys } from "../../shell/keys.js";
import { figure, language, say } from "../../shell/language.js";
import { Board } from "../board.js";
import { sceneOf } from "../scene.js";
import { MoveList, Totals } from "./moves.js";
import { type Position, positionsOf, sequelOf } from "./positions.js";

/** A hand whose moves have been judged. */
export interface StudyProps {
  readonly snapshot: Snapshot;
  readonly hand: number;
  readonly moves: readonly ReviewedMove[];
  /** The seats whose mistakes matter most; none, for everyone's. */
  readonly people: readonly number[];
  /** The route of the game. */
  readonly path: string;
}

/** Steps through a hand with all tiles open. It opens on the move that cost a person most. */
export function Study({ snapshot, hand, moves, people, path }: StudyProps): JSX.Element {
  const positions = useMemo(() => positionsOf(snapshot, hand), [snapshot, hand]);
  const costly = moves.filter(({ cost }) => cost > 0);
  const own = costly.filter(({ seat }) => people.includes(seat));
  const [worst] = (people.length > 0 ? own : costly).toSorted(
    (one, other) => other.cost - one.cost,
  );
  const [{ place, better }, setShown] = useState({
    place: worst ? worst.move - 1 : 0,
    better: false,
  });
  const goTo = (to: number): void =>
    setShown({ place: Math.max(0, Math.min(moves.length - 1, to)), better: false });
  const nextMistake = costly.find(({ move }) => move > place + 1) ?? costly[0];
  useKeys({ ArrowLeft: () => goTo(place - 1), ArrowRight: () => goTo(place + 1) });

  const move = moves[place] as ReviewedMove;
  const choices = (move.cost > 0 ? [move.played, move.best] : [move.played]).map((action) => ({
    action,
    ...sequelOf(positions[place] as Position, action, language.value),
  }));
  const scene = sceneOf(choices[better ? 1 : 0]?.events ?? []);
  return (
    <div class="theatre study">
      <Board scene={{ ...scene, turn: move.seat }} bottom={people[0] ?? 0} open="all">
        <p class="judgement" role="status">
          <b>
            {move.move}. {scene.players[move.seat]}:
          </b>{" "}
          {say(judge(move))}
        </p>
        {choices.map(({ action, lines }, index) => (
          <button
            key={index}
            type="button"
            class={index === 0 && move.cost > 0 ? "choice mistake" : "choice"}
            aria-pressed={better === (index === 1)}
            onClick={() => setShown({ place, better: index === 1 })}
          >
            {"tile" in action && <TilePicture heads={action.tile} upright />}
            <span>
              {say(index === 0 ? { en: "Played", es: "Jugó" } : { en: "Better", es: "Mejor" })}:{" "}
              {say(nameAction(action))}{" "}
              <small>{[...lines, say(foresee(move, index === 1))].join(" ")}</small>
            </span>
          </button>
        ))}
      </Board>
      <div class="beside">
        <div class="transport">
          <IconButton
            shape={SIGNS.back}
            label={say({ en: "Previous move", es: "Jugada anterior" })}
            disabled={place === 0}
            onClick={() => goTo(place - 1)}
          />
          <IconButton
            shape={SIGNS.step}
            label={say({ en: "Next move", es: "Jugada siguiente" })}
            disabled={place === moves.length - 1}
            onClick={() => goTo(place + 1)}
          />
          {nextMistake && (
            <button type="button" class="next-mistake" onClick={() => goTo(nextMistake.move - 1)}>
              {say({ en: "Next mistake", es: "Siguiente error" })}
            </button>
          )}
        </div>
        <Totals scene={scene} moves={moves} />
        <MoveList scene={scene} moves={moves} current={place} onChoose={goTo} />
        <p class="muted method">{say(explain(moves))}</p>
        <a class="button primary" href={`#/${path}`}>
          {say({ en: "Back to the game", es: "Volver a la partida" })}
        </a>
      </div>
    </div>
  );
}

function judge({ options, cost, exact }: ReviewedMove): Localized {
  if (options === 1) return { en: "there was no other move.", es: "no había otra jugada." };
  if (cost === 0)
    return {
      en: `none of the ${options} options was better.`,
      es: `ninguna de las ${options} opciones era mejor.`,
    };
  const [points, plural] = [figure(cost, 1), cost === 1 ? "" : "s"];
  return exact
    ? { en: `this cost ${points} point${plural}.`, es: `esto costó ${points} punto${plural}.` }
    : {
        en: `this cost about ${points} point${plural}.`,
        es: `esto costó cerca de ${points} punto${plural}.`,
      };
}

function foresee({ value, cost, exact }: ReviewedMove, better: boolean): Localized {
  if (value === null) return { en: "", es: "" };
  const balance = value + (better ? cost : 0);
  const points = figure(Math.abs(balance), 1);
  const how = exact
    ? { en: "With perfect play, this side", es: "Con juego perfecto, este bando" }
    : { en: "On average, this side", es: "De media, este bando" };
  if (points === "0") return { en: `${how.en} breaks even.`, es: `${how.es} empata.` };
  return balance > 0
    ? { en: `${how.en} wins by ${points}.`, es: `${how.es} gana por ${points}.` }
    : { en: `${how.en} loses by ${points}.`, es: `${how.es} pierde por ${points}.` };
}

function explain(moves: readonly ReviewedMove[]): Localized {
  const judged = moves.filter(({ options }) => options > 1);
  const parts = [
    judged.some(({ exact }) => exact) && {
      en: "A cost is against perfect play with all hands open, so the player could not always know.",
      es: "El coste se mide frente al juego perfecto con las manos a la vista: no siempre podía saberse.",
    },
    judged.some(({ exact }) => !exact) && {
      en: "~ marks an estimate from what the player could see.",
      es: "~ marca una estimación con lo que el jugador podía ver.",
    },
  ].flatMap((part) => part || []);
  return { en: parts.map(({ en }) => en).join(" "), es: parts.map(({ es }) => es).join(" ") };
}
