// The bots that flags can name: a game's own, a plugin's, and the programs.
import { findName, type GameDefinition, quote, TartariaError } from "@tartaria/core";
import { BOT_NAME, isBotName } from "@tartaria/core/engine";
import type { GuestFlags } from "./flags.js";

/** Each `--program`, as its name and its command. Throws `bad-usage`. */
export function readPrograms({ program = [] }: GuestFlags): [name: string, command: string][] {
  return program.map((entry) => {
    const [, name = "", line = ""] = /^([^=]*)=(.*)$/s.exec(entry) ?? [];
    if (isBotName(name) && line.trim() !== "") return [name, line];
    throw new TartariaError("bad-usage", {
      en: `--program: found ${quote(entry)}; expected NAME=COMMAND, as in "mine=python3 bot.py", with ${BOT_NAME.en}.`,
      es: `--program: se encontró ${quote(entry)}; se esperaba NOMBRE=ORDEN, como "mio=python3 bot.py", con ${BOT_NAME.es}.`,
    });
  });
}

/** Every bot's name, starting with `bot` for the usual one. Throws `bad-usage` if two are alike. */
export function botNames(game: GameDefinition, flags: GuestFlags): string[] {
  const names = ["bot", ...game.botCosts.keys()];
  for (const [name] of readPrograms(flags)) {
    if (findName(name, ["human", "humano", ...names])) {
      throw new TartariaError("bad-usage", {
        en: `The name ${quote(name)} is taken. Give your bot another.`,
        es: `El nombre ${quote(name)} ya está en uso. Ponle otro a tu bot.`,
      });
    }
    names.push(name);
  }
  return names;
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
