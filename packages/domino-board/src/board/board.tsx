import {
  hasBranches,
  type KnownFacts,
  type LegalAction,
  type Preview,
  type Rules,
  type Swap,
  type TableState,
} from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";
import { useWords } from "@tartaria/element-kit";
import { Numerals, suitsNumerals, teamOf } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { Unseen } from "./aids.js";
import { Feet, Trains } from "./branches.js";
import { Chain } from "./chain.js";
import type { PendingMove } from "./pending-move.js";
import { NameTag, Plaque, Tiles } from "./plaque.js";
import { Rack } from "./rack.js";
import { TurnPrompt } from "./turn-prompt.js";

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

interface BoardProps extends BoardProperties {
  readonly state: TableState;
  /** The move that the bottom seat is asked for, if it is. */
  readonly move: PendingMove | undefined;
}

/** As many as a small phone has room for. */
const TILES_IN_A_ROW = 7;
/** With more sides than this, the rack shows only its own score. */
const MOST_TALLIED = 4;

/** The felt, with the players around it. It knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { state, rules, seat: bottom = 0, open = "seat", numerals, move, previews, known } = props;
  const { say } = useWords();
  const { order, handOver, boneyard } = state;
  const seats = order.length > 0 ? order : [...state.players.keys()];
  const place = seats.indexOf(bottom);
  const others = [...seats.slice(place + 1), ...seats.slice(0, place)];
  const held = state.hands[bottom] ?? [];
  // A seat whose tiles the state hides, as an onlooker's does, has none to play.
  const hasRack = (open === "seat" || move !== undefined) && !held.includes(null);
  const partner = say({ en: "partner", es: "pareja" });
  const hasTrains = state.faces.some(({ owner }) => owner !== undefined);
  const hasFeet = hasBranches(state) || (state.table.length > 0 && (rules?.doubles?.arms ?? 1) > 1);
  const Table = hasTrains ? Trains : hasFeet ? Feet : Chain;
  // Each train names its owner and counts their tiles, so plaques are needed only to show those.
  const showsPlaques =
    !hasTrains ||
    state.hands.some(
      (tiles, seat) => seat !== bottom && (handOver || open === "all") && tiles.some(Boolean),
    );
  return (
    <Numerals.Provider value={numerals ?? (rules ? suitsNumerals(rules) : state.centre !== null)}>
      <div class="board" style={{ "--_rack-rows": Math.ceil(held.length / TILES_IN_A_ROW) || 1 }}>
        <ul class="plaques" hidden={!showsPlaques}>
          {showsPlaques &&
            others.map((seat) => (
              <Plaque
                key={seat}
                state={state}
                seat={seat}
                open={handOver || open === "all"}
                lacks={known?.lacks[seat]}
                note={
                  open !== "all" && teamOf(state, seat) === teamOf(state, bottom)
                    ? partner
                    : undefined
                }
              />
            ))}
        </ul>
        <Table state={state} bottom={bottom} targets={move?.targets} known={known} />
        <div part="prompt" class="prompt" data-keep-clear>
          {move ? <TurnPrompt {...{ move, state, rules, previews }} seat={bottom} /> : <slot />}
        </div>
        <div class="near-side" data-keep-clear>
          {known && <Unseen unseen={known.unseen} />}
          <div class="near-tags">
            <NameTag
              state={state}
              seat={bottom}
              note={hasRack ? say({ en: "you", es: "tú" }) : undefined}
            />
            <p class="tally">
              {state.scores.map(
                (score, team) =>
                  (state.scores.length <= MOST_TALLIED || team === teamOf(state, bottom)) && (
                    <b key={team} class={`team-${team % 8}`}>
                      {score}
                    </b>
                  ),
              )}
              {rules && (rules.draw !== "never" || rules.exchange) && (
                <small>
                  {say({ en: "boneyard", es: "pozo" })} {boneyard}
                </small>
              )}
            </p>
          </div>
          {hasRack ? (
            <Rack tiles={held.filter((tile) => tile !== null)} move={move} />
          ) : (
            <Tiles
              state={state}
              tiles={handOver || open !== "none" ? held : held.map(() => null)}
            />
          )}
        </div>
      </div>
    </Numerals.Provider>
  );
}
