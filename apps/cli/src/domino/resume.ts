import { type Played, quote, TartariaError } from "@tartaria/core";
import { type Event, type Match, replay } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import type { LogRecord } from "@tartaria/log-store";
import { isUnfinished, peopleOf } from "@tartaria/log-store";
import { aboutFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../bots/plugged.js";
import { findInLog, readLog } from "../logs/read.js";
import { readSeats } from "../program/players-option.js";
import { type Kind, seatKinds } from "./seats.js";

/** A match of the log, ready to go on. */
export interface Resumed extends Played<Match, Event> {
  readonly record: LogRecord;
  readonly kinds: readonly Kind[];
}

/**
 * The unfinished match that an id names, or else the latest. Its seats are as they were, unless
 * `--players` says otherwise. Throws `nothing-to-resume`, or as `findInLog` and `replay` do.
 */
export async function resumeMatch(
  io: Io,
  id: string | true,
  players: string | undefined,
): Promise<Resumed> {
  const record = id === true ? await findLatest(io) : await findInLog(io, id);
  if (!canResume(record)) {
    throw new TartariaError("nothing-to-resume", {
      en: `${record.id} is not an unfinished match of dominoes: ${quote(record.summary)}.`,
      es: `${record.id} no es una partida de dominó sin terminar: ${quote(record.summary)}.`,
    });
  }
  const played = await aboutFile(record.id, () =>
    io.signals.breakable(() => replay(record.replay, PLUGGED.domino.extensions)),
  );
  const names = played.game.setup.players;
  if (players === undefined) {
    const { kinds: stored } = Object(record.replay);
    const people = peopleOf(record) ?? [0];
    const kinds = names.map(
      (_, seat) =>
        seatKinds().find((kind) => kind === stored?.[seat]) ??
        (people.includes(seat) ? "human" : domino.usualBot),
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
  const seats = readSeats(players, seatKinds());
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
  kinds: readonly Kind[],
  earlier?: LogRecord,
): LogRecord {
  const seated =
    record.replay && isUnfinished(record) ? { ...record.replay, kinds } : record.replay;
  return { ...record, id: earlier?.id ?? record.id, replay: seated };
}

async function findLatest(io: Io): Promise<LogRecord> {
  for await (const record of readLog(io, "newest")) if (canResume(record)) return record;
  throw new TartariaError("nothing-to-resume", {
    en: "The log has no unfinished match of dominoes.",
    es: "El registro no tiene ninguna partida de dominó sin terminar.",
  });
}

function canResume(record: LogRecord): boolean {
  return record.game === "domino" && isUnfinished(record);
}
