// The bots that flags can name: a game's own, a plugin's, and the programs.
import { botNameFault, findName, type GameDefinition, quote, TartariaError } from "@tartaria/core";
import type { GuestFlags } from "./flags.js";

const BAD_NAME = { en: "A bot cannot have that name.", es: "Un bot no puede llamarse así." };

/** Each `--program`'s command, by its name, which must be a new one. Throws `bad-usage`. */
export function readPrograms(flags: GuestFlags, taken: string[] = []): Map<string, string> {
  const programs = new Map<string, string>();
  for (const entry of flags.program ?? []) {
    const [, name = "", command = ""] = /^([^=]*)=(.*)$/s.exec(entry) ?? [];
    if (name === "" || command.trim() === "") {
      throw new TartariaError("bad-usage", {
        en: `--program: found ${quote(entry)}; expected NAME=COMMAND, as in "mine=python3 bot.py".`,
        es: `--program: se encontró ${quote(entry)}; se esperaba NOMBRE=ORDEN, como "mio=python3 bot.py".`,
      });
    }
    const fault = botNameFault(name, [...taken, ...programs.keys()]);
    if (fault) throw new TartariaError("bad-usage", BAD_NAME, [{ path: "--program", ...fault }]);
    programs.set(name, command);
  }
  return programs;
}

/** Every bot's name, starting with `bot` for the usual one. Throws `bad-usage` if two are alike. */
export function botNames(game: GameDefinition, flags: GuestFlags): string[] {
  const own = [...game.botCosts.keys()];
  return ["bot", ...own, ...readPrograms(flags, own).keys()];
}

/** The bots that `--bots` lists. Throws `bad-usage` for one that is not known, or too few or many. */
export function readBots(
  game: GameDefinition,
  flags: GuestFlags & { readonly bots: string },
  [least, most]: readonly [number, number],
): string[] {
  const [option, known] = [flags.bots, botNames(game, flags)];
  const words = option.split(",");
  const bots = words.flatMap((word) => findName(word, known) ?? []);
  if (bots.length === words.length && bots.length >= least && bots.length <= most) return bots;
  const count =
    least === most
      ? { en: `${least}`, es: `${least}` }
      : { en: `${least} to ${most}`, es: `de ${least} a ${most}` };
  const list = known.join(", ");
  throw new TartariaError("bad-usage", {
    en: `--bots: found ${quote(option)}; expected ${count.en} of these, with commas between: ${list}. --program and --plugin add your own.`,
    es: `--bots: se encontró ${quote(option)}; se esperaban ${count.es} de estos, con comas: ${list}. --program y --plugin añaden los tuyos.`,
  });
}
