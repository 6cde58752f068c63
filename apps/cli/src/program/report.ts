import { isTartariaError, type Localized, printable, type TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";

/** Codes that mean the command failed. Any other means that its input was bad. */
const FAILURES = new Set([
  "forfeit",
  "input-ended",
  "listen-failed",
  "plugin-failed",
  "port-taken",
  "log-read-failed",
  "log-write-failed",
  "output-failed",
  "worker-failed",
  "write-failed",
  "replay-mismatch",
  "server-unreachable",
  "server-error",
  "server-full",
  "store-failed",
  "table-damaged",
  "table-lost",
  "tables-off",
]);

/** Tells the user of a foreseen error, and returns the exit code for it. A bug is thrown on. */
export function report(io: Io, error: unknown): number {
  if (!isTartariaError(error)) throw error;
  if (error.code === "interrupted") return 130;
  io.note(error.describe(io.language));
  const advice = adviseOnPlugins(error) ?? adviseOnDates(error);
  if (advice) io.note(advice);
  return FAILURES.has(error.code) ? 1 : 2;
}

/** Names the extensions that are missing, if that is all that is wrong. */
export function adviseOnPlugins({
  problems,
}: Pick<TartariaError, "problems">): Localized | undefined {
  if (problems.length === 0 || problems.some(({ extension }) => !extension)) return undefined;
  const names = printable([...new Set(problems.map(({ extension }) => extension))].join(", "));
  return {
    en: `If that is no typing mistake, give --plugin FILE, with a module that has these extensions: ${names}.`,
    es: `Si no es una errata, indica --plugin ARCHIVO, con un módulo que tenga estas extensiones: ${names}.`,
  };
}

function adviseOnDates({ problems }: TartariaError): Localized | undefined {
  if (!problems.some(({ code }) => code === "ambiguous-date")) return undefined;
  return {
    en: "To say whether the day or the month comes first, give --date-order dmy or mdy.",
    es: "Para decir si va primero el día o el mes, indica --date-order dmy o mdy.",
  };
}
