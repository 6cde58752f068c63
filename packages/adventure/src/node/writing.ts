// Writing files without destroying someone's work.
import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { describeSystemError, type Localized, TartariaError } from "@tartaria/core";
import type { WorldPlace } from "./open.js";

const ANY_WRITE_PERMISSION = 0o222;

/** Replaces a file in one step, and makes its folder. It keeps its mode, and a read-only one is refused. */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  const old = await writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (old && !(old.mode & ANY_WRITE_PERMISSION))
    throw writeFailed(path, { en: "it is read-only", es: "es de solo lectura" });
  await writing(path, async () => {
    if (old) accessSync(path, constants.W_OK);
    // A device or a pipe is written to, and never replaced.
    if (old && !old.isFile()) return writeFile(path, content);
    // It listens for signals once it is loaded, which a program that writes nothing is spared.
    const atomically = await import("atomically");
    // Only of a stream does it notice that a full disk took just a part.
    await atomically.writeFile(path, Readable.from([content]));
  });
}

/** Writes files into a folder, by their paths from it. If any of them exists, it writes none. */
export async function writeNewFiles(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
): Promise<void> {
  for (const path of [...files.keys()].map((name) => join(folder, name))) {
    if (!(await writing(path, () => lstatSync(path, { throwIfNoEntry: false })))) continue;
    throw new TartariaError("write-refused", {
      en: `${path} already exists, so nothing was written. Choose a new folder.`,
      es: `${path} ya existe, así que no se ha escrito nada. Elige otra carpeta.`,
    });
  }
  for (const [name, content] of files) {
    const path = join(folder, name);
    await writing(path, () => mkdir(dirname(path), { recursive: true }));
    await writing(path, () => writeFile(path, content, { flag: "wx" }));
  }
}

/** Whether a path leads to the same file or folder as a world's place does. */
export function isSameFile(path: string, place: WorldPlace | undefined): boolean {
  if (typeof place !== "string") return false;
  try {
    const [one, other] = [statSync(path, { bigint: true }), statSync(place, { bigint: true })];
    return one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}

/** Does some writing, and turns its failure into `write-failed` with the path. */
export async function writing<Value>(path: string, work: () => Value): Promise<Awaited<Value>> {
  try {
    return await work();
  } catch (error) {
    throw writeFailed(path, describeSystemError(error));
  }
}

function writeFailed(path: string, cause: Localized): TartariaError {
  return new TartariaError("write-failed", {
    en: `Could not write ${path}: ${cause.en}.`,
    es: `No se pudo escribir ${path}: ${cause.es}.`,
  });
}
