import type { Language, Localized, Passage } from "@tartaria/core";
import { DIFFICULTY_NAMES } from "./difficulty.js";
import type { Event, Gained, Milestone } from "./events.js";
import type { Journey } from "./journey.js";
import { TICKS_PER_SECOND } from "./units.js";
import { type Controls, createTranslator } from "./world/text.js";
import type { World } from "./world/world.js";

type Translate = (key: string) => string;

/** A game's events as text, a line for each that is worth telling. The world has the words. */
export function narrate(events: readonly Event[], language: Language, world: World): string {
  const tell = createNarrator(language, world);
  return events.map((event) => tell(event).text).join("");
}

/** Narrates a game as it goes. An event has one line, tagged with its type, or none if it is only seen or heard. */
export function createNarrator(
  language: Language,
  world: World,
  controls?: Controls,
): (event: Event) => Passage {
  const text = createTranslator(language, world, controls);
  return (event) => {
    const line = describe(event, text)?.[language];
    if (line === undefined) return { lines: [], parts: [], text: "" };
    return { lines: [line], parts: [{ tag: event.type, text: line }], text: `${line}\n` };
  };
}

/** A game's journal as text, with the time of play at which each thing happened. */
export function makeJournal({ world, state }: Journey, language: Language = "en"): string {
  const tell = createNarrator(language, world);
  const lines = state.journal.map(
    (entry) => `${playTime(entry.tick).padStart(6)}  ${tell(entry).text}`,
  );
  return `${createTranslator(language, world)("title")}\n${lines.join("")}`;
}

/** Ticks as minutes and seconds. */
export function playTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function describe(event: Event, text: Translate): Localized | undefined {
  const same = (words: string): Localized => ({ en: words, es: words });
  switch (event.type) {
    case "arrived":
      return same(`— ${text(event.text)} —`);
    case "said":
      return same(
        event.speaker
          ? `${text(`person.${event.speaker}`)}: ${text(event.text)}`
          : text(event.text),
      );
    case "answered":
      return same(`${text("hero")}: ${text(event.text)}`);
    case "item":
    case "bought":
    case "sold":
    case "equipped":
    case "learnt":
    case "standing":
      return describeGain(event, text);
    case "coins":
      return { en: `Coins ${signed(event.amount)}.`, es: `Monedas ${signed(event.amount)}.` };
    case "lives":
      return { en: `Lives ${signed(event.amount)}.`, es: `Vidas ${signed(event.amount)}.` };
    case "enemy-died": {
      const name = text(`enemy.${event.enemy}`);
      return { en: `Defeated: ${name}.`, es: `Vences a: ${name}.` };
    }
    case "chest-opened":
      return { en: "The chest opens.", es: "El cofre se abre." };
    case "chest-empty":
      return { en: "The chest is empty.", es: "El cofre está vacío." };
    case "fish-lost":
      return { en: "The fish gets away.", es: "El pez se escapa." };
    case "difficulty": {
      const { en, es } = DIFFICULTY_NAMES[event.id];
      return { en: `Difficulty: ${en}.`, es: `Dificultad: ${es}.` };
    }
    default:
      return "id" in event ? describeMilestone(event as Milestone, text) : undefined;
  }
}

function describeGain({ type, id, amount }: Gained, text: Translate): Localized {
  const name = text(
    `${type === "learnt" ? "skill" : type === "standing" ? "person" : "item"}.${id}`,
  );
  const many = Math.abs(amount) > 1 ? ` ×${Math.abs(amount)}` : "";
  switch (type) {
    case "item":
      if (amount > 0) return { en: `Gained: ${name}${many}.`, es: `Consigues: ${name}${many}.` };
      return { en: `Parted with: ${name}${many}.`, es: `Dejas: ${name}${many}.` };
    case "bought":
      return { en: `Bought: ${name}, for ${amount}.`, es: `Compras: ${name}, por ${amount}.` };
    case "sold":
      return { en: `Sold: ${name}, for ${amount}.`, es: `Vendes: ${name}, por ${amount}.` };
    case "equipped":
      return { en: `Equipped: ${name}.`, es: `Te equipas: ${name}.` };
    case "learnt":
      return { en: `Learnt: ${name}.`, es: `Aprendes: ${name}.` };
    case "standing":
      if (amount > 0) return { en: `${name} thinks better of you.`, es: `${name} te aprecia más.` };
      return { en: `${name} thinks less of you.`, es: `${name} te aprecia menos.` };
  }
}

function describeMilestone({ type, id, stage }: Milestone, text: Translate): Localized | undefined {
  const quest = text(`quest.${id}`);
  const step = text(`quest.${id}.${stage}`);
  const hero = text("hero");
  switch (type) {
    case "quest-started":
      return { en: `New quest: ${quest}. ${step}`, es: `Nueva misión: ${quest}. ${step}` };
    case "quest-advanced":
      return { en: `${quest}: ${step}`, es: `${quest}: ${step}` };
    case "quest-done":
      return { en: `Quest done: ${quest}.`, es: `Misión cumplida: ${quest}.` };
    case "secret-found":
      return {
        en: `A secret: ${text(`secret.${id}`)}.`,
        es: `Un secreto: ${text(`secret.${id}`)}.`,
      };
    case "level-reached":
      return {
        en: `Level ${id}, and a skill to choose.`,
        es: `Nivel ${id}, y una habilidad por elegir.`,
      };
    case "hero-fell":
      return {
        en: `${hero} falls, and wakes in safety.`,
        es: `${hero} cae y despierta a salvo.`,
      };
    case "peace":
      return { en: "Every enemy vanishes.", es: "Todos los enemigos se desvanecen." };
    case "ending":
      return { en: text("ending"), es: text("ending") };
    default:
      return undefined;
  }
}

function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}
