import { because, type Cause } from "@tartaria/core";
import { ErrorKind } from "@tartaria/core/engine";

/** The error for a zip. The path of its problem is the quoted name of the entry at fault, if one is. */
export const INVALID_ARCHIVE = new ErrorKind("invalid-archive", {
  en: "This zip cannot be opened as a world.",
  es: "Este zip no se puede abrir como un mundo.",
});

/** The cause given for bytes that break the zip format. */
export const DAMAGED: Cause = because("damaged-zip", {
  en: "it is damaged or cut short; download or pack it again",
  es: "está dañado o cortado; vuelve a descargarlo o a empaquetarlo",
});
