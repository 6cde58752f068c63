import crown from "icon:crown";
import { describeSlip } from "@tartaria/combat/bots";
import { Icon, useAwaited, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { Throne } from "../art/throne.js";
import { CardFace, Likeness } from "./card.js";
import { type Table, useTable } from "./table.js";

const MOST_SLIPS = 2;
const WON = { en: "You win. ", es: "Has ganado. " };
const LOST = { en: "You lose. ", es: "Has perdido. " };
const ALIVE = { en: "alive", es: "con vida" };
const DEAD = { en: "dead", es: "sin vida" };
const COSTLIEST = { en: "The choices that cost most", es: "Las decisiones que más costaron" };
const WHERE_LOST = { en: "Where it was lost", es: "Dónde se perdió" };
const NO_SLIPS = {
  en: "No single choice cost much. The rolls and the rival decided it.",
  es: "Ninguna decisión costó mucho. Decidieron las tiradas y el rival.",
};

/** The winning house takes the throne, with its healthiest card in the seat. A review takes the place of its cards. */
export function Ceremony(): JSX.Element {
  const { say } = useWords();
  const { state, seat, passage, review } = useTable();
  const { name, cards } = state.players[state.winner ?? 0];
  const [first] = cards.toSorted((one, other) => other.health - one.health);
  // Only a draft and dealt rolls can be reviewed.
  const reviewed = state.hands || state.rules?.draft ? review : undefined;
  return (
    <div class={`ceremony side-${state.winner}`}>
      <div class="enthroned">
        <Throne />
        {first && <Likeness card={first} />}
        <Icon shape={crown} />
      </div>
      <h2 data-keep-clear>{passage?.heading ?? name}</h2>
      <p class="muted">
        {seat !== undefined && <b class="own-house">{say(seat === state.winner ? WON : LOST)}</b>}
        {!reviewed && passage?.lists?.[0]?.caption}
      </p>
      {reviewed ? (
        <Slips {...reviewed} />
      ) : (
        <div class="house-cards spread">
          {cards.map((card) => (
            <div key={card.id}>
              <CardFace card={card} />
              <span class="badge">{say(card.health > 0 ? ALIVE : DEAD)}</span>
            </div>
          ))}
        </div>
      )}
      <slot class="onward spread" data-keep-clear />
    </div>
  );
}

// The choices that cost a player most, as the expert judges them from what that player knew.
function Slips({ seat, find }: NonNullable<Table["review"]>): JSX.Element {
  const { say } = useWords();
  const slips = useAwaited(find, [seat]);
  return (
    <div class="slips" aria-busy={!slips} data-keep-clear>
      <h3>{say(useTable().state.winner === seat ? COSTLIEST : WHERE_LOST)}</h3>
      {slips?.slice(0, MOST_SLIPS).map((slip, place) => (
        <p key={place}>{say(describeSlip(slip))}</p>
      ))}
      {slips?.length === 0 && <p>{say(NO_SLIPS)}</p>}
    </div>
  );
}
