// Words for a game that has none of its own: views and actions are told by their fields. A view may
// come from another's server, so nothing is taken for granted about its shape.
import { isObject } from "../data.js";
import type { GameWords, NarratorOf } from "../definition.js";
import type { Passage } from "../game.js";
import type { Language, Localized } from "../language.js";
import type { SeatedMatch } from "../player.js";
import { printable } from "../quote.js";
import { listOf, plural } from "../words.js";
import type { DefinedEvent, DefinedOutcome } from "./match.js";
import type { Text, Words } from "./rules.js";

const LINGER_MS = 900;
const NOTHING = "–";

/** The words of a game that {@link defineGame} has made. They need none of its rules, so they serve at any table. */
export function plainWords(name: string, words: Words<unknown, unknown> = {}): GameWords {
  const { title = name, rules } = words;
  const actionText = (action: unknown, language: Language): string =>
    printable(words.action ? localize(words.action(action))[language] : describeAction(action));
  const viewLines = (view: unknown, language: Language): string[] =>
    (words.view ? localize(words.view(view))[language].split("\n") : describeFields(view)).map(
      printable,
    );

  function narrator(language: Language): NarratorOf<SeatedMatch> {
    let players: readonly string[] = [];
    let known: readonly string[] = [];
    const sentenceOf = (event: DefinedEvent): string => {
      switch (event.type) {
        case "match-started":
          players = event.players;
          return `${localize(title)[language]}: ${listOf(players, language)}.`;
        case "moved": {
          const mover = players[event.seat];
          if (event.action !== undefined) return `${mover}: ${actionText(event.action, language)}`;
          return { en: `${mover} moves.`, es: `${mover} juega.` }[language];
        }
        case "match-ended":
          return `${describeWinners(players, event.winners)[language]}.`;
        default:
          return describeAction(event);
      }
    };
    // An event is told with the lines of the view that it has changed.
    return (event: DefinedEvent): Passage => {
      const now =
        "view" in event
          ? viewLines(event.view, language)
          : describeFields(event.state).map(printable);
      const changed = now.filter((line) => !known.includes(line));
      known = now;
      const lines = [printable(sentenceOf(event)), ...changed.map((line) => `  ${line}`)];
      const parts = lines.map((text, index) => ({ tag: index === 0 ? event.type : "view", text }));
      return { lines, parts, text: `${lines.join("\n")}\n` };
    };
  }

  return {
    name,
    title: localize(title),
    narrator,
    describeTurn: ({ view, legal }, language) => ({
      view: viewLines(view, language),
      actions: legal.map((action) => actionText(action, language)),
    }),
    summarize: ({ setup: { players }, outcome }) => {
      const { over, winners } = outcome as Partial<DefinedOutcome>;
      const unfinished = { en: "Unfinished", es: "Sin terminar" };
      const result = over && winners ? describeWinners(players, winners) : unfinished;
      return {
        en: `${result.en} (${players.join(", ")})`,
        es: `${result.es} (${players.join(", ")})`,
      };
    },
    brief: () => ({
      preset: name,
      isPreset: true,
      changed: [],
      dropped: [],
      shared: rules ? [localize(rules)] : [],
    }),
    linger: () => LINGER_MS,
    asksToAdvance: false,
  };
}

function localize(text: Text): Localized {
  return typeof text === "string" ? { en: text, es: text } : text;
}

function describeWinners(players: readonly string[], winners: readonly number[]): Localized {
  const names = players.filter((_, seat) => winners.includes(seat));
  if (names.length === 0) return { en: "Nobody wins", es: "No gana nadie" };
  return {
    en: `${listOf(names, "en")} ${plural(names.length, "en", { one: "wins", other: "win" })}`,
    es: `${plural(names.length, "es", { one: "Gana", other: "Ganan" })} ${listOf(names, "es")}`,
  };
}

// Such as "bet", "play 7" or "move from a1, to b2".
function describeAction(action: unknown): string {
  if (!isObject(action)) return describe(action);
  const { type, ...fields } = action;
  const [first, ...others] = Object.values(fields);
  if (first === undefined) return describe(type);
  return `${describe(type)} ${describe(others.length > 0 ? fields : first)}`;
}

// A line for each field.
function describeFields(value: unknown): string[] {
  if (value === undefined) return [];
  if (!isObject(value)) return [describe(value)];
  return Object.entries(value).map(([key, field]) => `${key}: ${describe(field)}`);
}

// A value on one line, with brackets around the lists and objects inside it.
function describe(value: unknown, isInner = false): string {
  if (typeof value !== "object" || value === null) return String(value ?? NOTHING);
  const parts = Array.isArray(value)
    ? value.map((item) => describe(item, true))
    : Object.entries(value).map(([key, field]) => `${key} ${describe(field, true)}`);
  return isInner ? `(${parts.join(", ")})` : parts.join(", ") || NOTHING;
}
