// The words for a clock that runs out, a resignation, and a bot that plays in a person's place.
import {
  type Language,
  type Localized,
  listOf,
  plural,
  printable,
  type Replay,
  type TurnGame,
} from "@tartaria/core";
import type { Absence, SeatInfo, TableInfo } from "../protocol/messages.js";
import { PHRASES, type Phrase } from "../protocol/phrases.js";
import { hasResigned } from "../protocol/resignation.js";
import type { ClientState, SeenMatch } from "./table-client.js";

const LONGEST_WARNING_SECONDS = 10;
const OWN_CAUSES: Readonly<Record<Absence["cause"], Localized>> = {
  "timed-out": { en: "Your time ran out.", es: "Se te acabó el tiempo." },
  "handed-over": { en: "You were not connected.", es: "No tenías conexión." },
  resigned: { en: "You resigned.", es: "Te has rendido." },
};

/** How many seconds before their time runs out a player is warned, at a table with this clock. */
export function warningSeconds(clock: number): number {
  return Math.min(LONGEST_WARNING_SECONDS, Math.floor(clock / 2));
}

/** Whether a seat's person is not connected, and no bot plays for them. */
export function isMissing({ name, bot, connected, away }: SeatInfo): boolean {
  return name !== null && bot === null && !connected && !away;
}

/** Whether a client has a seat in a match that is being played, and has not resigned from it. */
export function mayResign({ table, seat }: ClientState<TurnGame>): boolean {
  const own = table?.stage === "playing" ? table.seats[seat ?? -1] : undefined;
  return own !== undefined && !hasResigned(own);
}

/** Tells a person why a bot took their place, and how much it has played. */
export function describeOwnAbsence({ cause, moves }: Absence): Localized {
  const why = OWN_CAUSES[cause] ?? OWN_CAUSES["handed-over"];
  if (moves === 0) return why;
  return {
    en: `${why.en} A bot has made ${moves} ${plural(moves, "en", { one: "move", other: "moves" })} for you.`,
    es: `${why.es} Un bot ha hecho ${moves} ${plural(moves, "es", { one: "jugada", other: "jugadas" })} por ti.`,
  };
}

/** Tells the others why a bot has taken a person's place. */
export function describeAbsence(name: string, { cause }: Absence): Localized {
  const bot = { en: `A bot plays for ${name}.`, es: `Un bot juega por ${name}.` };
  if (cause === "resigned") {
    return { en: `${name} has resigned. ${bot.en}`, es: `${name} se ha rendido. ${bot.es}` };
  }
  if (cause !== "timed-out") return bot;
  return { en: `Time ran out. ${bot.en}`, es: `Se acabó el tiempo. ${bot.es}` };
}

/** Who resigned from a match that is over, and who won it. There are no words if nobody resigned. */
export function describeResignation(replay: Replay): Localized | undefined {
  const { resigned } = replay;
  if (!resigned) return undefined;
  const players = playersOf(replay);
  const names = (seats: readonly number[], language: Language): string =>
    listOf(
      seats.map((seat) => printable(players?.[seat] ?? `${seat + 1}`)),
      language,
    );
  const { seats, winners } = resigned;
  const en = `${names(seats, "en")} resigned.`;
  const es = `${names(seats, "es")} se ${seats.length === 1 ? "ha" : "han"} rendido.`;
  if (winners.length === 0) return { en, es };
  return {
    en: `${en} ${names(winners, "en")} ${winners.length === 1 ? "wins" : "win"}.`,
    es: `${es} ${winners.length === 1 ? "Gana" : "Ganan"} ${names(winners, "es")}.`,
  };
}

/** What a seat's person has said, after their name. A phrase of a later version has no words. */
export function describePhrase(
  table: TableInfo | undefined,
  seat: number,
  phrase: Phrase,
): Localized | undefined {
  const name = printable(table?.seats[seat]?.name ?? "");
  const words: Localized | undefined = PHRASES[phrase];
  return words && { en: `${name}: ${words.en}`, es: `${name}: ${words.es}` };
}

/**
 * The words that go before each move that a bot made for a person, by the number of its first event.
 *
 * @param table - Names the players of a match that is not over.
 */
export function remarksOn(
  { standIns, replay }: SeenMatch<TurnGame>,
  table?: TableInfo,
): Map<number, Localized> {
  // Once a match is over, its players may have changed seats.
  const players = playersOf(replay);
  return new Map(
    standIns.map(({ event, seat }) => {
      const name = players?.[seat] ?? table?.seats[seat]?.name;
      return [event, { en: `A bot moves for ${name}.`, es: `Juega un bot por ${name}.` }];
    }),
  );
}

// An engine of one's own need not name its players in its setup.
function playersOf(replay: Replay | undefined): readonly string[] | undefined {
  return ((replay?.setup ?? {}) as { players?: readonly string[] }).players;
}
