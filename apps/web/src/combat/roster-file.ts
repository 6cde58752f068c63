import { signal } from "@preact/signals";
import { type DateOrder, parseRoster, type Roster } from "@tartaria/combat";
import { describeProblem, isTartariaError, type Localized } from "@tartaria/core";
import { readBytes } from "../shell/files.js";
import { describeError } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { changeDraft, checks, sheetOf } from "./draft.js";

/** How the last roster file fared. */
export interface Reading {
  readonly file: File;
  readonly state: "read" | "refused" | "needs-date-order";
  readonly message: Localized;
}

/** The last roster file, until it is put away. */
export const reading = signal<Reading | undefined>(undefined);

/** Fills the form from a roster file. One that is refused changes nothing. */
export async function takeRoster(file: File, dateOrder?: DateOrder): Promise<void> {
  go("combat/new");
  let bytes: Uint8Array | undefined;
  try {
    bytes = await readBytes(file, 1);
    const roster = parseRoster(bytes, { ...checks(), dateOrder });
    changeDraft({ sheets: roster.characters.map(sheetOf) });
    reading.value = { file, state: "read", message: describeRoster(file, roster) };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const message = {
      en: `${file.name} has dates that read both ways, such as 03/04/1990. Which comes first?`,
      es: `${file.name} tiene fechas que se leen de dos formas, como 03/04/1990. ¿Qué va primero?`,
    };
    reading.value =
      bytes && !dateOrder && countProblems(bytes, "dmy") < error.problems.length
        ? { file, state: "needs-date-order", message }
        : { file, state: "refused", message: describeError(error, file.name) };
  }
}

function countProblems(bytes: Uint8Array, dateOrder: DateOrder): number {
  try {
    parseRoster(bytes, { ...checks(), dateOrder });
    return 0;
  } catch (error) {
    return isTartariaError(error) ? error.problems.length : Infinity;
  }
}

function describeRoster({ name }: File, { characters, warnings }: Roster): Localized {
  const notes = (language: keyof Localized): string =>
    warnings.map((warning) => `\n- ${describeProblem(warning, language)}`).join("");
  return {
    en: `${name}: ${characters.length} characters read.${notes("en")}`,
    es: `${name}: ${characters.length} personajes leídos.${notes("es")}`,
  };
}
