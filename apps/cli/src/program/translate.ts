// Commander speaks English only, so its help is put into the user's language here.
import type { Io } from "@tartaria/terminal/io";
import type { Command } from "commander";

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
  RANGE: "RANGO",
  SECONDS: "SEGUNDOS",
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
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: word,
      styleOptionText: word,
      styleSubcommandText: word,
      subcommandTerm: (command) => command.name(),
    });
}
