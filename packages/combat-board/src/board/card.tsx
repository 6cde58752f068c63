// The ways in which a card is drawn: in full, cut down for a conquest, and as a bust.
import strength from "icon:biceps";
import blade from "icon:broadsword";
import armor from "icon:checked-shield";
import skull from "icon:death-skull";
import speed from "icon:fluffy-wing";
import dexterity from "icon:on-target";
import level from "icon:upgrade";
import {
  abilityName,
  type Card,
  cardName,
  damage,
  describeAbility,
  fieldName,
  raceName,
  type Stat,
} from "@tartaria/combat";
import { plural } from "@tartaria/core";
import { Icon, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { Picture } from "../art/picture.js";
import { useTable } from "./table.js";

interface CardProps {
  readonly card: Card;
}

/** A number's icon, its name, and its value. A legend has no values. */
type Figure = readonly [shape: string, name: string, value?: number];

const STAT_ICONS = Object.entries({ strength, dexterity, level, armor, speed }) as [Stat, string][];
const BEST_BLOW = { en: "best blow", es: "mejor golpe" };
/** The most letters that fit on one line of a small card in the titles' type. */
const SHORT_NAME = 7;

/** A card in full, as wide as its place. It takes its colour from its side. */
export function CardFace({ card }: CardProps): JSX.Element {
  const { say, language } = useWords();
  const name = cardName(card, useTable().state.cards);
  const years = plural(card.age, "es", { one: "año", other: "años" });
  const age = say({ en: `age ${card.age}`, es: `${card.age} ${years}` });
  return (
    <div class="card">
      <div class={card.health === 0 ? "card-body dead" : "card-body"}>
        <Bust card={card} />
        <b class={name.length > SHORT_NAME ? "card-name long" : "card-name"}>{name}</b>
        <span class="card-nickname clipped" title={card.nickname}>
          “{card.nickname}”
        </span>
        <span class="card-race" title={card.birthDate}>
          {raceName(card.race, language, card.raceNames)} · {age}
        </span>
        <span class="card-stats">
          {STAT_ICONS.map(([stat, shape]) =>
            figure([shape, fieldName(stat, language), card[stat]]),
          )}
        </span>
      </div>
    </div>
  );
}

/** A card cut down to what a choice turns on: its health, its best blow, its defence and its ability. */
export function Champion({ card }: CardProps): JSX.Element {
  const { say, language } = useWords();
  const { cards, rules } = useTable().state;
  const { ability, abilityUsed } = card;
  return (
    <span class={card.health === 0 ? "champion dead" : "champion"}>
      <Bust card={card} />
      <span class="champion-facts">
        <b class="champion-name clipped">{cardName(card, cards)}</b>
        <span class="champion-race clipped">{raceName(card.race, language, card.raceNames)}</span>
        <span class="champion-numbers">
          {figure([blade, say(BEST_BLOW), damage(card, { armor: 0, speed: 0 }, 100, rules)])}
          {figure([armor, say({ en: "defence", es: "defensa" }), card.armor * card.speed])}
        </span>
      </span>
      {ability && (
        <span class={abilityUsed ? "champion-ability used" : "champion-ability"}>
          <b>{abilityName(ability, language)}:</b>{" "}
          {abilityUsed
            ? say({ en: "used", es: "ya no queda" })
            : describeAbility(ability, language)}
        </span>
      )}
    </span>
  );
}

/** What the icons on a {@link CardFace} mean, or those on a {@link Champion}. */
export function Legend({ champions }: { readonly champions?: boolean }): JSX.Element {
  const { say, language } = useWords();
  const defence = { en: "defence, which softens each blow", es: "defensa, que suaviza cada golpe" };
  const figures: Figure[] = champions
    ? [
        [blade, say(BEST_BLOW)],
        [armor, say(defence)],
      ]
    : STAT_ICONS.map(([stat, shape]) => [shape, fieldName(stat, language)]);
  return <p class="legend spread muted">{figures.map(figure)}</p>;
}

function figure([shape, name, value]: Figure): JSX.Element {
  return (
    <span key={name} title={name}>
      <Icon shape={shape} />
      {value === undefined ? name : <span class="unseen"> {name} </span>}
      {value}
    </span>
  );
}

/** A card's picture. */
export function Likeness({ card }: CardProps): JSX.Element {
  const { race, portrait, name, image } = card;
  const { webPortraits } = useTable();
  const allowed = image && (webPortraits || /^data:/i.test(image)) ? image : undefined;
  return <Picture race={portrait ?? race} name={name} armor={card.armor} image={allowed} />;
}

/** A card's picture over its health bar. A full bar is 100, unless a card entered with more. */
export function Bust({ card }: CardProps): JSX.Element {
  const share = Math.min(1, card.health / Math.max(100, useTable().state.mostHealth));
  const width = `${100 * share}%`;
  return (
    <span class={card.health === 0 ? "bust dead" : "bust"}>
      <Likeness card={card} />
      {card.health === 0 && <Icon shape={skull} />}
      <span class={`health ${share > 0.5 ? "" : share > 0.25 ? "hurt" : "dying"}`}>
        <i style={{ width }} />
        <i style={{ width }} />
        <span class="unseen">{fieldName("health", useWords().language)} </span>
        <b>{card.health}</b>
      </span>
    </span>
  );
}
