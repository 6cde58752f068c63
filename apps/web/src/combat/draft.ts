import { signal } from "@preact/signals";
import { localDate, newSeed } from "@tartaria/app-kit";
import {
  type Character,
  FIELDS,
  type Field,
  type FieldOptions,
  generateCharacters,
  type PresetName,
  parseField,
  presets,
} from "@tartaria/combat";
import { isTartariaError, type Localized } from "@tartaria/core";
import { readStored, store } from "../shell/storage.js";
import type { Rival } from "./game.js";

/** A character as typed, right or wrong. */
export type Sheet = Readonly<Record<Field, string>>;

/** The form for a match. */
export interface Draft {
  readonly rules: PresetName;
  readonly rival: Rival;
  readonly seed: string;
  readonly sheets: readonly Sheet[];
}

const KEY = "combat.draft";

/** What the form holds. It lasts through a reload. */
export const draft = signal(readDraft());

/** Changes the form. */
export function changeDraft(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
  store(KEY, { format: 1, ...draft.value });
}

/** Changes some fields of one character. */
export function changeSheet(place: number, changes: Partial<Sheet>): void {
  const { sheets } = draft.value;
  changeDraft({
    sheets: sheets.map((sheet, at) => (at === place ? { ...sheet, ...changes } : sheet)),
  });
}

/** A character's fields as text. */
export function sheetOf(character: Partial<Record<Field, unknown>>): Sheet {
  return Object.fromEntries(
    FIELDS.map((field) => [field, String(character[field] ?? "")]),
  ) as Sheet;
}

/** What the form's fields are checked against. */
export function checks(): FieldOptions {
  return { rules: draft.value.rules, date: localDate() };
}

/** A sheet as the engine reads it: the fields that are right, and what is wrong with the others. */
export function readSheet(sheet: Sheet): {
  readonly fields: Partial<Character>;
  readonly faults: ReadonlyMap<Field, Localized>;
} {
  const fields: Partial<Character> = {};
  const faults = new Map<Field, Localized>();
  for (const field of FIELDS) {
    try {
      Object.assign(fields, { [field]: parseField(field, sheet[field], checks()) });
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      faults.set(field, error.summary);
    }
  }
  return { fields, faults };
}

function readDraft(): Draft {
  const { rules, rival, seed, sheets } = Object(readStored(KEY));
  const generated = generateCharacters(newSeed());
  return {
    rules: Object.hasOwn(presets, rules) ? rules : "classic",
    rival: rival === "human" ? "human" : "bot",
    seed: typeof seed === "string" ? seed : "",
    sheets: generated.map((character, place) => sheetOf(sheets?.[place] ?? character)),
  };
}
