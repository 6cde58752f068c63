// What the attributes of `<tartaria-domino>` mean.
import { findName, listOf, parseJson, readWholeNumber } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import { parseSetup, type Setup } from "@tartaria/domino";
import { BOTS, type BotName } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { isOn } from "@tartaria/element-kit";

/** The attributes that make a match what it is, as `watch` does. A change to one starts another. */
export const MATCH_ATTRIBUTES = ["rules", "players", "seed", "hands", "target"];

/** Those that may change while a match goes on. */
export const PLAY_ATTRIBUTES = ["bots", "pace", "aids"];

/** How a match is played. */
export interface Settings {
  /** By seat: `human`, or a bot's name. */
  readonly kinds: readonly string[];
  /** How many times faster than usual the moves are shown. */
  readonly speed: number;
  /** Whether the person is offered hints, and shown what is known of the hidden tiles. */
  readonly aids: boolean;
}

const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inés", "Juan"];
const USUAL_PACE = 950;
const SLOWEST_PACE = 10_000;
const AIDS = new Map([
  ["on", true],
  ["true", true],
  ["off", false],
  ["false", false],
]);
const RULES_AS_TEXT = {
  en: "a preset's name, or JSON; this page made text of an object, so pass it through JSON.stringify",
  es: "el nombre de unas reglas, o JSON; esta página ha convertido un objeto en texto, así que pásalo por JSON.stringify",
};

/** The match that an element's attributes ask for. Throws as `parseSetup` does. */
export function readSetup(element: Element): Setup {
  const rules = readText(element, "rules");
  if (rules === "[object Object]") throw badOption("rules", RULES_AS_TEXT, rules);
  const players = readNumber(element, "players");
  const setup = parseSetup({
    seed: readText(element, "seed") ?? newSeed(),
    rules: rules?.startsWith("{") ? parseJson(rules) : rules,
    players: typeof players === "string" ? readList(players) : players,
    hands: readNumber(element, "hands"),
    target: readNumber(element, "target"),
  });
  if (typeof players === "string") return setup;
  return { ...setup, players: setup.players.map((name, seat) => NAMES[seat] ?? name) };
}

/** How they ask for it to be played. Throws `invalid-option`. */
export function readSettings(element: Element, seats: number): Settings {
  const pace = readNumber(element, "pace") ?? USUAL_PACE;
  if (typeof pace !== "number" || pace > SLOWEST_PACE) {
    const range = {
      en: `milliseconds, from 0 to ${SLOWEST_PACE}`,
      es: `milisegundos, de 0 a ${SLOWEST_PACE}`,
    };
    throw badOption("pace", range, pace);
  }
  const answer = readText(element, "aids") ?? "on";
  const aids = AIDS.get(answer.toLowerCase());
  if (aids === undefined) throw badOption("aids", { en: "on or off", es: "on u off" }, answer);
  const kinds = isOn(element.getAttribute("watch"))
    ? readBots(element, seats)
    : ["human", ...readBots(element, seats - 1)];
  return { kinds, speed: USUAL_PACE / pace, aids };
}

/** A seed that no other match is likely to have. */
export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function readBots(element: Element, count: number): BotName[] {
  const text = readText(element, "bots") ?? domino.usualBot;
  const bots = readList(text).map((name) => {
    const bot = findName(name, BOTS);
    if (bot) return bot;
    throw badOption(
      "bots",
      { en: listOf(BOTS, "en", "or"), es: listOf(BOTS, "es", "or") },
      name.trim(),
    );
  });
  if (bots.length === count) return bots;
  if (bots.length === 1) return Array(count).fill(bots[0]);
  const allowed = {
    en: `one name, or one for each bot's seat (${count})`,
    es: `un nombre, o uno por cada asiento de bot (${count})`,
  };
  throw badOption("bots", allowed, text);
}

function readText(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.trim() || undefined;
}

// Anything but a whole number stays text, for an error to quote.
function readNumber(element: Element, name: string): number | string | undefined {
  const text = readText(element, name);
  return readWholeNumber(text ?? "") ?? text;
}

// A property's list is written as JSON, so that a name may have a comma in it.
function readList(text: string): string[] {
  const list = text.startsWith('["') ? parseJson(text) : undefined;
  return Array.isArray(list) ? list.map(String) : text.split(",");
}
