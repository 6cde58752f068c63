import { existsSync } from "node:fs";
import { findName, parseJson } from "@tartaria/core";
import { namesFile, parseFile } from "@tartaria/terminal/files";

/** The rules that `--rules` names: a preset, or else a JSON file of up to 1 MB. */
export async function loadRules<Rules, Extensions>(
  option: string | undefined,
  engine: {
    readonly presets: object;
    readonly parseRules: (input: unknown, extensions?: Extensions) => Rules;
  },
  extensions?: Extensions,
): Promise<Rules> {
  if (option === undefined || Object.hasOwn(engine.presets, option)) {
    return engine.parseRules(option);
  }
  const meansPreset = findName(option, Object.keys(engine.presets)) && !existsSync(option);
  // A bare word that is no file was meant as a preset, and its error lists them.
  if (meansPreset || !namesFile(option)) return engine.parseRules(option);
  return parseFile(option, 1, (content) => engine.parseRules(parseJson(content), extensions));
}
