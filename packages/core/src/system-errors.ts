import { fieldsOf } from "./data.js";
import { inBoth, type Localized } from "./language.js";

const NO_PERMISSION = { en: "permission denied", es: "no hay permiso" };
const NOT_A_FOLDER = {
  en: "part of the path is not a folder",
  es: "parte de la ruta no es una carpeta",
};
const FULL = { en: "the disk is full", es: "el disco está lleno" };

const CAUSES: Readonly<Record<string, Localized>> = {
  ENOENT: { en: "there is no such file", es: "no existe ese archivo" },
  EISDIR: { en: "it is a folder", es: "es una carpeta" },
  ERR_FS_EISDIR: { en: "it is a folder", es: "es una carpeta" },
  EROFS: { en: "the disk is read-only", es: "el disco es de solo lectura" },
  EFBIG: { en: "the file may not grow any larger", es: "el archivo no puede crecer más" },
  ENAMETOOLONG: { en: "the path is too long", es: "la ruta es demasiado larga" },
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOSPC: FULL,
  EDQUOT: FULL,
};

/** Why an operating system refused, in a few words and with its code, to follow a colon. */
export function describeSystemError(error: unknown): Localized {
  const { code, message } = fieldsOf(error);
  const cause = CAUSES[String(code)];
  if (cause) return { en: `${cause.en} (${code})`, es: `${cause.es} (${code})` };
  return inBoth(() => String(message ?? error));
}
