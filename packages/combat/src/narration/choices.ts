// The words that a screen puts a turn in: the question, each choice and its effect, and a lesson.
import type { Language, Localized, Turn } from "@tartaria/core";
import type { Action } from "../actions.js";
import type { Slip } from "../bots/review.js";
import { cardName } from "../card-name.js";
import type { Card } from "../character.js";
import type { Match } from "../match.js";
import { preview } from "../preview.js";
import type { Extensions } from "../traits.js";
import type { View } from "../view.js";
import { abilityName, describeAbility } from "../vocabulary.js";

/** What a screen says to the player whose turn it is. */
export interface TurnPrompt {
  /** What is asked for: a card to draft, a card to fight, a blow, or the answer to one. */
  readonly topic: "draft" | "pick" | "strike" | "answer";
  /** The question, addressed to the player by name. */
  readonly question: Localized;
  /** What a newcomer needs to know to answer it, if anything. */
  readonly lesson: Localized | undefined;
}

/** The words that put a turn to its player. */
export function turnPrompt(turn: Turn<Match>): TurnPrompt {
  return { topic: topicOf(turn), question: questionOf(turn), lesson: lessonOf(turn) };
}

function topicOf({ view, legal }: Turn<Match>): TurnPrompt["topic"] {
  if (view.fight) return view.fight.threat ? "answer" : "strike";
  return legal[0]?.type === "draft" ? "draft" : "pick";
}

function questionOf(turn: Turn<Match>): Localized {
  const { view, seat } = turn;
  const name = view.players[seat]?.name;
  const topic = topicOf(turn);
  if (topic === "draft") {
    const count = `${(view.players[seat]?.cards.length ?? 0) + 1}/${view.rules.cardsPerPlayer}`;
    return { en: `${name}, take a card (${count}).`, es: `${name}, elige una carta (${count}).` };
  }
  if (topic === "strike") {
    return { en: `${name}, strike with a roll.`, es: `${name}, ataca con una tirada.` };
  }
  if (topic === "answer") {
    const damage = view.fight?.threat?.damage;
    return {
      en: `${name}, ${damage} damage is coming. Parry?`,
      es: `${name}, vienen ${damage} de daño. ¿Paras?`,
    };
  }
  const rival = nameOf(view, view.picked);
  return rival
    ? { en: `${name}, who faces ${rival}?`, es: `${name}, ¿quién luchará contra ${rival}?` }
    : { en: `${name}, who fights next?`, es: `${name}, ¿quién lucha ahora?` };
}

function lessonOf(turn: Turn<Match>): Localized | undefined {
  switch (topicOf(turn)) {
    case "draft":
      return {
        en: "Take turns to build a house. Its cards fight one at a time, and the last house standing wins.",
        es: "Formad vuestras casas por turnos. Las cartas luchan de una en una, y gana la última casa en pie.",
      };
    case "pick":
      if (!turn.view.hands) return undefined;
      return {
        en: "Your secret rolls are for this round only. High ones hit far harder, so suit your card to them.",
        es: "Tus tiradas secretas solo valen esta ronda. Las altas pegan mucho más: elige la carta según ellas.",
      };
    case "strike":
      return {
        en: "Each roll is spent once, to strike or to parry. An ability works once a match.",
        es: "Cada tirada se gasta una vez, en atacar o en parar. Cada habilidad vale una vez por partida.",
      };
    case "answer":
      return {
        en: "A parry with 40 stops 40% of the blow, but spends a roll that was worth a blow of your own.",
        es: "Parar con un 40 detiene el 40% del golpe, pero gasta una tirada que valía un golpe tuyo.",
      };
  }
}

