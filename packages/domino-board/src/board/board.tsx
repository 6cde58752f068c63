import type { KnownFacts, Preview, Rules, TableState } from "@tartaria/domino";
import { hasBranches } from "@tartaria/domino";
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

interface BoardProps {
  readonly state: TableState;
  /** A transcript does not name them. */
  readonly rules: Rules | undefined;
  /** The seat at the bottom of the screen. */
  readonly bottom: number;
  /** Whose tiles are face up. All are, once a hand ends. */
  readonly open: "all" | "seat" | "none";
  readonly numerals: boolean | undefined;
  /** The move that the bottom seat is asked for, if it is. */
  readonly move: PendingMove | undefined;
  readonly previews: readonly Preview[];
  /** What the bottom seat knows of the hidden tiles, if that is to be shown. */
  readonly known: KnownFacts | undefined;
}

/** As many as a small phone has room for. */
const TILES_IN_A_ROW = 7;
/** With more sides than this, the rack shows only its own score. */
const MOST_TALLIED = 4;

/** The felt, with the players around it. It knows no rules. */
export function Board({
  state,
  rules,
  bottom,
  open,
  numerals,
  move,
  previews,
  known,
}: BoardProps): JSX.Element {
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
