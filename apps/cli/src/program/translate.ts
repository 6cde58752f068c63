// Commander speaks English only, so its help and errors are put into the user's language here.
import { TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import type { Command, CommanderError } from "commander";

const SPANISH_HELP: Readonly<Record<string, string>> = {
  "Usage:": "Uso:",
  "Options:": "Opciones:",
  "Global Options:": "Opciones generales:",
  "Commands:": "Órdenes:",
  "[options]": "[opciones]",
  "[command]": "[orden]",
};

const SPANISH_PLACEHOLDERS: Readonly<Record<string, string>> = {
  COMMAND: "ORDEN",
  DAY: "DÍA",
  DIR: "CARPETA",
  FILE: "ARCHIVO",
  G: "JUEGO",
  H: "DIRECCIÓN",
  HIGH: "MÁX",
  KIND: "TIPO",
  LOW: "MÍN",
  NAME: "NOMBRE",
  SECONDS: "SEGUNDOS",
};

const SPANISH_ERRORS: Readonly<Record<string, (one: string, other: string) => string>> = {
  "commander.missingArgument": (name) => `Falta el argumento ${name}`,
  "commander.optionMissingArgument": (flag) => `Falta el valor de la opción ${flag}`,
  "commander.missingMandatoryOptionValue": (flag) => `Falta la opción ${flag}`,
  "commander.conflictingOption": (one, other) => `La opción ${one} no puede usarse con ${other}`,
  "commander.unknownOption": (flag) => `No existe la opción ${flag}`,
  "commander.unknownCommand": (name) => `No existe la orden ${name}`,
  "commander.excessArguments": (name) => `Sobran argumentos para ${name}`,
};

/** A flag's or a command's syntax, with placeholders such as `<FILE>` in the user's language. */
export function translatePlaceholders(io: Io, syntax: string): string {
  const spanish = syntax.replace(
    /(?<![\w-])[A-Z]+\b/g,
    (word) => SPANISH_PLACEHOLDERS[word] ?? word,
  );
  return io.say({ en: syntax, es: spanish });
}

/** Sets up help, before any command is added, since commands copy these settings. */
export function translateHelp(io: Io, program: Command): void {
  const word = (text: string): string => io.say({ en: text, es: SPANISH_HELP[text] ?? text });
  const about = io.say({ en: "show this help", es: "mostrar esta ayuda" });
  program
    .helpOption("-h, --help", about)
    .helpCommand("help [command]", about)
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: word,
      styleOptionText: word,
      styleSubcommandText: word,
      subcommandTerm: (command) => command.name(),
    });
}

/** A parser's error in both languages, with the way to the command's help. */
export function usageError(error: CommanderError, command: Command): TartariaError {
  const [, cause = "", meant] =
    /^(?:error: )?(.*?)\.?(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s.exec(error.message) ?? [];
  const [one = "", other = ""] = cause.match(/'[^']*'/g) ?? [];
  const english = cause.charAt(0).toUpperCase() + cause.slice(1);
  const spanish = SPANISH_ERRORS[error.code]?.(one, other) ?? english;
  const help = `${fullName(command)} --help`;
  return new TartariaError("bad-usage", {
    en: `${english}.${meant ? ` Did you mean ${meant}?` : ""} See "${help}".`,
    es: `${spanish}.${meant ? ` ¿Quisiste decir ${meant}?` : ""} Mira "${help}".`,
  });
}

function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}
