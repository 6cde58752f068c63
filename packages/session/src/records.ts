// The record of an unfinished match says who had each seat, in its replay's `kinds`, so that the
// match can go on in any program that has the record.
import {
  type EventOf,
  type GameDefinition,
  type GameWords,
  type Language,
  type Localized,
  quote,
  type Replay,
  type SeatedMatch,
  TartariaError,
} from "@tartaria/core";
import { createRecord, isUnfinished, type LogRecord, peopleOf } from "@tartaria/log-store";
import { type LocalSeating, peopleIn } from "./seating.js";

/** What a record needs besides its match. */
export interface RecordOptions {
  /** All that was shown of the match. */
  readonly text: string;
  /** The language of its summary. */
  readonly language: Language;
  /** The id of the record that the match went on from. In a log, the new one takes that one's place. */
  readonly id?: string;
  /** With false, the record has no replay. That of a very long match could fill the memory. */
  readonly withReplay?: boolean;
}

/** A match of the log, ready to go on. */
export interface Resumed<Match extends SeatedMatch> extends LocalSeating<Match> {
  /** The engine's own events so far, with every secret. */
  readonly events: readonly EventOf<Match>[];
  /** The seats whose bots are not known here, with those bots' names. The usual bot has taken them. */
  readonly replaced: readonly { readonly seat: number; readonly bot: string }[];
  /** What to tell the people about seats that may not be as they were. */
  readonly warnings: readonly Localized[];
}

/** A local match, finished or not, as a record for the log. */
export function recordLocal<Match extends SeatedMatch>(
  game: GameWords<Match>,
  { match, kinds }: LocalSeating<Match>,
  { text, language, id, withReplay = true }: RecordOptions,
): LogRecord {
  const replay = withReplay ? { ...match.snapshot(), ...(!match.over && { kinds }) } : null;
  const summary = game.summarize(match)[language];
  const record = createRecord({ game: game.name, summary, text, replay });
  return { ...record, id: id ?? record.id, seats: peopleIn(kinds), details: { kinds } };
}

/**
 * The unfinished match of a record, with the same people and bots in the same seats. Throws
 * `nothing-to-resume`, or as the game's `replay` does.
 *
 * @param otherBots - The names of bots that can play here besides the definition's own.
 */
export function resumeRecord<Match extends SeatedMatch>(
  game: GameDefinition<Match>,
  record: LogRecord,
  otherBots: readonly string[] = [],
): Resumed<Match> {
  if (record.game !== game.name || !isUnfinished(record)) {
    throw new TartariaError("nothing-to-resume", {
      en: `${record.id} is not an unfinished match of ${game.name}: ${quote(record.summary)}.`,
      es: `${record.id} no es una partida de ${game.name} sin terminar: ${quote(record.summary)}.`,
    });
  }
  const { game: match, events } = game.replay(record.replay);
  const { kinds: stored } = record.replay as Replay & { readonly kinds?: unknown };
  const { players } = match.setup;
  const named: readonly unknown[] = Array.isArray(stored) ? stored : [];
  if (named.length === 0 && playsItself(match)) {
    return { match, events, kinds: [], replaced: [], warnings: [] };
  }
  const people = peopleOf(record);
  const known = [...kindsOf(game), ...otherBots];
  const kinds = players.map(
    (_, seat) =>
      known.find((kind) => kind === named[seat]) ??
      ((people ?? [0]).includes(seat) ? "human" : game.usualBot),
  );
  const replaced = kinds.flatMap((kind, seat) => {
    const bot = named[seat];
    return typeof bot === "string" && bot !== kind && kind !== "human" ? [{ seat, bot }] : [];
  });
  const warnings = replaced.map(({ seat, bot }) => ({
    en: `${players[seat]} was played by ${quote(bot)}, which is not known here. The seat goes to: ${game.usualBot}.`,
    es: `Por ${players[seat]} jugaba ${quote(bot)}, que aquí no se conoce. El asiento pasa a: ${game.usualBot}.`,
  }));
  return { match, events, kinds, replaced, warnings: people ? warnings : [SEATS_UNKNOWN] };
}

/** Who can take a seat of a game. */
export function kindsOf({ botCosts }: Pick<GameDefinition, "botCosts">): string[] {
  return ["human", "bot", ...botCosts.keys()];
}

/** Whether a match has begun, and only the table has had turns: its rules leave nothing to choose. */
function playsItself(match: SeatedMatch): boolean {
  const actions = match.snapshot().actions as readonly { readonly type?: unknown }[];
  return (
    match.turn === null && actions.length > 0 && actions.every(({ type }) => type === "advance")
  );
}

const SEATS_UNKNOWN = {
  en: "The log does not say who played. You have the first seat, and bots have the rest.",
  es: "El registro no dice quién jugaba. Tú ocupas el primer asiento, y los bots, los demás.",
};
