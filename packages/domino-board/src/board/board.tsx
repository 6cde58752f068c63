import { hasBranches } from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import { Numerals, suitsNumerals, teamOf, teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { Unseen } from "./aids.js";
import { Feet, Trains } from "./branches.js";
import { Chain } from "./chain.js";
import { NameTag, Plaque, Tiles } from "./plaque.js";
import { Rack } from "./rack.js";
import { useScene } from "./scene.js";
import { TurnPrompt } from "./turn-prompt.js";

/** As many as a small phone has room for. */
const TILES_IN_A_ROW = 7;
/** With more sides than this, the rack shows only its own score. */
const MOST_TALLIED = 4;

/** The felt, with the players around it. It knows no rules. */
export function Board(): JSX.Element {
  const { state, rules, bottom, open = "seat", numerals, move, known } = useScene();
  const { say } = useWords();
  const { order, handOver, boneyard } = state;
  const seats = order.length > 0 ? order : [...state.players.keys()];
  const place = seats.indexOf(bottom);
  const others = [...seats.slice(place + 1), ...seats.slice(0, place)];
  const held = state.hands[bottom] ?? [];
  // A seat whose tiles the state hides, as an onlooker's does, has none to play.
  const hasRack = (open === "seat" || move !== undefined) && !held.includes(null);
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
          {showsPlaques && others.map((seat) => <Plaque key={seat} seat={seat} />)}
        </ul>
        <Table />
        <div part="prompt" class="prompt" data-keep-clear>
          {move ? <TurnPrompt move={move} /> : <slot />}
        </div>
        <div class="near-side" data-keep-clear>
          {known && <Unseen unseen={known.unseen} />}
          <div class="near-tags">
            <NameTag seat={bottom} note={hasRack ? say({ en: "you", es: "tú" }) : undefined} />
            <p class="tally">
              {state.scores.map(
                (score, team) =>
                  (state.scores.length <= MOST_TALLIED || team === teamOf(state, bottom)) && (
                    <b key={team} style={teamStyle(team)}>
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
            <Rack tiles={held.filter((tile) => tile !== null)} />
          ) : (
            <Tiles seat={bottom} isOpen={open !== "none"} />
          )}
        </div>
      </div>
    </Numerals.Provider>
  );
}
