import type { Cause } from "./causes.js";
import { fieldsOf } from "./data.js";
import type { Language, Localized } from "./language.js";
import { printable } from "./quote.js";

/** One thing that is wrong with an input, and where. */
export interface Problem extends Cause {
  /** The line of a text, from 1. */
  readonly line?: number;
  /** The row of a table, from 1, as a spreadsheet numbers it. */
  readonly row?: number;
  /** A table's column by its heading, or a position in a line from 1. */
  readonly column?: string | number;
  /** How many characters are at fault, from that position in the line. */
  readonly length?: number;
  /** The path to a field of a JSON value, such as `races.elf.factor`. */
  readonly path?: string;
  /** Where two fields cannot both hold: the path to the other one. */
  readonly conflictsWith?: string;
  /** Where rules name a function that nothing defines: the one that would mend that, such as `trait.thorns`. */
  readonly extension?: string;
}

const MOST_PROBLEMS_TOLD = 200;

const PLACES = {
  en: { line: "line", row: "row", column: "column" },
  es: { line: "línea", row: "fila", column: "columna" },
} as const;

/**
 * The error that every package throws for a failure that it foresees. Tell errors apart by `code`,
 * and recognise them with {@link isTartariaError}: `instanceof` fails between the ESM and CJS builds.
 */
export class TartariaError extends Error {
  /** Always `TartariaError`. */
  override readonly name = "TartariaError";
  /** What went wrong, as a word that stays the same between releases. */
  readonly code: string;
  /** What went wrong, in a sentence. */
  readonly summary: Localized;
  /** Each fault of the input, with its place. */
  readonly problems: readonly Problem[];

  /** Makes an error whose `message` is its description in English. */
  constructor(code: string, summary: Localized, problems: readonly Problem[] = []) {
    super(describeAll(summary, problems, "en"));
    this.code = code;
    this.summary = summary;
    this.problems = problems;
  }

  /** The summary, then a line for each problem that is not the summary itself. */
  describe(language: Language): string {
    return describeAll(this.summary, this.problems, language);
  }
}

/** Whether a thrown value is a {@link TartariaError}, from this or any other copy of the package. */
export function isTartariaError(error: unknown): error is TartariaError {
  return error instanceof Error && error.name === "TartariaError";
}

/** What some work gives, or else the foreseen error that it throws. A bug is thrown on. */
export function attempt<Value>(work: () => Value): Value | TartariaError {
  try {
    return work();
  } catch (error) {
    if (isTartariaError(error)) return error;
    throw error;
  }
}

/** Does some work. If it is refused, each problem of the error is changed first. */
export function mapProblems<Value>(
  change: (problem: Problem) => Problem,
  work: () => Value,
): Value {
  const result = attempt(work);
  if (!isTartariaError(result)) return result;
  throw new TartariaError(result.code, result.summary, result.problems.map(change));
}

/** Reads one line of a file. If it is refused, the error names that line. */
export function atLine<Value>(line: number, read: () => Value): Value {
  return mapProblems((problem) => ({ ...problem, line }), read);
}

/** Throws `newer-format` for a file that a later version wrote. `what` names it, such as "The save". */
export function refuseNewerFormat(file: unknown, what: Localized): void {
  const { format } = fieldsOf(file);
  if (typeof format !== "number" || !(format > 1)) return;
  throw new TartariaError("newer-format", {
    en: `${what.en} has format ${format}, and this version reads format 1. Update Tartaria.`,
    es: `${what.es} tiene el formato ${format} y esta versión lee el 1. Actualiza Tartaria.`,
  });
}

/** A problem on one line: its place, then its cause. */
export function describeProblem(
  problem: Omit<Problem, "code" | "values">,
  language: Language,
): string {
  const position = (["line", "row", "column"] as const)
    .filter((part) => problem[part] !== undefined)
    .map((part) => `${PLACES[language][part]} ${problem[part]}`);
  const path = problem.path ? [problem.path] : [];
  // The place runs from the whole to the part. A line may hold a value with fields, but a character
  // holds nothing, so a path beside one names the text that it is in.
  const place =
    typeof problem.column === "number"
      ? [...path, position.join(", ")].join(": ")
      : [...position, ...path].join(", ");
  return printable(place ? `${place}: ${problem.message[language]}` : problem.message[language]);
}

/** A whole error as the cause of a problem, with its code and its summary. */
export function causeOf({ code, summary }: TartariaError): Cause {
  return { code, values: {}, message: summary };
}

/** An error's problems. One that lists none is its own problem. */
export function problemsOf(error: TartariaError): readonly Problem[] {
  return error.problems.length > 0 ? error.problems : [causeOf(error)];
}

/** The same problem, seen from the value that holds it at `path`. */
export function problemAt(path: string, problem: Problem): Problem {
  const inner = problem.path ?? "";
  const joint = path === "" || inner === "" || inner.startsWith("[") ? "" : ".";
  return { ...problem, path: path + joint + inner };
}

function describeAll(summary: Localized, problems: readonly Problem[], language: Language): string {
  const details = problems.filter(({ message }) => message !== summary);
  const lines = details.slice(0, MOST_PROBLEMS_TOLD).map((one) => describeProblem(one, language));
  const untold = details.length - lines.length;
  if (untold > 0) lines.push({ en: `and ${untold} more`, es: `y ${untold} más` }[language]);
  return [printable(summary[language]), ...lines].join("\n  - ");
}
