import type {
  Action,
  Duel,
  Extensions,
  Match,
  Passage,
  SeatEvent,
  TableState,
  View,
} from "@tartaria/combat";
import type { Slip } from "@tartaria/combat/bots";
import type { Turn } from "@tartaria/core";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The properties of `<tartaria-combat-board>`. It needs only `state` or `turn`. */
export interface BoardProperties {
  /** The table to draw, as `foldEvents` makes it from a seat's events. Without it, the last turn's view is drawn. */
  state?: TableState;
  /** The turn to put to a person. The board clears it once they have chosen; set it again to ask again. */
  turn?: Turn<Match>;
  /** The seat of the one person at this screen. Without it, rolls lie face up only during their turn. It is also an attribute. */
  seat?: number;
  /** Whose rolls lie face up: those of the `seat`, by default, or `all` that the state shows. It is also an attribute. */
  open?: "seat" | "all";
  /** The seat that a shared screen is to be passed to. The board asks for that player, and sends `combat-uncover`. */
  coveredFor?: number;
  /** The newest event, which the cards act out. */
  event?: SeatEvent;
  /** The narrator's words for that event. */
  passage?: Passage;
  /** How fast the cards move, by default 1. */
  speed?: number;
  /** Promises what the engine's `odds` returns. With it, each card that could answer the rival's shows its chance. */
  odds?: (view: View) => Promise<readonly Duel[]>;
  /** A seat, whose worst slips the end then tells. */
  review?: {
    readonly seat: number;
    /** Promises what the bots' `review` returns for it. */
    readonly find: () => Promise<readonly Slip[]>;
  };
  /** Whether to fetch portraits that are web addresses. That tells their hosts who watches, so it is off by default. */
  webPortraits?: boolean;
  /** The match's, if its rules name any. */
  extensions?: Extensions;
  /** Whether the board is what the page is for. It is then as tall as the window, and has the keys without a click. It is also an attribute. */
  fullpage?: boolean;
}

/** What every part of a board is drawn from. */
export interface Table extends BoardProperties {
  readonly state: TableState;
  /** Answers the turn. It is missing for a moment at first, while a press would be meant for the last one. */
  readonly act?: (action: Action) => void;
  readonly uncover?: () => void;
}

/** Both seats. */
export const SEATS = [0, 1] as const;

/** The table that a component is in. */
export const TableContext = createContext<Table | undefined>(undefined);

/** See {@link Table}. */
export function useTable(): Table {
  return useContext(TableContext) as Table;
}

/** The rolls that lie face up: a lone player's, or on a shared screen those that come with a turn. */
export function rollsInView({ state, seat, turn, open }: Table): readonly number[] | undefined {
  if (open === "all") return undefined;
  return (
    (seat === undefined ? turn?.view.hands?.[turn.seat] : state.hands?.[seat])?.rolls ?? undefined
  );
}
