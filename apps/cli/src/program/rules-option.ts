import { existsSync } from "node:fs";
import { isObject, parseJson, quote, TartariaError } from "@tartaria/core";
import { namesFile, parseFile } from "@tartaria/terminal/files";
import { hasCode } from "@tartaria/terminal/stops";

/** The flags that give a game's settings. */
export interface SettingsFlags {
  readonly settings?: string;
  readonly rules?: string;
  readonly hands?: number;
  readonly target?: number;
}

/** The settings that some flags ask for, unchecked. `--rules` is taken for the name of a preset. */
export function askedSettings({ settings = "{}", rules, hands, target }: SettingsFlags): object {
  const named = Object.entries({ rules, hands, target }).filter(([, value]) => value !== undefined);
  const given = parseJson(settings);
  if (isObject(given)) return { ...given, ...Object.fromEntries(named) };
  throw new TartariaError("bad-usage", {
    en: `--settings: found ${quote(settings)}; expected a JSON object, such as {"rounds":3}.`,
    es: `--settings: se encontró ${quote(settings)}; se esperaba un objeto JSON, como {"rounds":3}.`,
  });
}

/** A game's settings, as the flags give them. `--rules` names a preset, or else a JSON file of up to 1 MB. */
export async function loadSettings<Settings>(
  game: { readSettings(asked: unknown): Settings },
  flags: SettingsFlags,
): Promise<Settings> {
  const asked = askedSettings(flags);
  const { rules: option } = flags;
  // A file wins over a preset, unless it has the preset's very name.
  if (option === undefined || option === option.toLowerCase() || !existsSync(option)) {
    try {
      return game.readSettings(asked);
    } catch (error) {
      // A bare word that is no file was meant as a preset, and its error lists them.
      if (option === undefined || !hasCode(error, "unknown-preset") || !namesFile(option))
        throw error;
    }
  }
  const read = (content: Uint8Array): unknown => {
    const rules = parseJson(content);
    game.readSettings({ rules });
    return rules;
  };
  return game.readSettings({ ...asked, rules: await parseFile(option, 1, read) });
}
