// The two scenes in which a card is chosen: the draft, and the secret choice before a round.
import { type Card, describeEffect, type Seat, type TableState } from "@tartaria/combat";
import type { JSX } from "preact";
import { takeFocus } from "../../shell/focus.js";
import { say } from "../../shell/language.js";
import { HouseName } from "../house-name.js";
import { Champion, ChampionLegend } from "./champion.js";
import { type Asking, Cover, Prompt, useAsking } from "./prompt.js";
import { rollsInView, type Seating } from "./seating.js";
import "./conquest.css";

/** What every scene of this board is drawn from. */
export interface SceneProps {
  readonly state: TableState;
  /** The health of a full bar. */
  readonly full: number;
  /** The seat of the one person at this screen, if there is just one. */
  readonly own: number | undefined;
  /** The people who play at this screen. A past match or an onlooker has none. */
  readonly seating: Seating | undefined;
}

const SEATS = [0, 1] as const;
/** As many as the preset has, and as the scenes are laid out for. */
const USUAL_CARDS = 8;

/** The draft. Every card keeps its place, and takes the colour of the house that chooses it. */
export function DraftScene({ state, full, own, seating }: SceneProps): JSX.Element {
  const asking = useAsking(seating);
  const drafter = state.drafter === null ? undefined : state.players[state.drafter].name;
  const waiting = drafter
    ? { en: `${drafter} is choosing…`, es: `${drafter} está eligiendo…` }
    : { en: "Both houses are ready.", es: "Las dos casas están listas." };
  return (
    <div class={sceneClass("drafting", state)}>
      <div class="rivals">
        {SEATS.map((seat) => (
          <div key={seat} class={`house-head side-${seat}`}>
            <HouseName state={state} seat={seat} own={own} />
          </div>
        ))}
      </div>
      <div class="pool">
        {state.cards.map((card) => {
          const owner = SEATS.find((seat) => holds(state, seat, card));
          return (
            <div key={card.id} class={owner === undefined ? "slot" : `slot taken side-${owner}`}>
              <Choosable card={card} state={state} full={full} asking={asking} />
              {owner !== undefined && <span class="badge">{state.players[owner].name}</span>}
            </div>
          );
        })}
      </div>
      <ChampionLegend />
      <Prompt seating={seating} otherwise={say(waiting)} />
    </div>
  );
}

/** Both houses, and the player's new rolls, while the cards for a round are chosen. */
export function FieldScene({ state, full, own, seating }: SceneProps): JSX.Element {
  const asking = useAsking(seating);
  const rolls = seating && rollsInView(seating, state);
  const sent = state.picked?.seat === own ? state.picked?.card : undefined;
  const waiting = {
    en: "The houses are choosing who fights…",
    es: "Las casas eligen quién lucha…",
  };
  return (
    <div class={sceneClass("fielding", state)}>
      <div class="rivals">
        {SEATS.map((seat) => (
          <div key={seat} class={`house-head side-${seat}`}>
            <HouseName state={state} seat={seat} own={own} />
            <div class="ranks">
              {state.players[seat].cards.map((card) => {
                const action = asking?.turn.legal.find(
                  (one) => "card" in one && one.card === card.id,
                );
                const isSent = card.id === sent || card.id === asking?.turn.view.picked;
                return (
                  <div key={card.id} class={isSent ? "slot sent" : "slot"}>
                    <Choosable card={card} state={state} full={full} asking={asking} />
                    {action && asking && (
                      <span class="badge">{say(describeEffect(asking.turn.view, action))}</span>
                    )}
                  </div>
                );
              })}
            </div>
          </div>
        ))}
      </div>
      <div class="tray">
        <Cover seating={seating} state={state} />
        {rolls && (
          <p class="in-hand">
            <span>{say({ en: "Your rolls", es: "Tus tiradas" })}</span>
            {rolls.map((roll, place) => (
              <b key={place}>{roll} </b>
            ))}
          </p>
        )}
      </div>
      <Prompt seating={seating} otherwise={say(waiting)} />
    </div>
  );
}

interface ChoosableProps extends Pick<SceneProps, "state" | "full"> {
  readonly card: Card;
  readonly asking: Asking | undefined;
}

function Choosable({ asking, ...shown }: ChoosableProps): JSX.Element {
  const action = asking?.turn.legal.find((one) => "card" in one && one.card === shown.card.id);
  if (!asking || !action) return <Champion {...shown} />;
  return (
    <button
      ref={action === asking.turn.legal[0] ? takeFocus : undefined}
      type="button"
      class="choosable"
      aria-disabled={!asking.settled}
      data-keep-clear
      onClick={() => asking.act(action)}
    >
      <Champion {...shown} />
    </button>
  );
}

function sceneClass(scene: string, { cards }: TableState): string {
  return `conquest ${scene}${cards.length > USUAL_CARDS ? " crowded" : ""}`;
}

function holds(state: TableState, seat: Seat, card: Card): boolean {
  return state.players[seat].cards.some(({ id }) => id === card.id);
}
