import { presetSummaries } from "@tartaria/domino";
import type { Io } from "@tartaria/terminal/io";
import { loadGame, type PluginFlags } from "../games.js";
import { loadSettings } from "../program/rules-option.js";

/** `domino rules`. Given a file, it prints the whole rules that the file comes to. */
export async function printRules(
  io: Io,
  options: PluginFlags & { readonly rules?: string; readonly json?: boolean },
  name = options.rules,
): Promise<void> {
  if (name !== undefined) {
    const { rules } = await loadSettings(await loadGame("domino", options), { rules: name });
    return options.json ? io.printJson(rules) : io.print(`${JSON.stringify(rules, null, 2)}\n`);
  }
  const list = Object.entries(presetSummaries).map(([name, about]) => ({
    name,
    about: io.say(about),
  }));
  if (options.json) return io.printJson(...list);
  await io.print(list.map(({ name, about }) => `${name.padEnd(18)}${about}\n`).join(""));
}
