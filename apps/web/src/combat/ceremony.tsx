import crown from "icon:crown";
import { cardName, type Passage, type Seat, type TableState } from "@tartaria/combat";
import type { ComponentChildren, JSX } from "preact";
import { Throne } from "../art/throne.js";
import { Icon } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { CardFace, Picture } from "./card.js";
import "./ceremony.css";

interface CeremonyProps {
  readonly state: TableState;
  /** The health of a full bar. */
  readonly full: number;
  /** The seat of the one person at this screen, if there is just one. */
  readonly own: number | undefined;
  readonly winner: Seat;
  readonly passage: Passage | undefined;
  /** Shown in place of the winner's cards, to tell a loser why. */
  readonly review?: ComponentChildren;
  /** What can be done next. */
  readonly children: ComponentChildren;
}

/** The winning house takes the throne, with its healthiest card in the seat. */
export function Ceremony(props: CeremonyProps): JSX.Element {
  const { state, full, own, winner, passage, review, children } = props;
  const { cards } = state.players[winner];
  const [first] = cards.toSorted((one, other) => other.health - one.health);
  return (
    <div class={`ceremony side-${winner}`}>
      <div class="enthroned">
        <Throne />
        {first && (
          <Picture
            race={first.portrait ?? first.race}
            name={first.name}
            armor={first.armor}
            image={first.image}
          />
        )}
        <Icon shape={crown} />
      </div>
      <h2 data-keep-clear>{passage?.heading}</h2>
      <p class="muted">
        {own !== undefined && (
          <b class="own-house">
            {say(
              own === winner
                ? { en: "You win. ", es: "Has ganado. " }
                : { en: "You lose. ", es: "Has perdido. " },
            )}
          </b>
        )}
        {!review && passage?.lists?.[0]?.caption}
      </p>
      {review ?? (
        <div class="house-cards">
          {cards.map((card) => (
            <div key={card.id}>
              <CardFace card={card} name={cardName(card, state.cards)} full={full} />
              <span class="badge">
                {say(
                  card.health > 0
                    ? { en: "alive", es: "con vida" }
                    : { en: "dead", es: "sin vida" },
                )}
              </span>
            </div>
          ))}
        </div>
      )}
      <div class="row" data-keep-clear>
        {children}
      </div>
    </div>
  );
}
