import { nameAction } from "@tartaria/app-kit/domino";
import type { Snapshot } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TilePicture } from "../../art/tile.js";
import { Theatre } from "../../playback/theatre.js";
import { takeFocus } from "../../shell/focus.js";
import { IconButton, SIGNS } from "../../shell/icon.js";
import { useKeys } from "../../shell/keys.js";
import { language, say } from "../../shell/language.js";
import { Board } from "../board.js";
import { sceneOf } from "../scene.js";
import { explain, foresee, judge } from "./lessons.js";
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
}

/** Steps through a hand with all tiles open. It opens on the move that cost a person most. */
export function Study({ snapshot, hand, moves, people, path }: StudyProps): JSX.Element {
  const positions = useMemo(() => positionsOf(snapshot, hand), [snapshot, hand]);
  const costly = moves.filter(({ cost }) => cost > 0);
  const own = costly.filter(({ seat }) => people.includes(seat));
  const mistakes = own.length > 0 ? own : costly;
  const [worst] = mistakes.toSorted((one, other) => other.cost - one.cost);
  const [{ place, better }, setShown] = useState({
    place: worst ? worst.move - 1 : 0,
    better: false,
  });
  const goTo = (to: number): void =>
    setShown({ place: Math.max(0, Math.min(moves.length - 1, to)), better: false });
  const nextMistake = mistakes.find(({ move }) => move > place + 1) ?? mistakes[0];
  useKeys({ ArrowLeft: () => goTo(place - 1), ArrowRight: () => goTo(place + 1) });

  const [move, spoken] = [moves[place] as ReviewedMove, language.value];
  const position = positions[place] as Position;
  const choices = useMemo(
    () =>
      (move.cost > 0 ? [move.played, move.best] : [move.played]).map((action) => ({
        action,
        ...sequelOf(position, action, spoken),
      })),
    [move, position, spoken],
  );
  const lines = usePerfectLines(position, move);
  const chosen = better ? 1 : 0;
  const playOut = usePlayOut(choices[chosen]?.events, lines[chosen]);
  const scene = sceneOf(playOut.events);
  return (
    <Theatre look="study">
      <Board
        scene={playOut.begun ? scene : { ...scene, turn: move.seat }}
        rules={snapshot.setup.rules}
        bottom={people[0] ?? 0}
        open="all"
      >
        <p class="judgement" role="status">
          <b>
            {move.move}. {scene.players[move.seat]}:
          </b>{" "}
          {say(judge(move))}
        </p>
        {choices.map(({ action, lines: told }, index) => (
          <button
            key={index}
            ref={index === 0 ? takeFocus : undefined}
            type="button"
            class={index === 0 && move.cost > 0 ? "choice mistake" : "choice"}
            aria-pressed={better === (index === 1)}
            onClick={() => setShown({ place, better: index === 1 })}
          >
            {"tile" in action && <TilePicture heads={action.tile} upright />}
            <span>
              {say(index === 0 ? { en: "Played", es: "Jugó" } : { en: "Better", es: "Mejor" })}:{" "}
              {say(nameAction(action))}{" "}
              <small>
                {told.join(" ")}{" "}
                {say(foresee(move, index === 1, lines[index] ?? [], scene.players))}
              </small>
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
        <Totals scene={scene} moves={moves} />
        <MoveList scene={scene} moves={moves} current={place} onChoose={goTo} />
        <p class="muted method">{say(explain(moves))}</p>
        <a class="button primary" href={`#/${path}`}>
          {say({ en: "Back to the game", es: "Volver a la partida" })}
        </a>
      </div>
    </Theatre>
  );
}
