import {
  type EventOf,
  type GameDefinition,
  type Played,
  quote,
  type SeatedMatch,
  TartariaError,
} from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { isUnfinished, peopleOf } from "@tartaria/log-store";
import { aboutFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { findInLog, readLog } from "../logs/read.js";
import { readSeats } from "../program/players-option.js";
import { seatKinds } from "./seats.js";

/** A match of the log, ready to go on. */
export interface Resumed<Match extends SeatedMatch> extends Played<Match, EventOf<Match>> {
  readonly record: LogRecord;
  readonly kinds: readonly string[];
}

/**
 * The unfinished match that an id names, or else the latest. Its seats are as they were, unless
 * `--players` says otherwise. Throws `nothing-to-resume`, or as `findInLog` and `replay` do.
 */
export async function resumeMatch<Match extends SeatedMatch>(
  io: Io,
  game: GameDefinition<Match>,
  id: string | true,
  players: string | undefined,
): Promise<Resumed<Match>> {
  const record = id === true ? await findLatest(io, game) : await findInLog(io, id);
  if (!canResume(game, record)) {
    throw new TartariaError("nothing-to-resume", {
      en: `${record.id} is not an unfinished match of ${game.title.en}: ${quote(record.summary)}.`,
      es: `${record.id} no es una partida sin terminar de ${game.title.es}: ${quote(record.summary)}.`,
    });
  }
  const played = await aboutFile(record.id, () =>
    io.signals.breakable(() => game.replay(record.replay)),
  );
  const names = played.game.setup.players;
  if (players === undefined) {
    const { kinds: stored } = Object(record.replay);
    const people = peopleOf(record) ?? [0];
    const kinds = names.map(
      (_, seat) =>
        seatKinds(game).find((kind) => kind === stored?.[seat]) ??
        (people.includes(seat) ? "human" : game.usualBot),
    );
    for (const [seat, kind] of kinds.entries()) {
      if (typeof stored?.[seat] !== "string" || stored[seat] === kind) continue;
      const [name, was] = [names[seat], quote(stored[seat])];
      io.warn({
        en: `${name} was played by ${was}, which needs its --program or --plugin. The seat goes to: ${kind}.`,
        es: `Por ${name} jugaba ${was}, que necesita su --program o --plugin. El asiento pasa a: ${kind}.`,
      });
    }
    return { ...played, record, kinds };
  }
  const seats = readSeats(players, seatKinds(game));
  if (
    seats.length !== names.length ||
    seats.some(({ name }, seat) => name && name !== names[seat])
  ) {
    throw new TartariaError("bad-usage", {
      en: `--players: this match has the seats ${names.join(", ")}. Give a kind for each, in that order.`,
      es: `--players: esta partida tiene los asientos ${names.join(", ")}. Indica un tipo para cada uno, en ese orden.`,
    });
  }
  return { ...played, record, kinds: seats.map(({ kind }) => kind) };
}

/** A record that can be resumed with the same seats. It takes the place of the one that it goes on from. */
export function resumable(
  record: LogRecord,
  kinds: readonly string[],
  earlier?: LogRecord,
): LogRecord {
  const seated =
    record.replay && isUnfinished(record) ? { ...record.replay, kinds } : record.replay;
  return { ...record, id: earlier?.id ?? record.id, replay: seated };
}

async function findLatest(io: Io, game: GameDefinition): Promise<LogRecord> {
  for await (const record of readLog(io, "newest")) if (canResume(game, record)) return record;
  throw new TartariaError("nothing-to-resume", {
    en: `The log has no unfinished match of ${game.title.en}.`,
    es: `El registro no tiene ninguna partida sin terminar de ${game.title.es}.`,
  });
}

function canResume(game: GameDefinition, record: LogRecord): boolean {
  return record.game === game.name && isUnfinished(record);
}
