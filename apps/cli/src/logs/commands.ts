import { PLUGIN } from "../bots/flags.js";
import { command, type Definition, oneOf, wholeNumber } from "../program/define.js";
import { JSON_OUTPUT, OUTPUT } from "../program/flags.js";

const COMMANDS: readonly Definition[] = [
  command({
    usage: "list",
    en: "List the games, newest first",
    es: "Listar las partidas, de nueva a vieja",
    examples: ["logs list --game combat --last 10"],
    flags: [
      { flags: "--game <G>", en: "only this game's", es: "solo las de este juego" },
      {
        flags: "--last <N>",
        en: "only the newest N",
        es: "solo las N más nuevas",
        takes: wholeNumber(1, 1_000_000_000),
      },
      JSON_OUTPUT,
      OUTPUT,
    ],
    load: async () => (await import("./list.js")).listLogs,
  }),
  command({
    usage: "show [ID]",
    en: "Print one game's text, or that of all, oldest first; the start of an id is enough",
    es: "Imprimir el texto de una partida, o el de todas; basta el principio del id",
    examples: ["logs show", "logs show 4fq"],
    flags: [JSON_OUTPUT, OUTPUT],
    load: async () => (await import("./show.js")).showLogs,
  }),
  command({
    usage: "standings",
    en: "Count wins and points at dominoes, by player and by pair",
    es: "Contar victorias y puntos al dominó, por jugador y por pareja",
    examples: ["logs standings"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./standings.js")).printStandings,
  }),
  command({
    usage: "export [ID]",
    en: "Export one game, or all",
    es: "Exportar una partida, o todas",
    examples: ["logs export --format html --output games.html"],
    flags: [
      {
        flags: "--format <text|json|csv|html>",
        en: "by default json, which can be imported again",
        es: "si no, json, que se puede volver a importar",
        takes: oneOf("text", "json", "csv", "html"),
      },
      {
        flags: "--json",
        en: "the same as --format json",
        es: "lo mismo que --format json",
        conflicts: ["format"],
      },
      OUTPUT,
    ],
    load: async () => (await import("./show.js")).exportLogs,
  }),
  command({
    usage: "import <FILE>",
    en: "Add the games of a JSON export that the log lacks; - is stdin",
    es: "Añadir las partidas nuevas de una exportación JSON; - es la entrada estándar",
    examples: ["logs import games.json"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./import.js")).importLogs,
  }),
  command({
    usage: "verify",
    en: "Check every checksum, and run every replay",
    es: "Comprobar cada suma de control y ejecutar cada repetición",
    examples: ["logs verify"],
    flags: [JSON_OUTPUT, PLUGIN],
    load: async () => (await import("./verify.js")).verifyLogs,
  }),
  command({
    usage: "clear",
    en: "Delete the log file, after asking",
    es: "Borrar el registro, tras preguntar",
    examples: ["logs clear --yes"],
    flags: [{ flags: "-y, --yes", en: "do not ask", es: "no preguntar" }, JSON_OUTPUT],
    load: async () => (await import("./clear.js")).clearLogs,
  }),
  command({
    usage: "path",
    en: "Print where the log file is",
    es: "Imprimir dónde está el registro",
    examples: ["logs path"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./read.js")).printLogPath,
  }),
];

/** `tartaria logs`. */
export const LOGS: Definition = {
  usage: "logs",
  en: "The log of every game played",
  es: "El registro de todas las partidas",
  examples: ["logs list", "logs export --format csv --output games.csv"],
  commands: COMMANDS,
};
