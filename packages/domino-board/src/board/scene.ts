import type { KnownFacts, LegalAction, Preview, Rules, Swap, TableState } from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PendingMove } from "./pending-move.js";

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

/** All that the parts of a board draw. */
export interface Scene extends Omit<BoardProperties, "seat"> {
  readonly state: TableState;
  /** The seat at the bottom of the screen. Its tiles come from there, and its train is the nearest. */
  readonly bottom: number;
  /** The move that that seat is asked for, if it is. */
  readonly move: PendingMove | undefined;
}

/** The scene of the board that a component is in. */
export const SceneContext = createContext<Scene | undefined>(undefined);

/** See {@link Scene}. */
export function useScene(): Scene {
  return useContext(SceneContext) as Scene;
}

/** The classes of an open face's square, and if it is lit, what a tap does. The keyboard reaches the same plays through the buttons over the rack. */
export function useSpot(face: number): { look: string; onClick?: () => void } {
  const { move } = useScene();
  if (!move?.isLit(face)) return { look: "spot" };
  const look = move.isStressed(face) ? "spot lit stressed" : "spot lit";
  return { look, onClick: () => move.chooseFace(face) };
}
