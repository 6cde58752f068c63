import { because, type Cause, type Localized, quote, TartariaError } from "@tartaria/core";

const INVALID_ARCHIVE: Localized = {
  en: "This zip cannot be opened as a world.",
  es: "Este zip no se puede abrir como un mundo.",
};

/** The cause given for bytes that break the zip format. */
export const DAMAGED: Cause = because("damaged-zip", {
  en: "it is damaged or cut short; download or pack it again",
  es: "está dañado o cortado; vuelve a descargarlo o a empaquetarlo",
});

/** An `invalid-archive` error, about the whole zip or about the entry of that name. */
export function badArchive(cause: Cause, name?: string): TartariaError {
  const problem = name === undefined ? cause : { path: quote(name), ...cause };
  return new TartariaError("invalid-archive", INVALID_ARCHIVE, [problem]);
}
