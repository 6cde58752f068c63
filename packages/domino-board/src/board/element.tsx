import type { LegalAction, TableState } from "@tartaria/domino";
import { drawnElement, emit, Frame, takes } from "@tartaria/element-kit";
import css from "../styles/board-element.css?inline";
import { Board } from "./board.js";
import { PendingMove } from "./pending-move.js";
import { type BoardProperties, SceneContext } from "./scene.js";

/** What a `domino-move` event tells. */
export interface MoveDetail {
  /** One play, or all of one discard. Apply them to the match in order. */
  readonly actions: readonly LegalAction[];
}

/** Each board's choice in progress. It outlasts a move to another window, but not a new question. */
const asked = new WeakMap<Element, { question: string; move: PendingMove | undefined }>();

/**
 * `<tartaria-board>`: the table, the players and a seat's tiles. It knows no rules. It offers the
 * moves that it is given, and tells of the one chosen with a `domino-move` event. Its children are
 * shown under the table whenever it asks for no move.
 */
export class BoardElement extends drawnElement<BoardProperties>({
  css,
  attributes: ["seat", "open"],
  properties: {
    state: takes.tableState("hands"),
    seat: takes.seat,
    legal: takes.list,
    open: takes.oneOf("seat", "all", "none"),
    swap: takes.anything,
    rules: takes.anything,
    previews: takes.list,
    known: takes.anything,
    advise: takes.anything,
    numerals: takes.anything,
  },
  draw(given, board, sets) {
    const { state, seat: bottom = 0 } = given;
    if (!state) return <Frame>{null}</Frame>;
    const question = (): string => `${sets.get("legal")} ${sets.get("swap")}`;
    if (asked.get(board)?.question !== question()) {
      asked.set(board, { question: question(), move: ask(board, state, question) });
    }
    return (
      <Frame>
        <SceneContext.Provider value={{ ...given, state, bottom, move: asked.get(board)?.move }}>
          <Board />
        </SceneContext.Provider>
      </Frame>
    );
  },
}) {}

function ask(
  board: HTMLElement & BoardProperties,
  { faces }: TableState,
  question: () => string,
): PendingMove | undefined {
  const { legal, swap, advise } = board;
  if (!legal?.some(({ type }) => type !== "advance")) return undefined;
  const put = question();
  const make = (actions: readonly LegalAction[]): void => {
    // A second press may come before the board is drawn again.
    if (question() !== put) return;
    board.legal = undefined;
    emit(board, "domino-move", { actions } satisfies MoveDetail);
  };
  return new PendingMove({ faces, legal, swap, make, advise });
}
