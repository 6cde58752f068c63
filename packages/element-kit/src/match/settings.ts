// The attributes that every game's element has, and how any attribute is read.
import {
  findName,
  type GameDefinition,
  listOf,
  newSeed,
  parseJson,
  readWholeNumber,
} from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import { isOn } from "../attributes.js";

type Bots = Pick<GameDefinition, "botCosts" | "usualBot">;

const USUAL_PACE = 950;
const SLOWEST_PACE = 10_000;
const RULES_AS_TEXT = {
  en: "a preset's name, or JSON; this page made text of an object, so pass it through JSON.stringify",
  es: "el nombre de unas reglas, o JSON; esta página ha convertido un objeto en texto, así que pásalo por JSON.stringify",
};

/** The seed and the rules that an element asks for. The engine is to check them. */
export function readBasics(element: Element): { readonly seed: string; readonly rules: unknown } {
  const rules = readText(element, "rules");
  if (rules === "[object Object]") throw badOption("rules", RULES_AS_TEXT, rules);
  return {
    seed: readText(element, "seed") ?? newSeed(),
    rules: rules?.startsWith("{") ? parseJson(rules) : rules,
  };
}

/** How many times faster than usual the moves are to be shown. Throws `invalid-option`. */
export function readSpeed(element: Element): number {
  const pace = readNumber(element, "pace") ?? USUAL_PACE;
  if (typeof pace === "number" && pace <= SLOWEST_PACE) return USUAL_PACE / pace;
  const range = {
    en: `milliseconds, from 0 to ${SLOWEST_PACE}`,
    es: `milisegundos, de 0 a ${SLOWEST_PACE}`,
  };
  throw badOption("pace", range, pace);
}

/** By seat: `human`, or a bot's name. Throws `invalid-option`. */
export function readKinds(element: Element, game: Bots, seats: number): string[] {
  return isOn(element.getAttribute("watch"))
    ? readBots(element, game, seats)
    : ["human", ...readBots(element, game, seats - 1)];
}

function readBots(element: Element, { botCosts, usualBot }: Bots, count: number): string[] {
  const text = readText(element, "bots") ?? usualBot;
  const known = [...botCosts.keys()];
  const bots = readList(text).map((name) => {
    const bot = findName(name, known);
    if (bot) return bot;
    const anyKnown = { en: listOf(known, "en", "or"), es: listOf(known, "es", "or") };
    throw badOption("bots", anyKnown, name.trim());
  });
  if (bots.length === count) return bots;
  if (bots.length === 1) return Array(count).fill(bots[0]);
  const allowed = {
    en: `one name, or one for each bot's seat (${count})`,
    es: `un nombre, o uno por cada asiento de bot (${count})`,
  };
  throw badOption("bots", allowed, text);
}

/** An attribute, unless it is blank. */
export function readText(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.trim() || undefined;
}

/** An attribute as a whole number. Anything else stays text, for an error to quote. */
export function readNumber(element: Element, name: string): number | string | undefined {
  const text = readText(element, name);
  return readWholeNumber(text ?? "") ?? text;
}

/** Names with commas between. A property's list is written as JSON, so that a name may have a comma in it. */
export function readList(text: string): string[] {
  const list = text.startsWith('["') ? parseJson(text) : undefined;
  return Array.isArray(list) ? list.map(String) : text.split(",");
}
