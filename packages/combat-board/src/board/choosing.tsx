// The scenes in which a card is chosen: the lineup, the draft, and the secret choice before a round.
import {
  type Action,
  type Card,
  describeEffect,
  type TableState,
  turnPrompt,
} from "@tartaria/combat";
import { useAwaited, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { CardFace, Champion, Legend } from "./card.js";
import { Choice, Cover, House, Prompt } from "./parts.js";
import { rollsInView, SEATS, type Table, useTable } from "./table.js";

/** As many as the preset has, and as the scenes are laid out for. */
const USUAL_CARDS = 8;

/** Both houses' cards in full: as a match opens, and while someone chooses. */
export function Lineup(): JSX.Element {
  const { say, percent } = useWords();
  const table = useTable();
  const { state, turn, coveredFor } = table;
  const chances = useAwaited(() => answerChances(table), [turn]);
  const place = (card: Card): JSX.Element => {
    const [action, chance] = [actionFor(card, table), chances?.get(card.id)];
    return action ? (
      <Choice key={card.id} class="pickable" action={action}>
        <CardFace card={card} />
        {chance !== undefined && (
          <span class="badge">
            {say({ en: "wins", es: "gana" })} {percent(chance)}
          </span>
        )}
      </Choice>
    ) : (
      <div key={card.id} class={card.id === turn?.view.picked ? "picked" : ""}>
        <CardFace card={card} />
      </div>
    );
  };
  const question = turn ? turnPrompt(turn).question : { en: "against", es: "contra" };
  return (
    <div class="lineup">
      {SEATS.toReversed().map((seat) => (
        <House key={seat} class="house" seat={seat}>
          <div class="house-cards spread">{state.players[seat].cards.map(place)}</div>
        </House>
      ))}
      <p class="question" data-keep-clear role="status">
        {coveredFor === undefined ? say(question) : <Cover />}
      </p>
      <Legend />
    </div>
  );
}

/** The draft. Every card keeps its place, and takes the colour of the house that chooses it. */
export function Draft(): JSX.Element {
  const { state } = useTable();
  const drafter = state.drafter === null ? undefined : state.players[state.drafter].name;
  const waiting = drafter
    ? { en: `${drafter} is choosing…`, es: `${drafter} está eligiendo…` }
    : { en: "Both houses are ready.", es: "Las dos casas están listas." };
  const place = (card: Card): JSX.Element => {
    const owner = SEATS.find((seat) => state.players[seat].cards.some(({ id }) => id === card.id));
    if (owner === undefined) return <Slot key={card.id} card={card} />;
    return (
      <Slot
        key={card.id}
        card={card}
        look={`taken side-${owner}`}
        badge={state.players[owner].name}
      />
    );
  };
  return (
    <div class={sceneClass("drafting", state)}>
      <div class="rivals">
        {SEATS.map((seat) => (
          <House key={seat} class="house-head" seat={seat} />
        ))}
      </div>
      <div class="pool">{state.cards.map(place)}</div>
      <Legend champions />
      <Prompt otherwise={waiting} />
    </div>
  );
}

/** Both houses, and the player's new rolls, while the cards for a round are chosen. */
export function Field(): JSX.Element {
  const { say } = useWords();
  const table = useTable();
  const { state, turn, extensions } = table;
  const rolls = rollsInView(table);
  const sent = [state.picked?.seat === table.seat && state.picked?.card, turn?.view.picked];
  const waiting = {
    en: "The houses are choosing who fights…",
    es: "Las casas eligen quién lucha…",
  };
  const place = (card: Card): JSX.Element => {
    const action = actionFor(card, table);
    const badge = turn && action && say(describeEffect(turn.view, action, extensions));
    return (
      <Slot key={card.id} card={card} look={sent.includes(card.id) ? "sent" : ""} badge={badge} />
    );
  };
  return (
    <div class={sceneClass("fielding", state)}>
      <div class="rivals">
        {SEATS.map((seat) => (
          <House key={seat} class="house-head" seat={seat}>
            <div class="ranks">{state.players[seat].cards.map(place)}</div>
          </House>
        ))}
      </div>
      <div class="tray">
        <Cover />
        {rolls && (
          <p class="in-hand spread">
            <span class="muted">{say({ en: "Your rolls", es: "Tus tiradas" })}</span>
            {rolls.map((roll, index) => (
              <b key={index}>{roll} </b>
            ))}
          </p>
        )}
      </div>
      <Prompt otherwise={waiting} />
    </div>
  );
}

function Slot({
  card,
  look = "",
  badge,
}: {
  card: Card;
  look?: string;
  badge?: string;
}): JSX.Element {
  const action = actionFor(card, useTable());
  const champion = <Champion card={card} />;
  return (
    <div class={`slot ${look}`}>
      {action ? (
        <Choice class="choosable" action={action}>
          {champion}
        </Choice>
      ) : (
        champion
      )}
      {badge && <span class="badge clipped">{badge}</span>}
    </div>
  );
}

function actionFor({ id }: Card, { turn }: Table): Action | undefined {
  return turn?.legal.find((action) => "card" in action && action.card === id);
}

// For each card that could answer the one picked, its chance to kill it.
async function answerChances({ turn, odds }: Table): Promise<Map<number, number> | undefined> {
  if (!odds || !turn || turn.view.picked === null) return undefined;
  const { starter, picked } = turn.view;
  const possible = (await odds(turn.view)).filter(
    (duel) => duel.starter === starter && duel.cards[duel.starter] === picked,
  );
  // A duel's chances are player 0's, so when that player has led, a loss is the answer's win.
  return new Map(
    possible.map(({ cards, win, loss }) => (starter === 0 ? [cards[1], loss] : [cards[0], win])),
  );
}

function sceneClass(scene: string, { cards }: TableState): string {
  return `conquest ${scene}${cards.length > USUAL_CARDS ? " many" : ""}`;
}
