// What the attributes of `<tartaria-domino>` mean.
import { listOf, parseJson } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import { parseSetup, type Setup } from "@tartaria/domino";
import { BOTS, type BotName } from "@tartaria/domino/bots";

/** The attributes that make a match what it is. A change to one starts another. */
export const MATCH_ATTRIBUTES = ["rules", "players", "seed", "hands", "target", "watch"];

/** Those that may change while a match goes on. */
export const PLAY_ATTRIBUTES = ["bots", "pace", "aids"];

/** How a match is played. */
export interface Settings {
  /** By seat. The person's has none. */
  readonly bots: readonly (BotName | undefined)[];
  /** How long each move stays on the table before the next, in milliseconds. */
  readonly pace: number;
  /** Whether the person is offered hints, and shown what is known of the hidden tiles. */
  readonly aids: boolean;
}

const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inés", "Juan"];
const USUAL_BOT = "blocker";
const USUAL_PACE = 950;
const SLOWEST_PACE = 10_000;

/** The match that an element's attributes ask for. Throws as `parseSetup` does. */
export function readSetup(element: Element): Setup {
  const rules = readText(element, "rules");
  const players = readNumber(element, "players");
  const setup = parseSetup({
    seed: readText(element, "seed") ?? newSeed(),
    rules: rules?.startsWith("{") ? parseJson(rules) : rules,
    players: typeof players === "string" ? players.split(",") : players,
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
  const aids = readText(element, "aids") ?? "on";
  if (aids !== "on" && aids !== "off")
    throw badOption("aids", { en: "on or off", es: "on u off" }, aids);
  const bots = element.hasAttribute("watch")
    ? readBots(element, seats)
    : [undefined, ...readBots(element, seats - 1)];
  return { bots, pace, aids: aids === "on" };
}

/** A seed that no other match is likely to have. */
export function newSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function readBots(element: Element, count: number): BotName[] {
  const text = readText(element, "bots") ?? USUAL_BOT;
  const bots = text.split(",").map((name) => {
    const bot = BOTS.find((known) => known === name.trim());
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
  return text && /^\d+$/.test(text) ? Number(text) : text;
}
