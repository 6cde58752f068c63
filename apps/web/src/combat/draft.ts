import {
  type Character,
  characterCount,
  FIELDS,
  type Field,
  type FieldOptions,
  generateCharacters,
  type PresetName,
  parseField,
  parseRules,
  presets,
  type Rules,
} from "@tartaria/combat";
import {
  attempt,
  fieldsOf,
  isTartariaError,
  type Localized,
  localDate,
  newSeed,
} from "@tartaria/core";
import { StoredDraft } from "../shell/form.js";
import { UndoHistory } from "../shell/undo.js";
import { parseRival, type Rival } from "./game.js";

/** A character as typed, right or wrong. */
export type Sheet = Readonly<Record<Field, string>>;

/** The form's characters, or the step that leads back to them, whose sheets have only the fields to change. */
interface CastStep {
  readonly sheets: readonly Partial<Sheet>[];
  readonly drawn: boolean;
  /** In a step to a cast that chance drew: all of that cast, to tell whether the step still leads there. */
  readonly draw?: string;
}

/** The form for a match. */
export interface Draft {
  /** At least as many as the rules need. Any more are kept, out of sight, for rules that need them again. */
  readonly sheets: readonly Sheet[];
  /** Whether they are just as chance drew them, with none of the player's work in them. */
  readonly drawn: boolean;
  /** A preset, or `file` for those of `rulesFile`. */
  readonly rules: PresetName | "file";
  /** The last rules file that was opened. */
  readonly rulesFile: { readonly name: string; readonly rules: Rules } | null;
  readonly rival: Rival;
  readonly seed: string;
  /** The place of the character whose portrait's address is half typed, and so must not be fetched. */
  readonly typingAddress: number | null;
}

/** What the form holds. */
export const draft = new StoredDraft("combat.draft", parseDraft);

/** The characters that the form held before each thing that replaced some. */
export const history = new UndoHistory<CastStep>({
  key: "combat.undo",
  read: () => ({ sheets: draft.value.sheets, drawn: draft.value.drawn }),
  write: ({ sheets, drawn }) =>
    draft.change({ drawn, sheets: filled(sheets.map(sheetOf), rulesOf()), typingAddress: null }),
  parse: parseStep,
  parts: { stepBack, take: takeStep },
});

/** The rules that the form has chosen. */
export function rulesOf(
  { rules, rulesFile }: Pick<Draft, "rules" | "rulesFile"> = draft.value,
): Rules {
  return rules === "file" ? (rulesFile?.rules ?? presets.classic) : presets[rules];
}

/** The characters that those rules have room for. */
export function sheetsInUse(): readonly Sheet[] {
  return draft.value.sheets.slice(0, characterCount(rulesOf()));
}

/** Takes what is typed in some fields of one character. */
export function changeSheet(place: number, changes: Partial<Sheet>): void {
  draft.change({ sheets: withChanges(place, changes), drawn: false });
}

/** Replaces some fields of one character, in a way that can be undone. */
export function replaceSheet(place: number, changes: Partial<Sheet>, news: Localized): void {
  replaceSheets(withChanges(place, changes), news);
}

/** Replaces every character, in a way that can be undone. */
export function replaceSheets(sheets: readonly Sheet[], news: Localized): void {
  history.replace({ sheets, drawn: false }, news);
}

/** Replaces every character with those of the seed, or with random ones if there is none. */
export function drawSheets(): void {
  const seed = draft.value.seed.trim();
  const sheets = drawnSheets(seed || newSeed());
  history.replace(
    { sheets, drawn: true },
    seed
      ? { en: "These are the seed's characters.", es: "Estos son los personajes de la semilla." }
      : { en: "New characters.", es: "Personajes nuevos." },
  );
}

/** Changes the seed or the rules. Characters that chance drew follow the seed; the player's own stay. */
export function changeDraw(changes: Partial<Pick<Draft, "seed" | "rules" | "rulesFile">>): void {
  const next = { ...draft.value, ...changes };
  const rules = rulesOf(next);
  // Rules for another number of cards, or from a file, would often refuse the old draw's races.
  const needsNewDraw =
    changes.rules === "file" || characterCount(rules) !== characterCount(rulesOf());
  const kept = next.drawn && needsNewDraw ? [] : next.sheets;
  draft.change({ ...changes, sheets: filled(kept, rules) });
  if (draft.value.drawn && differsFromSeed()) drawSheets();
}

