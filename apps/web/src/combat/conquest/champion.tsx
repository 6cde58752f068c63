import blade from "icon:broadsword";
import shield from "icon:checked-shield";
import {
  abilityName,
  type Card,
  cardName,
  damage,
  describeAbility,
  raceName,
  type TableState,
} from "@tartaria/combat";
import type { JSX } from "preact";
import { Icon } from "../../shell/icon.js";
import { language, say } from "../../shell/language.js";
import { Bust } from "../card.js";
import "./champion.css";

interface ChampionProps {
  readonly card: Card;
  readonly state: TableState;
  /** The health of a full bar. */
  readonly full: number;
}

const BEST_BLOW = { en: "best blow", es: "mejor golpe" };
const DEFENCE = { en: "defence", es: "defensa" };

/** A card cut down to what a choice turns on: its health, its best blow, its defence and its ability. */
export function Champion({ card, state, full }: ChampionProps): JSX.Element {
  const { ability, abilityUsed } = card;
  const spoken = language.value;
  return (
    <span class={card.health === 0 ? "champion dead" : "champion"}>
      <Bust card={card} full={full} />
      <span class="champion-facts">
        <b class="champion-name">{cardName(card, state.cards)}</b>
        <span class="champion-race">{raceName(card.race, spoken, card.raceNames)}</span>
        <span class="champion-numbers">
          <span title={say(BEST_BLOW)}>
            <Icon shape={blade} />
            <span class="unseen">{say(BEST_BLOW)} </span>
            {damage(card, { armor: 0, speed: 0 }, 100, state.rules)}
          </span>
          <span title={say(DEFENCE)}>
            <Icon shape={shield} />
            <span class="unseen"> {say(DEFENCE)} </span>
            {card.armor * card.speed}
          </span>
        </span>
      </span>
      {ability && (
        <span class={abilityUsed ? "champion-ability used" : "champion-ability"}>
          <b>{abilityName(ability, spoken)}:</b>{" "}
          {abilityUsed ? say({ en: "used", es: "ya no queda" }) : describeAbility(ability, spoken)}
        </span>
      )}
    </span>
  );
}

/** What the icons on a {@link Champion} mean. */
export function ChampionLegend(): JSX.Element {
  return (
    <p class="legend">
      <span>
        <Icon shape={blade} />
        {say(BEST_BLOW)}
      </span>
      <span>
        <Icon shape={shield} />
        {say({ en: "defence, which softens each blow", es: "defensa, que suaviza cada golpe" })}
      </span>
    </p>
  );
}
