import { because, inBoth, type Language, type Problem, quote } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type Papa from "papaparse";
import { FIELDS } from "../character.js";
import { cleanText } from "../fields.js";
import { type Column, fieldName, findColumn } from "../vocabulary.js";
import type { Entries, Entry } from "./entry.js";
import { papa } from "./papa.js";

interface Header {
  readonly delimiter: string;
  /** Its index among the rows. */
  readonly index: number;
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
  /** How many different columns it names. */
  readonly known: number;
}

const REQUIRED = FIELDS.filter((field) => field !== "health" && field !== "image");
const DELIMITERS = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?/i;
const ROWS_SEARCHED = 100;
const COLUMNS_SEARCHED = 200;

/** Finds the characters in delimited text, wherever its header is and whatever divides its cells. */
export function readCsv(original: string): Entries {
  const text = original.replace(/\r+\n?/g, "\n");
  const header = findHeader(text);
  if (!header) return { entries: [], problems: [noHeader()], missing: REQUIRED };

  const { data, errors } = split(text, header.delimiter);
  const missing = REQUIRED.filter((field) => !header.columns.includes(field));
  // An open quote swallows the rows after it, so any other problem would be a false one.
  if (errors[0]) return { entries: [], problems: [quoteProblem(errors[0])], missing };
  const problems = headerProblems(header, missing);
  const entries: Entry[] = [];
  data.forEach((cells, index) => {
    if (index <= header.index || !holdsCharacter(cells, header)) return;
    const row = index + 1;
    const extra = cells.slice(header.headings.length).find((cell) => cleanText(cell));
    if (extra !== undefined) problems.push(overflowProblem(row, extra, header));
    entries.push(makeEntry(cells, row, header));
  });
  return { entries, problems, missing };
}

function split(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const sign = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
  const parse = (tidied: string): Papa.ParseResult<string[]> =>
    papa.parse<string[]>(tidied, { delimiter, newline: "\n", preview });
  // Typed files have spaces before opening quotes, which would make the quotes part of the cell.
  const tidy = text.replace(new RegExp(`(^|${sign}) +"(?!")`, "gmu"), '$1"');
  const strict = parse(tidy);
  if (strict.errors.length === 0) return strict;
  // They also have cells such as "Big" Al, whose quotes are meant as text.
  const plain = `[^"\\n${sign}]`;
  const halfQuoted = new RegExp(`(^|${sign})"(${plain}+)"(?! *(?:${sign}|$))(${plain}+)`, "gmu");
  return parse(tidy.replace(halfQuoted, '$1"""$2""$3"'));
}

// The header is the row that names the most columns, under whichever delimiter shows the most.
function findHeader(text: string): Header | undefined {
  const stated = SEPARATOR_LINE.exec(text)?.[1];
  let best: Header | undefined;
  for (const delimiter of new Set([...(stated ? [stated] : []), ...DELIMITERS])) {
    split(text, delimiter, ROWS_SEARCHED).data.forEach((headings, index) => {
      const columns = headings.slice(0, COLUMNS_SEARCHED).map(findColumn);
      const known = new Set(columns.filter(Boolean)).size;
      if (known > (best?.known ?? 1)) best = { delimiter, index, headings, columns, known };
    });
  }
  return best;
}

// Not a blank row, a repeated header, or a remark on a line of its own.
function holdsCharacter(cells: readonly string[], { columns, headings }: Header): boolean {
  const own = cells.filter((cell, index) => columns[index] && cleanText(cell));
  if (own.length === 0 || (cells.length === 1 && /^\s*(#|\/\/)/.test(at(cells, 0)))) return false;
  return !cells.every((cell, index) => cleanText(cell) === cleanText(headings[index] ?? ""));
}

function makeEntry(row: readonly string[], number: number, header: Header): Entry {
  const cells: Partial<Record<Column, string>> = {};
  row.forEach((cell, index) => {
    const column = header.columns[index];
    // An apostrophe before a formula's sign is a spreadsheet's way to say "this is text".
    if (column) cells[column] ??= cell.replace(/^'(?='*[=+\-@])/, "");
  });
  const heading = (column: Column): string | undefined =>
    cleanText(header.headings[header.columns.indexOf(column)]);
  return { cells, locate: (column) => ({ row: number, column: heading(column) ?? column }) };
}

function headerProblems(header: Header, missing: readonly Column[]): Problem[] {
  const row = header.index + 1;
  const absent = missing.map((column) =>
    because("missing-column", {
      en: 'the header has no column "{field}"',
      es: 'la cabecera no tiene la columna "{field}"',
      values: { field: inBoth((language) => fieldName(column, language)) },
    }),
  );
  const repeated = header.columns.flatMap((column, index) => {
    const first = header.columns.indexOf(column);
    if (!column || first === index) return [];
    const [one, other] = [quote(header.headings[first]), quote(header.headings[index])];
    return because("repeated-column", {
      en: "columns {one} and {other} both give the {field}; keep one",
      es: "las columnas {one} y {other} dan el mismo dato ({field}); deja una",
      values: { one, other, field: inBoth((language) => fieldName(column, language)) },
    });
  });
  return [...absent, ...repeated].map((cause) => ({ row, ...cause }));
}

function noHeader(): Problem {
  const names = (language: Language): string =>
    REQUIRED.map((field) => fieldName(field, language)).join(", ");
  const cause = because("no-header", {
    en: "no header in the first {rows} rows; expected the columns {columns}",
    es: "no hay cabecera en las primeras {rows} filas; se esperaban las columnas {columns}",
    values: { rows: ROWS_SEARCHED, columns: inBoth(names) },
  });
  return { row: 1, ...cause };
}

function quoteProblem({ row = 0 }: Papa.ParseError): Problem {
  const cause = because("unclosed-quote", {
    en: 'a quote (") is not closed; inside a quoted cell, write it twice',
    es: 'hay unas comillas (") sin cerrar; dentro de una celda entrecomillada se escriben dobles',
  });
  return { row: row + 1, ...cause };
}

function overflowProblem(row: number, cell: string, { delimiter }: Header): Problem {
  const cause = because("extra-cell", {
    en: "{found} lies past the last column; put quotes round any cell that holds {delimiter}",
    es: "{found} queda tras la última columna; pon entre comillas las celdas que lleven {delimiter}",
    values: { found: quote(cell), delimiter: quote(delimiter) },
  });
  return { row, ...cause };
}