/** Whether there is a seed, and the form's characters are not the ones that it draws. */
export function differsFromSeed(): boolean {
  const { seed } = draft.value;
  if (seed.trim() === "") return false;
  const drawn = drawnSheets(seed.trim());
  return JSON.stringify(drawn) !== JSON.stringify(sheetsInUse());
}

/** The characters that a seed draws for a match of today. */
export function drawnSheets(seed: string, rules = rulesOf()): Sheet[] {
  return generateCharacters(seed, rules, localDate()).map(sheetOf);
}

/** A character's fields as text. */
export function sheetOf(character: Partial<Record<Field, unknown>>): Sheet {
  return Object.fromEntries(
    FIELDS.map((field) => [field, String(character[field] ?? "")]),
  ) as Sheet;
}

/** What the form's fields are checked against. */
export function checks(): FieldOptions {
  return { rules: rulesOf(), date: localDate() };
}

/** A sheet as the engine reads it: the fields that are right, and what is wrong with the others. */
export function readSheet(sheet: Sheet): {
  readonly fields: Partial<Character>;
  readonly faults: ReadonlyMap<Field, Localized>;
} {
  const fields: Partial<Character> = {};
  const faults = new Map<Field, Localized>();
  for (const field of FIELDS) {
    const value = attempt(() => parseField(field, sheet[field], checks()));
    if (isTartariaError(value)) faults.set(field, value.summary);
    else Object.assign(fields, { [field]: value });
  }
  return { fields, faults };
}

/** The form's characters, unless one has a mistake. */
export function readCharacters(): Character[] | undefined {
  const read = sheetsInUse().map(readSheet);
  if (read.some(({ faults }) => faults.size > 0)) return undefined;
  return read.map(({ fields }) => fields as Character);
}

function withChanges(place: number, changes: Partial<Sheet>): Sheet[] {
  return draft.value.sheets.map((sheet, at) => (at === place ? { ...sheet, ...changes } : sheet));
}

function stepBack({ sheets, drawn }: CastStep, after: CastStep): CastStep {
  const changed = sheets.map((sheet, place) =>
    someFields(sheet, (field) => sheet[field] !== after.sheets[place]?.[field]),
  );
  return { sheets: changed, drawn, draw: drawn ? JSON.stringify(sheets) : undefined };
}

function takeStep(cast: CastStep, step: CastStep): CastStep {
  const length = Math.max(cast.sheets.length, step.sheets.length);
  const sheets = Array.from({ length }, (_, place) =>
    sheetOf({ ...cast.sheets[place], ...step.sheets[place] }),
  );
  return { sheets, drawn: step.draw === JSON.stringify(sheets) };
}

function someFields(sheet: Partial<Sheet>, keeps: (field: Field) => boolean): Partial<Sheet> {
  return Object.fromEntries(FIELDS.filter(keeps).map((field) => [field, sheet[field]]));
}

function parseStep(stored: unknown): CastStep {
  const { sheets, drawn, draw } = (stored ?? {}) as Partial<CastStep>;
  const parseSheet = (sheet: Partial<Sheet> | null): Partial<Sheet> =>
    someFields(sheet ?? {}, (field) => typeof sheet?.[field] === "string");
  return {
    sheets: Array.isArray(sheets) ? sheets.map(parseSheet) : [],
    drawn: drawn === true,
    draw,
  };
}

function parseDraft(stored: unknown): Draft {
  const { rules, rulesFile: file, rival, seed, typingAddress, sheets, drawn } = fieldsOf(stored);
  const rulesFile = parseRulesFile(file);
  const isKnown = Object.hasOwn(presets, String(rules)) || (rules === "file" && rulesFile);
  const chosen = { rules: isKnown ? (rules as Draft["rules"]) : "classic", rulesFile };
  return {
    ...chosen,
    rival: parseRival(rival),
    seed: typeof seed === "string" ? seed : "",
    typingAddress: Number.isInteger(typingAddress) ? Number(typingAddress) : null,
    sheets: filled(Array.isArray(sheets) ? sheets.map(fieldsOf).map(sheetOf) : [], rulesOf(chosen)),
    drawn: drawn === true || sheets === undefined,
  };
}

function parseRulesFile(stored: unknown): Draft["rulesFile"] {
  const { name, rules } = fieldsOf(stored);
  const parsed = attempt(() => parseRules(rules));
  return typeof name === "string" && !isTartariaError(parsed) ? { name, rules: parsed } : null;
}

// Some sheets, and after them as many new ones as the rules still need.
function filled(sheets: readonly Sheet[], rules: Rules): Sheet[] {
  return [...sheets, ...drawnSheets(newSeed(), rules).slice(sheets.length)];
}
