import { signal } from "@preact/signals";
import { type DateOrder, parseRoster, type Roster } from "@tartaria/combat";
import { canShow } from "@tartaria/combat-board/art";
import { describeProblem, detectEncoding, isTartariaError, type Localized } from "@tartaria/core";
import { describeError, readBytes } from "@tartaria/element-kit";
import { go } from "../shell/router.js";
import { checks, draft, replaceSheets, type Sheet, sheetOf } from "./draft.js";

/** What the player has said about how to read a file. */
export interface Answers {
  readonly dateOrder?: DateOrder;
  readonly encoding?: string;
}

/** How the last roster file fared. */
export interface Reading {
  readonly file: File;
  readonly answers: Answers;
  readonly state: "read" | "refused" | "needs-date-order";
  readonly message: Localized;
  /** The encoding that it was read in, if it is not Unicode and so may be in another. */
  readonly encoding?: string;
  /** The form's characters just afterwards. */
  readonly sheets: readonly Sheet[];
}

/** What a file that is not Unicode is taken to be. */
const USUAL_ENCODING = "windows-1252";

/** The last roster file, until it is put away. */
export const reading = signal<Reading | undefined>(undefined);

/** Fills the form from a roster file. One that is refused changes nothing. */
export async function takeRoster(file: File, answers: Answers = {}): Promise<void> {
  go("combat/new");
  let bytes: Uint8Array | undefined;
  const report = (state: Reading["state"], message: Localized): void => {
    const isUnicode = !bytes || detectEncoding(bytes) !== USUAL_ENCODING;
    const encoding = isUnicode ? undefined : (answers.encoding ?? USUAL_ENCODING);
    reading.value = { file, answers, state, message, encoding, sheets: draft.value.sheets };
  };
  try {
    bytes = await readBytes(file, 1);
    const roster = parseRoster(bytes, { ...checks(), ...answers });
    replaceSheets(roster.characters.map(sheetOf), {
      en: "The form has the roster's characters.",
      es: "El formulario tiene los personajes de la plantilla.",
    });
    report("read", describeRoster(file, roster));
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const orderWouldHelp = error.problems.some(({ code }) => code === "ambiguous-date");
    if (!orderWouldHelp) return report("refused", describeError(error, file.name));
    report("needs-date-order", {
      en: `${file.name} has dates that read both ways, such as 03/04/1990. Which comes first?`,
      es: `${file.name} tiene fechas que se leen de dos formas, como 03/04/1990. ¿Qué va primero?`,
    });
  }
}

/** The refused file that new rules may accept, unless the form's characters have changed since. */
export function awaitsOtherRules(): Reading | undefined {
  const last = reading.value;
  return last?.state === "refused" && last.sheets === draft.value.sheets ? last : undefined;
}

function describeRoster({ name }: File, { characters, warnings }: Roster): Localized {
  const paths = characters.filter(({ image }) => image && !canShow(image)).length;
  const unshown = {
    en: `Portraits given by a path, which a page cannot open: ${paths}.`,
    es: `Retratos indicados con una ruta, que una página no puede abrir: ${paths}.`,
  };
  const notes = (language: keyof Localized): string =>
    [...warnings, ...(paths > 0 ? [{ message: unshown }] : [])]
      .map((warning) => `\n- ${describeProblem(warning, language)}`)
      .join("");
  return {
    en: `${name}: ${characters.length} characters read.${notes("en")}`,
    es: `${name}: ${characters.length} personajes leídos.${notes("es")}`,
  };
}
