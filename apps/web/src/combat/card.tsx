import strength from "icon:biceps";
import armor from "icon:checked-shield";
import skull from "icon:death-skull";
import speed from "icon:fluffy-wing";
import dexterity from "icon:on-target";
import level from "icon:upgrade";
import { type Card, fieldName, raceName } from "@tartaria/combat";
import { plural } from "@tartaria/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait, type Sitter } from "../art/portrait.js";
import { Icon } from "../shell/icon.js";
import { language, say } from "../shell/language.js";
import { route } from "../shell/router.js";
import "./card.css";

/** The icon of each number on a card. */
export const STAT_ICONS = { strength, dexterity, level, armor, speed } as const;

interface CardProps {
  readonly card: Card;
  /** The health of a full bar. */
  readonly full: number;
}

interface PictureProps extends Sitter {
  readonly image: string | null;
  /** Hears that the picture could not be loaded. */
  readonly onBroken?: (image: string) => void;
}

/** The most letters that fit on one line of a small card in the titles' type. */
const SHORT_NAME = 7;

/** Whether a portrait is a picture or a web address. A page cannot open a file by its path. */
export function canShow(image: string): boolean {
  return /^(data:image\/|https?:\/\/)/i.test(image);
}

/** A character's own picture if it can be shown, or else the one drawn for it. */
export function Picture({ image, onBroken, ...sitter }: PictureProps): JSX.Element {
  const [broken, setBroken] = useState<string>();
  // Someone else may have made a past game, and fetching its pictures would tell them who watches.
  const isPast = route.value.some((part) => part === "replay" || part === "log");
  const allowed = image && canShow(image) && (!isPast || /^data:/i.test(image));
  if (!allowed || image === broken) return <Portrait {...sitter} />;
  const giveUp = (): void => {
    setBroken(image);
    onBroken?.(image);
  };
  return <img class="portrait" src={image} alt="" onError={giveUp} />;
}

/** A card, as wide as its place, under the name that the narration gives it. It takes its colour from its side. */
export function CardFace({ card, name, full }: CardProps & { readonly name: string }): JSX.Element {
  const dead = card.health === 0;
  const years = plural(card.age, "es", { one: "año", other: "años" });
  const age = say({ en: `age ${card.age}`, es: `${card.age} ${years}` });
  return (
    <div class={dead ? "card dead" : "card"}>
      <div class="card-body">
        <Bust card={card} full={full} />
        <b class={name.length > SHORT_NAME ? "card-name long" : "card-name"}>{name}</b>
        <span class="card-nickname" title={card.nickname}>
          “{card.nickname}”
        </span>
        <span class="card-race" title={card.birthDate}>
          {raceName(card.race, language.value, card.raceNames)} · {age}
        </span>
        <span class="card-stats">
          {(Object.keys(STAT_ICONS) as (keyof typeof STAT_ICONS)[]).map((stat) => (
            <span key={stat} title={fieldName(stat, language.value)}>
              <Icon shape={STAT_ICONS[stat]} />
              <span class="unseen">{fieldName(stat, language.value)} </span>
              {card[stat]}
            </span>
          ))}
        </span>
      </div>
    </div>
  );
}

/** A card's picture over its health bar. */
export function Bust({ card, full }: CardProps): JSX.Element {
  const { race, name, image, health } = card;
  const share = Math.min(1, health / full);
  const width = `${100 * share}%`;
  return (
    <span class={health === 0 ? "bust dead" : "bust"}>
      <Picture race={card.portrait ?? race} name={name} armor={card.armor} image={image} />
      {health === 0 && <Icon shape={skull} />}
      <span class={`health ${share > 0.5 ? "" : share > 0.25 ? "hurt" : "dying"}`}>
        <i style={{ width }} />
        <i style={{ width }} />
        <span class="unseen">{fieldName("health", language.value)} </span>
        <b>{health}</b>
      </span>
    </span>
  );
}
