import type { Snapshot, Tile } from "@tartaria/domino";
import { actionName, foldEvents, sameTile } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { TilePicture } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Theatre } from "../../playback/theatre.js";
import { takeFocus } from "../../shell/focus.js";
import { IconButton, SIGNS } from "../../shell/icon.js";
import { useInView } from "../../shell/in-view.js";
import { useKeys } from "../../shell/keys.js";
import { language, say } from "../../shell/language.js";
import { Table } from "../table.js";
import { explain, foresee, judge, lookBack } from "./lessons.js";
import { MoveList, Totals } from "./moves.js";
import { usePerfectLines, usePlayOut } from "./perfect-lines.js";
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
  /** The tiles that are only a guess, in a hand from a real table. They lie face down. */
  readonly guessed?: readonly Tile[];
}

const CHOICES = {
  played: { en: "Played", es: "Jugó" },
  better: { en: "Better", es: "Mejor" },
  hindsight: { en: "In hindsight", es: "A posteriori" },
};

/** Steps through a hand with all tiles open. It opens on the move that cost a person most. */
export function Study({
  snapshot,
  hand,
  moves,
  people,
  path,
  guessed = [],
}: StudyProps): JSX.Element {
  const positions = useMemo(() => positionsOf(snapshot, hand), [snapshot, hand]);
  const costly = moves.filter(({ cost }) => cost > 0);
  const own = costly.filter(({ seat }) => people.includes(seat));
  const mistakes = own.length > 0 ? own : costly;
  const [worst] = mistakes.toSorted((one, other) => other.cost - one.cost);
  const [{ place, chosen }, setShown] = useState({
    place: worst ? worst.move - 1 : 0,
    chosen: 0,
  });
  const goTo = (to: number): void =>
    setShown({ place: Math.max(0, Math.min(moves.length - 1, to)), chosen: 0 });
  const verdict = useInView<HTMLParagraphElement>(place);
  // On a phone the list is a long way under the table.
  const [listPresses, setListPresses] = useState(0);
  const goToFromList = (to: number): void => {
    goTo(to);
    setListPresses(listPresses + 1);
  };
  const nextMistake = mistakes.find(({ move }) => move > place + 1) ?? mistakes[0];
  useKeys({ ArrowLeft: () => goTo(place - 1), ArrowRight: () => goTo(place + 1) });

  const [move, spoken] = [moves[place] as ReviewedMove, language.value];
  const position = positions[place] as Position;
  const isPartial = guessed.length > 0;
  const choices = useMemo(() => {
    const { played, best, cost, hindsight } = move;
    const shown = [
      { kind: "played", action: played } as const,
      cost > 0 && ({ kind: "better", action: best } as const),
      hindsight && hindsight.cost > 0 && ({ kind: "hindsight", action: hindsight.best } as const),
    ];
    return shown.flatMap((choice) =>
      choice ? { ...choice, ...sequelOf(position, choice.action, spoken, isPartial) } : [],
    );
  }, [move, position, spoken, isPartial]);
  const lines = usePerfectLines(
    position,
    move,
    choices.map(({ action }) => action),
  );
  const playOut = usePlayOut(choices[chosen]?.events, lines[chosen]);
  const folded = foldEvents(playOut.events);
  const hands = folded.hands.map((tiles) =>
    tiles.map((tile) => (tile && guessed.some((other) => sameTile(other, tile)) ? null : tile)),
  );
  const state = { ...folded, hands };
  return (
    <Theatre look="study" subject={listPresses}>
      <Table
        state={playOut.begun ? state : { ...state, turn: move.seat }}
        rules={snapshot.setup.rules}
        seat={people[0] ?? 0}
        open="all"
      >
        <p ref={verdict} class="judgement" role="status">
          <b>
            {move.move}. {state.players[move.seat]}:
          </b>{" "}
          {say(judge(move, isPartial))}
        </p>
        {choices.map(({ kind, action, lines: told }, index) => (
          <button
            key={index}
            ref={index === 0 ? takeFocus : undefined}
            type="button"
            class={index === 0 && move.cost > 0 ? "choice mistake" : "choice"}
            aria-pressed={chosen === index}
            onClick={() => setShown({ place, chosen: index })}
          >
            {"tile" in action && <TilePicture heads={action.tile} upright />}
            <span>
              {say(CHOICES[kind])}: {actionName(action, spoken, position.faces, state.players)}{" "}
              <small>
                {kind === "hindsight"
                  ? say(lookBack(move.hindsight?.cost ?? 0, lines[index] ?? [], state.players))
                  : `${told.join(" ")} ${say(foresee(move, kind === "better"))}`}
              </small>
            </span>
          </button>
        ))}
      </Table>
      <div class="beside">
        <div class="transport" data-keep-clear data-repeats>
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
          <IconButton
            shape={SIGNS.play}
            label={say({
              en: "Show perfect play from here",
              es: "Ver el juego perfecto desde aquí",
            })}
            disabled={!lines[chosen]?.length}
            onClick={playOut.begin}
          />
          {nextMistake && (
            <button type="button" class="next-mistake" onClick={() => goTo(nextMistake.move - 1)}>
              {say({ en: "Next mistake", es: "Siguiente error" })}
            </button>
          )}
        </div>
        <Totals state={state} moves={moves} />
        <MoveList state={state} moves={moves} current={place} onChoose={goToFromList} />
        <p class="muted method">{say(explain(moves, isPartial))}</p>
        <a class="button primary" href={`#/${path}`}>
          {say({ en: "Back to the game", es: "Volver a la partida" })}
        </a>
      </div>
    </Theatre>
  );
}
