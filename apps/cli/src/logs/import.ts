import { TartariaError } from "@tartaria/core";
import { importRecords, type Skip } from "@tartaria/log-store";
import { createFileStore, readExport } from "@tartaria/log-store/node";
import { aboutFile, fileName, streamFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { type JsonOption, warnOfSkips } from "./read.js";

/** `logs import`. The good records go in even if others are bad, which then makes it exit 2. */
export function importLogs(io: Io, { json }: JsonOption, path: string): Promise<void> {
  return aboutFile(path, async () => {
    const onSkip = (skip: Skip): void => {
      warnOfSkips(io, fileName(path))(skip);
      if (skip.reason === "damaged") io.exitCode = 2;
    };
    const inputs = readExport(streamFile(path), { onSkip });
    const { added, present, newer, problems } = await importRecords(createFileStore(), inputs);
    if (newer > 0) {
      io.warn({
        en: `Records in a newer format were left out: ${newer}. Update Tartaria to import them.`,
        es: `Registros de un formato más nuevo que se omiten: ${newer}. Actualiza Tartaria.`,
      });
    }
    if (json) await io.printJson({ added, present, newer });
    else {
      await io.printLine({
        en: `Games added: ${added}. Already in the log: ${present}.`,
        es: `Partidas añadidas: ${added}. Ya estaban en el registro: ${present}.`,
      });
    }
    if (problems.length === 0) return;
    const summary = {
      en: "Some entries are not log records, and were left out.",
      es: "Algunas entradas no son registros de partida, y se han omitido.",
    };
    throw new TartariaError("invalid-record", summary, problems);
  });
}
