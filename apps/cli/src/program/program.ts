import { LANGUAGES } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { CommanderError } from "commander";
import { version } from "../../package.json";
import { ADVENTURE } from "../adventure/commands.js";
import { BOTS } from "../bots/commands.js";
import { COMBAT } from "../combat/commands.js";
import { DOMINO } from "../domino/commands.js";
import { GAME } from "../game/commands.js";
import { LOGS } from "../logs/commands.js";
import { ONLINE } from "../online/commands.js";
import { REPLAY } from "../replay/commands.js";
import { TABLES, WEB } from "../web/commands.js";
import { type Definition, define, oneOf } from "./define.js";
import { Parser } from "./parser.js";
import { translateHelp } from "./translate.js";

const TARTARIA: Definition = {
  usage: "tartaria",
  en: "The games of Tartaria, and the log of every one played. With no command, opens the menu.",
  es: "Los juegos de Tartaria y el registro de cada partida. Sin orden, abre el menú.",
  examples: ["", "combat play --seed 7", "logs list --last 10"],
  flags: [
    {
      flags: "--lang <es|en>",
      en: "the language; by default the locale's",
      es: "el idioma; si no, el del sistema",
      takes: oneOf(...LANGUAGES),
    },
  ],
  commands: [COMBAT, DOMINO, ADVENTURE, GAME, BOTS, ONLINE, LOGS, REPLAY, WEB, TABLES],
};

/** Parses the arguments and runs the command that they name, or the menu. */
export async function runProgram(io: Io, args: readonly string[]): Promise<void> {
  const program = new Parser(TARTARIA.usage).exitOverride();
  translateHelp(io, program);
  program.version(version, "-V, --version", io.say({ en: "the version", es: "la versión" }));
  define(io, program, TARTARIA);
  try {
    // An action on the program itself would turn a mistyped command into "too many arguments".
    if (/^(--lang[ =]\S*)?$/.test(args.join(" "))) {
      program.parseOptions([...args]);
      await (await import("../menu.js")).runMenu(io);
    } else
      await program.parseAsync(args[0] === "help" ? [...args.slice(1), "--help"] : args, {
        from: "user",
      });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // It has printed the help or the version. The help is an error if nobody asked for it.
    if (error.exitCode !== 0) io.exitCode = 2;
  }
}
