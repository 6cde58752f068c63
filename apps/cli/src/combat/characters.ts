import { localDate } from "@tartaria/app-kit";
import {
  type Character,
  type DateOrder,
  type FieldOptions,
  parseRoster,
  parseRules,
  presets,
  type Rules,
} from "@tartaria/combat";
import { describeProblem } from "@tartaria/core";
import { fileName, parseFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { loadRules } from "../io/rules-option.js";

/** The flags that decide what characters are checked against. */
export interface CharacterFlags {
  readonly rules?: string;
  readonly date?: string;
  readonly dateOrder?: DateOrder;
}

/** What those flags come to. */
export interface Checks extends FieldOptions {
  readonly rules: Rules;
}

/** Loads the rules and settles the date. */
export async function loadChecks({ rules, date, dateOrder }: CharacterFlags): Promise<Checks> {
  const loaded = await loadRules(rules, { presets, parseRules });
  return { rules: loaded, date: date ?? localDate(), dateOrder };
}

/** Reads a roster file, and tells of what was odd in it. */
export async function loadRoster(io: Io, path: string, checks: Checks): Promise<Character[]> {
  const roster = await parseFile(path, 1, (content) => parseRoster(content, checks));
  for (const warning of roster.warnings) {
    io.warn(`${fileName(path)}: ${describeProblem(warning, io.language)}`);
  }
  return roster.characters;
}
