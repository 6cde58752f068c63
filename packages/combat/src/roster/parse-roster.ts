import { because, decodeText, type Problem, quote, TartariaError } from "@tartaria/core";
import type { Character } from "../character.js";
import { ageOn, provenOrder } from "../dates.js";
import {
  cleanText,
  countProblem,
  type FieldOptions,
  makeContext,
  readCharacter,
  readWholeNumber,
} from "../fields.js";
import { readCsv } from "./csv.js";
import type { Entry } from "./entry.js";
import { readJson } from "./json.js";

const ROSTER_LIMIT = 1_048_576;

/** How a roster is read and checked. */
export interface RosterOptions extends FieldOptions {
  /** The file's encoding, such as `macintosh`. By default Unicode, or else Windows-1252. */
  readonly encoding?: string;
}

/** A roster that can be played. */
export interface Roster {
  /** Player 0's, then player 1's. */
  readonly characters: Character[];
  /** What was odd but could be settled, such as an age that disagrees with a birth date. */
  readonly warnings: Problem[];
}

// A file with more is refused for its count; checking them all would only delay that.
const MOST_ENTRIES_CHECKED = 100;
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*([{[\]/"\d]|$)|\/[/*][^{[]*[{[]\s*[{"])/;

/**
 * Reads a CSV or JSON roster as people really save it: in either language, and in any common
 * encoding, delimiter and date style. Throws `invalid-roster` with every problem at once,
 * `invalid-json`, `unknown-encoding`, `wrong-encoding`, or `too-large` above 1 MB.
 */
export function parseRoster(content: string | Uint8Array, options: RosterOptions): Roster {
  const given = makeContext(options);
  const text = readText(content, options.encoding);
  const { entries, problems, missing } = LOOKS_LIKE_JSON.test(text)
    ? readJson(text)
    : readCsv(text);
  if (entries.length === 0 && problems.length > 0) throw invalid(problems);

  const checked = entries.slice(0, MOST_ENTRIES_CHECKED);
  const dates = checked.map(({ cells }) => cleanText(cells.birthDate) ?? "");
  const context = { ...given, dateOrder: provenOrder(dates) ?? given.dateOrder };
  const warnings: Problem[] = [];
  const characters = checked.flatMap((entry) => {
    const character = readCharacter(entry.cells, context, (field, cause) => {
      if (!missing.includes(field)) problems.push({ ...entry.locate(field), ...cause });
    });
    if (character) warnings.push(...ageWarnings(entry, ageOn(given.date, character.birthDate)));
    return character ?? [];
  });
  problems.sort((one, other) => (one.row ?? 0) - (other.row ?? 0));
  const wrongCount = countProblem(entries.length, given.rules);
  if (wrongCount) problems.unshift(wrongCount);
  if (problems.length > 0) throw invalid(problems);
  return { characters, warnings };
}

function readText(content: string | Uint8Array, encoding: string | undefined): string {
  if (content.length > ROSTER_LIMIT) {
    throw new TartariaError("too-large", {
      en: "The roster is larger than the limit of 1 MB.",
      es: "La plantilla supera el límite de 1 MB.",
    });
  }
  // DOS tools end a file with Ctrl-Z.
  const text = decodeText(content, encoding).replaceAll("\x1a", "");
  if (text.startsWith("PK\x03\x04") || text.startsWith("ÐÏ\x11à")) {
    const cause = because("spreadsheet", {
      en: "this is a spreadsheet's own file; save it as CSV",
      es: "es un archivo propio de una hoja de cálculo; guárdalo como CSV",
    });
    throw invalid([cause]);
  }
  if (text.trim() !== "") return text;
  throw invalid([because("empty-file", { en: "the file is empty", es: "el archivo está vacío" })]);
}

function ageWarnings({ cells, locate }: Entry, age: number): Problem[] {
  const stated = cleanText(cells.age);
  if (!stated || readWholeNumber(stated) === age) return [];
  const cause = because("age-disagrees", {
    en: "the age {found} disagrees with the birth date, which gives {age}; the date wins",
    es: "la edad {found} no cuadra con la fecha de nacimiento, que da {age}; manda la fecha",
    values: { found: quote(stated), age },
  });
  return [{ ...locate("age"), ...cause }];
}

function invalid(problems: readonly Problem[]): TartariaError {
  const summary = { en: "The roster is not valid.", es: "La plantilla no es válida." };
  return new TartariaError("invalid-roster", summary, problems);
}
