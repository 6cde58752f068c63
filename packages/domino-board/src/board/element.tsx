import type { KnownFacts, LegalAction, Preview, Rules, Swap, TableState } from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";
import { drawnElement, emit, Frame, takes } from "@tartaria/element-kit";
import css from "../styles/board-element.css?inline";
import { Board } from "./board.js";
import { PendingMove } from "./pending-move.js";

/** What a `domino-move` event tells. */
export interface MoveDetail {
  /** One play, or all of one discard. Apply them to the match in order. */
  readonly actions: readonly LegalAction[];
}

/** The properties of `<tartaria-board>`. */
export interface BoardProperties {
  /** The table to draw, as `foldEvents` makes it from a seat's events. */
  state: TableState | undefined;
  /** The seat at the bottom, by default 0. It is also an attribute. */
  seat: number | undefined;
  /** The moves to offer that seat. The board clears it once one is chosen; set it again to ask again. */
  legal: readonly LegalAction[] | undefined;
  /** Whose tiles lie face up, of those that the state shows. By default `seat`. It is also an attribute. */
  open: "seat" | "all" | "none" | undefined;
  /** The view's `swap`. With it, the tiles of a discard are chosen together, and not one by one. */
  swap: Swap | null | undefined;
  /** They only decide what is shown: the boneyard, the sum of the ends, and feet from the first tile on. */
  rules: Rules | undefined;
  /** From `previewPlays`. With them, a choice between plays says what each leaves and scores. */
  previews: readonly Preview[] | undefined;
  /** From `knownFacts`. With it, the board shows who lacks which numbers, and what is unseen. */
  known: KnownFacts | undefined;
  /** Works out a hint. With it, the board has a button that asks for one. */
  advise: (() => Promise<Advice>) | undefined;
  /** Whether tiles show numerals in place of pips. By default, those of a large set do. */
  numerals: boolean | undefined;
  /** Whether the board is what the page is for. It is then as tall as the window, and has the keys without a click. It is also an attribute. */
  fullpage: boolean;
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
  draw({ state, seat = 0, open = "seat", previews = [], rules, known, numerals }, board, sets) {
    if (!state) return <Frame>{null}</Frame>;
    const question = (): string => `${sets.get("legal")} ${sets.get("swap")}`;
    if (asked.get(board)?.question !== question()) {
      asked.set(board, { question: question(), move: ask(board, state, question) });
    }
    return (
      <Frame>
        <Board
          {...{ state, open, previews, rules, known, numerals }}
          bottom={seat}
          move={asked.get(board)?.move}
        />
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
  return new PendingMove({ faces, legal, swap }, { make, advise });
}