/** A choice in a few words, in lower case, such as "parry with 40". */
export function describeAction(view: View, action: Action): Localized {
  switch (action.type) {
    case "draft":
    case "pick": {
      const name = nameOf(view, action.card);
      return action.type === "draft"
        ? { en: `take ${name}`, es: `reclutar a ${name}` }
        : { en: `send in ${name}`, es: `enviar a ${name}` };
    }
    case "strike":
      return { en: `strike with ${action.roll}`, es: `atacar con un ${action.roll}` };
    case "parry":
      return { en: `parry with ${action.roll}`, es: `parar con un ${action.roll}` };
    case "take":
      return { en: "take the blow", es: "encajar el golpe" };
    case "ability": {
      const { ability = "rally" } = fighterOf(view) ?? {};
      return { en: `use ${abilityName(ability, "en")}`, es: `usar ${abilityName(ability, "es")}` };
    }
    case "advance":
      return { en: "go on", es: "seguir" };
  }
}

/** What a choice would do, in lower case, such as "you take 31". */
export function describeEffect(view: View, action: Action, extensions?: Extensions): Localized {
  const { deals, takes, heals, forgoes, kills, dies } = preview(view, action, extensions);
  if ("card" in action) return { en: `hits for up to ${deals}`, es: `pega hasta ${deals}` };
  const ability = action.type === "ability" ? fighterOf(view)?.ability : undefined;
  const parts: (Localized | false | undefined)[] = [
    ability && { en: describeAbility(ability, "en"), es: describeAbility(ability, "es") },
    takes > 0 && { en: `you take ${takes}`, es: `recibes ${takes}` },
    deals > 0 && { en: `deals ${deals}`, es: `hace ${deals}` },
    heals > 0 && { en: `you regain ${heals}`, es: `recuperas ${heals}` },
    kills && { en: "enough to kill", es: "basta para matar" },
    dies && { en: "your card dies", es: "tu carta muere" },
    forgoes > 0 && {
      en: `costs a blow of ${forgoes}`,
      es: `cuesta un golpe de ${forgoes}`,
    },
  ];
  const told = (language: Language): string =>
    parts.flatMap((part) => (part ? part[language] : [])).join(", ");
  return { en: told("en"), es: told("es") };
}

/** A slip in a sentence or two: when it was, what was better, and by about how much. */
export function describeSlip({ view, chosen, better, chances }: Slip): Localized {
  const name = view.players[view.seat]?.name;
  const [did, best] = [describeAction(view, chosen), describeAction(view, better)];
  const [had, possible] = chances.map((chance) => Math.round(100 * chance));
  const when = momentOf(view, chosen);
  return {
    en: `${when.en}, ${name} chose to ${did.en}, with about ${had}% to win. It was better to ${best.en}: about ${possible}%.`,
    es: `${when.es}, ${name} eligió ${did.es}, con un ${had}% aproximado de ganar. Era mejor ${best.es}: un ${possible}%.`,
  };
}

function momentOf(view: View, { type }: Action): Localized {
  if (type === "draft") return { en: "In the draft", es: "Al reclutar" };
  if (!view.fight) {
    return { en: `Before round ${view.rounds + 1}`, es: `Antes de la ronda ${view.rounds + 1}` };
  }
  const [name, health] = [nameOf(view, view.fight.cards[view.seat]), fighterOf(view)?.health];
  const damage = view.fight.threat?.damage;
  const facing = damage
    ? { en: ` and facing ${damage} damage`, es: ` ante ${damage} de daño` }
    : { en: "", es: "" };
  return {
    en: `In round ${view.rounds}, with ${name} at ${health} health${facing.en}`,
    es: `En la ronda ${view.rounds}, con ${name} a ${health} de salud${facing.es}`,
  };
}

function fighterOf(view: View): Card | undefined {
  return cardsOf(view).find(({ id }) => id === view.fight?.cards[view.seat]);
}

function nameOf(view: View, id: number | null | undefined): string | undefined {
  const cards = cardsOf(view);
  const card = cards.find((one) => one.id === id);
  return card && cardName(card, cards);
}

function cardsOf({ players, pool = [] }: View): Card[] {
  return [...players[0].cards, ...players[1].cards, ...pool];
}
