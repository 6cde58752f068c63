import { existsSync } from "node:fs";
import { TartariaError } from "@tartaria/core";
import { createFileStore } from "@tartaria/log-store/node";
import { confirm } from "@tartaria/terminal/ask";
import type { Io } from "@tartaria/terminal/io";
import { type JsonOption, sayNoGames } from "./read.js";

/** `logs clear`. */
export async function clearLogs(
  io: Io,
  options: JsonOption & { readonly yes?: boolean },
): Promise<void> {
  if (options.yes || !existsSync(createFileStore().path)) return clear(io, options);
  if (process.stdin.isTTY) return askAndClear(io, options);
  throw new TartariaError("bad-usage", {
    en: "There is no terminal to ask at. Add --yes to delete the log.",
    es: "No hay un terminal en el que preguntar. Añade --yes para borrar el registro.",
  });
}

/** Asks once, even if there is no file, so that piped answers keep their places. */
export async function askAndClear(io: Io, options: JsonOption): Promise<void> {
  const { path } = createFileStore();
  const question = {
    en: `Delete ${path}, with every game in it?`,
    es: `¿Borrar ${path}, con todas sus partidas?`,
  };
  if (await confirm(io, question)) return clear(io, options);
  if (options.json) return io.printJson({ deleted: false, path });
  await io.printLine({ en: "The log is kept.", es: "El registro se conserva." });
}

async function clear(io: Io, options: JsonOption): Promise<void> {
  const store = createFileStore();
  if (!existsSync(store.path)) return sayNoGames(io, options);
  await store.clear();
  if (options.json) return io.printJson({ deleted: true, path: store.path });
  await io.printLine({ en: "The log is deleted.", es: "El registro se ha borrado." });
}
