import type { Problem } from "@tartaria/core";
import type { Column } from "../vocabulary.js";

/** One character as a file has it, before any check. */
export interface Entry {
  readonly cells: Readonly<Partial<Record<Column, unknown>>>;
  /** Where a cell is in the file. */
  readonly locate: (column: Column) => Pick<Problem, "row" | "column">;
}

/** A roster file's characters, and what is wrong with its layout. */
export interface Entries {
  readonly entries: Entry[];
  readonly problems: Problem[];
  /** Columns that the whole file lacks. They are reported once, not for every character. */
  readonly missing: readonly Column[];
}
