import { generateCharacters, makeRoster, parseRules, presets } from "@tartaria/combat";
import { localDate } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../bots/plugged.js";
import { loadRules } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";

interface RosterOptions {
  readonly seed?: string;
  readonly rules?: string;
  readonly format?: "csv" | "json";
  readonly json?: boolean;
}

/** `combat roster`. */
export async function printRoster(io: Io, options: RosterOptions): Promise<void> {
  const rules = await loadRules(options.rules, { presets, parseRules }, PLUGGED.combat.extensions);
  const characters = generateCharacters(seedOrDrawn(io, options.seed), rules, localDate());
  await (options.json
    ? io.printJson({ characters })
    : io.print(makeRoster(characters, options.format)));
}
