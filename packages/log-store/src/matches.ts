// Matches that go by turns, as records. All of this is read off a record without loading its game.
import {
  fieldsOf,
  type GameWords,
  type Language,
  type Replay,
  type SeatedMatch,
} from "@tartaria/core";
import { createRecord, type LogRecord } from "./record.js";

const SEED_IN_OPENING = /, (with seed|semilla) .*\.$/m;
const WITHHELD = {
  en: "This text shows tiles that are still in play. The replay tells the moves so far.\n",
  es: "Este texto muestra fichas que siguen en juego. La repetición cuenta las jugadas hechas.\n",
};

/**
 * A match, finished or not, as a record for the log.
 *
 * @param replay - The match's snapshot.
 * @param text - All that was shown of it.
 */
export function recordMatch(
  game: GameWords,
  replay: Replay,
  text: string,
  language: Language,
): LogRecord {
  const summary = game.summarize(replay as Replay<SeatedMatch["setup"]>)[language];
  return createRecord({ game: game.name, summary, text, replay });
}

/**
 * The id of a seat's record of an online match. It is the same on every device and at every visit,
 * so that the match is in a log once.
 */
export function onlineRecordId({ setup }: Replay, seat: number): string {
  return `${String(fieldsOf(setup).seed).slice(0, 11)}${seat}`;
}

/**
 * Whether a record is of a match that can go on. An outcome says so with `over`, or else with a
 * `winner` of null. One from which someone resigned cannot.
 */
export function isUnfinished({ replay }: LogRecord): boolean {
  if (replay?.resigned) return false;
  const over = fieldsOf(replay?.outcome).over;
  return over === undefined ? fieldsOf(replay?.outcome).winner === null : over === false;
}

/** The names of a record's players, by seat. */
export function playersOf({ replay }: LogRecord): string[] {
  const players = fieldsOf(replay?.setup).players;
  return Array.isArray(players)
    ? players.map((name) => (typeof name === "string" ? name : ""))
    : [];
}

/** The seats of the people who played a record's match where it was saved, if that can be known. */
export function peopleOf(record: LogRecord): number[] | undefined {
  const { id, seats, replay } = record;
  const kinds = fieldsOf(replay).kinds;
  const all = [...playersOf(record).keys()];
  if (seats) return all.filter((seat) => seats.includes(seat));
  if (Array.isArray(kinds)) return all.filter((seat) => kinds[seat] === "human");
  const online = all.filter((seat) => replay && onlineRecordId(replay, seat) === id);
  return online.length > 0 ? online : undefined;
}

/**
 * A record's text, as it may be shown. A record with `seats` was written without secrets. In an
 * unfinished one without them, the text may name the seed, and that of a shared terminal has
 * everybody's secrets.
 */
export function readableText(record: LogRecord, language: Language): string {
  if (record.seats || !isUnfinished(record)) return record.text;
  const wasShared = (peopleOf(record)?.length ?? 0) > 1;
  return wasShared ? WITHHELD[language] : record.text.replace(SEED_IN_OPENING, ".");
}
