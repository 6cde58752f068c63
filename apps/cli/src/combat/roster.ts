import { generateCharacters, makeRoster } from "@tartaria/combat";
import type { Io } from "@tartaria/terminal/io";
import { seedOrDrawn } from "../program/seed.js";
import { type CharacterFlags, loadChecks } from "./characters.js";

interface RosterOptions extends Pick<CharacterFlags, "rules" | "plugin"> {
  readonly seed?: string;
  readonly format?: "csv" | "json";
  readonly json?: boolean;
}

/** `combat roster`. */
export async function printRoster(io: Io, options: RosterOptions): Promise<void> {
  const { rules, date } = await loadChecks(options);
  const characters = generateCharacters(seedOrDrawn(io, options.seed), rules, date);
  await (options.json
    ? io.printJson({ characters })
    : io.print(makeRoster(characters, options.format)));
}
