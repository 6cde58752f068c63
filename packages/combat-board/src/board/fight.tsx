// The two scenes of a round: one that chance decides, and one with dealt rolls.
import { type Card, cardName, type Hand, type Seat } from "@tartaria/combat";
import { useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { Bust, CardFace, Champion } from "./card.js";
import { Fighter } from "./fighter.js";
import { House, Prompt } from "./parts.js";
import { SEATS, useTable } from "./table.js";
import { Tray } from "./tray.js";

/** Both houses' benches, and the two cards that fight. */
export function Duel(): JSX.Element {
  const { say } = useWords();
  const { players, round } = useTable().state;
  return (
    <div class="duel">
      <div class="benches">
        {SEATS.map((seat) => (
          <House key={seat} class="bench" seat={seat}>
            <Busts class="busts" cards={players[seat].cards} />
          </House>
        ))}
        <p class="round-number">
          <small>{say({ en: "Round", es: "Ronda" })}</small> {round?.round}
        </p>
      </div>
      <div class="fighters">
        {SEATS.map((seat) => (
          <Fighter key={`${round?.round} ${seat}`} seat={seat} Face={CardFace} />
        ))}
      </div>
      <Caption />
    </div>
  );
}

/** The two cards, the rolls that each has left, and the player's own to spend. */
export function Melee(): JSX.Element {
  const { state, open } = useTable();
  const { players, round, hands } = state;
  const side = (seat: Seat): JSX.Element => {
    const reserves = players[seat].cards.filter(({ id }) => id !== round?.cards[seat]);
    return (
      <House key={seat} class="house-head" seat={seat}>
        <div class="corner">
          <Busts class="busts reserves spread" cards={reserves} />
          <Fighter key={round?.round} seat={seat} Face={Champion} />
        </div>
        {hands && <RollsLeft hand={hands[seat]} open={open === "all"} />}
      </House>
    );
  };
  return (
    <div class="conquest melee">
      <div class="rivals">{SEATS.map(side)}</div>
      <Caption />
      {open !== "all" && <Tray />}
      {open !== "all" && <Prompt />}
    </div>
  );
}

function Busts({ class: look, cards }: { class: string; cards: readonly Card[] }): JSX.Element {
  const { cards: all, round } = useTable().state;
  return (
    <ul class={look}>
      {cards.map((card) => (
        <li
          key={card.id}
          class={round?.cards.includes(card.id) ? "fighting" : ""}
          title={cardName(card, all)}
        >
          <span class="unseen">{cardName(card, all)}, </span>
          <Bust card={card} />
        </li>
      ))}
    </ul>
  );
}

function Caption(): JSX.Element {
  const told = useTable().passage?.parts.find(({ tag }) => tag === "deed" || tag === "pairing");
  return (
    <p class="caption" aria-hidden="true">
      {told?.text}
    </p>
  );
}

// A player's own rolls are in the tray, and face down here.
function RollsLeft({ hand: { count, rolls }, open }: { hand: Hand; open: boolean }): JSX.Element {
  const label = useWords().say({ en: `Rolls left: ${count}`, es: `Tiradas que quedan: ${count}` });
  return (
    <p class="rolls-left spread" title={label}>
      <span class="unseen">{label}</span>
      {Array.from({ length: count }, (_, place) => (
        <i key={place}>{open && rolls?.[place]}</i>
      ))}
    </p>
  );
}
