import { type Action, foldEvents, type Match, type Seat, type TableState } from "@tartaria/combat";
import type { Turn } from "@tartaria/core";
import { drawnElement, emit, Frame, takes } from "@tartaria/element-kit";
import css from "../styles/board.css?inline";
import { Board } from "./board.js";
import type { BoardProperties } from "./table.js";

/** What a `combat-move` event tells. */
export interface MoveDetail {
  /** One of the turn's legal actions. */
  readonly action: Action;
}

/** What a `combat-uncover` event tells. */
export interface UncoverDetail {
  /** The seat whose player says that they have the screen. */
  readonly seat: number;
}

/** The table that each board's last turn showed, which stays when the turn has been answered. */
const lastSeen = new WeakMap<Element, TableState>();

/**
 * `<tartaria-combat-board>`: the houses, their cards and a seat's rolls. It knows no rules. It offers
 * the actions of the turn that it is given, and tells of the one chosen with a `combat-move` event.
 * Its children are shown under the throne, when the match is over.
 */
export class BoardElement extends drawnElement<BoardProperties>({
  css,
  attributes: ["seat", "open"],
  properties: {
    state: takes.tableState("cards"),
    turn: takes.objectWith("legal", { en: "{seat, view, legal}", es: "{seat, view, legal}" }),
    seat: takes.seat,
    open: takes.oneOf("seat", "all"),
    coveredFor: takes.seat,
    event: takes.anything,
    passage: takes.anything,
    speed: Number,
    odds: takes.anything,
    review: takes.anything,
    webPortraits: Boolean,
    extensions: takes.anything,
  },
  draw(given, board) {
    const { turn, coveredFor } = given;
    if (turn && !given.state) lastSeen.set(board, tableOf(turn));
    const state = given.state ?? lastSeen.get(board);
    const act = (action: Action): void => {
      // A second press may come before the board is drawn again.
      if (board.turn !== turn) return;
      board.turn = undefined;
      emit(board, "combat-move", { action } satisfies MoveDetail);
    };
    const uncover = (): void => emit(board, "combat-uncover", { seat: coveredFor });
    return <Frame>{state && <Board {...given} {...{ state, act, uncover }} />}</Frame>;
  },
}) {}

function tableOf({ seat, view, legal }: Turn<Match>): TableState {
  const { players, rules, pool = [], hands = null, fight, rounds, starter } = view;
  const cards = [...players[0].cards, ...players[1].cards, ...pool].sort(
    (one, other) => one.id - other.id,
  );
  return {
    ...foldEvents([]),
    ...{ players, rules, pool, hands, cards, fighting: fight !== undefined },
    mostHealth: Math.max(...cards.map((card) => card.fullHealth ?? card.health)),
    drafter: legal[0]?.type === "draft" ? (seat as Seat) : null,
    round: fight
      ? {
          type: "round-started",
          round: rounds,
          cards: fight.cards,
          starter: starter ?? 0,
          reason: "lot",
        }
      : null,
  };
}
