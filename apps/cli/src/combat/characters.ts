import {
  type Character,
  type DateOrder,
  describeField,
  parseRoster,
  type RosterOptions,
  type Rules,
} from "@tartaria/combat";
import {
  describeProblem,
  detectEncoding,
  isTartariaError,
  localDate,
  TartariaError,
} from "@tartaria/core";
import { fileName, parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { loadGame, type PluginFlags } from "../games.js";
import { loadSettings } from "../program/rules-option.js";

/** The flags that decide what characters are checked against. */
export interface CharacterFlags extends PluginFlags {
  readonly rules?: string;
  readonly date?: string;
  readonly dateOrder?: DateOrder;
  readonly encoding?: string;
}

/** What those flags come to. */
export interface Checks extends RosterOptions {
  readonly rules: Rules;
}

/** Loads the rules and settles the date, so that a bad one is told before a file is read or anything is typed. */
export async function loadChecks(flags: CharacterFlags): Promise<Checks> {
  const { rules = "classic", date, dateOrder, encoding } = flags;
  const game = await loadGame("combat", flags);
  const settings = await loadSettings(game, { rules });
  const checks = { ...settings, date: date ?? localDate(), dateOrder, encoding };
  try {
    describeField("birthDate", checks);
  } catch (error) {
    if (!isTartariaError(error) || error.code !== "invalid-date") throw error;
    const problems = error.problems.map((problem) => ({ ...problem, path: "--date" }));
    throw new TartariaError(error.code, error.summary, problems);
  }
  return checks;
}

/** Reads a roster file, and tells of what was odd in it. */
export async function loadRoster(io: Io, path: string, checks: Checks): Promise<Character[]> {
  const roster = await parseFile(path, 1, (content) => {
    // Said first, since a misread letter may be why the roster is refused.
    if (checks.encoding === undefined && detectEncoding(content) === "windows-1252") {
      io.warn({
        en: `${fileName(path)} is not Unicode, and is read as windows-1252. If letters come out wrong, give --encoding (macintosh for Excel for Mac).`,
        es: `${fileName(path)} no es Unicode y se lee como windows-1252. Si salen letras cambiadas, indica --encoding (macintosh si viene de Excel para Mac).`,
      });
    }
    return parseRoster(content, checks);
  });
  for (const warning of roster.warnings) {
    io.warn(`${fileName(path)}: ${describeProblem(warning, io.language)}`);
  }
  return roster.characters;
}
