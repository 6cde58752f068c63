import { type GameDefinition, type SeatedMatch, TartariaError } from "@tartaria/core";
import { isUnfinished, type LogRecord } from "@tartaria/log-store";
import { type Resumed, resumeRecord } from "@tartaria/session";
import { aboutFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { findInLog, readLog } from "../logs/read.js";
import { readSeats } from "../program/players-option.js";
import { type MatchFlags, seatKinds } from "./seats.js";

/**
 * The unfinished match that an id names, or else the latest. Its seats are as they were, unless
 * `--players` says otherwise. Throws `nothing-to-resume`, or as `findInLog` and `replay` do.
 */
export async function resumeMatch<Match extends SeatedMatch>(
  io: Io,
  game: GameDefinition<Match>,
  id: string | true,
  flags: Pick<MatchFlags, "players" | "program">,
): Promise<Resumed<Match> & { readonly record: LogRecord }> {
  const [{ players }, kinds] = [flags, seatKinds(game, flags)];
  const record = id === true ? await findLatest(io, game) : await findInLog(io, id);
  const resumed = await aboutFile(record.id, () =>
    io.signals.breakable(() => resumeRecord(game, record, kinds)),
  );
  if (players === undefined) {
    for (const warning of resumed.warnings) io.warn(warning);
    if (resumed.replaced.length > 0) {
      io.note({
        en: "A bot of your own needs its --program or --plugin.",
        es: "Un bot tuyo necesita su --program o --plugin.",
      });
    }
    return { ...resumed, record };
  }
  const names = resumed.match.setup.players;
  const seats = readSeats(players, kinds);
  if (
    seats.length !== names.length ||
    seats.some(({ name }, seat) => name && name !== names[seat])
  ) {
    throw new TartariaError("bad-usage", {
      en: `--players: this match has the seats ${names.join(", ")}. Give a kind for each, in that order.`,
      es: `--players: esta partida tiene los asientos ${names.join(", ")}. Indica un tipo para cada uno, en ese orden.`,
    });
  }
  return { ...resumed, record, kinds: seats.map(({ kind }) => kind) };
}

async function findLatest(io: Io, { name }: GameDefinition): Promise<LogRecord> {
  for await (const record of readLog(io, "newest")) {
    if (record.game === name && isUnfinished(record)) return record;
  }
  throw new TartariaError("nothing-to-resume", {
    en: `The log has no unfinished match of ${name}.`,
    es: `El registro no tiene ninguna partida de ${name} sin terminar.`,
  });
}
