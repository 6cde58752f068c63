import { type Definition, type Flag, oneOf } from "../program/define.js";
import { JSON_OUTPUT, NO_LOG, PACE, RULES, SEED } from "../program/flags.js";

const ROSTER: Flag = {
  flags: "--roster <FILE>",
  about: {
    en: "read the characters from CSV or JSON; - is stdin",
    es: "leer los personajes de un CSV o JSON; - es la entrada estándar",
  },
};

const DATE: Flag = {
  flags: "--date <DAY>",
  about: {
    en: "the match's date, as YYYY-MM-DD; by default today",
    es: "la fecha de la partida, como AAAA-MM-DD; si no, hoy",
  },
};

const DATE_ORDER: Flag = {
  flags: "--date-order <dmy|mdy>",
  about: {
    en: "how to read a birth date such as 03/04/1990",
    es: "cómo leer una fecha de nacimiento como 03/04/1990",
  },
  takes: oneOf("dmy", "mdy"),
};

const PLAY: Definition = {
  usage: "play",
  about: { en: "Play, narrate and save a match", es: "Jugar, narrar y guardar una partida" },
  examples: ["combat play --seed 7", "combat play --roster heroes.csv --pace 200"],
  flags: [
    SEED,
    ROSTER,
    {
      flags: "--manual",
      about: { en: "type the characters in", es: "escribir los personajes a mano" },
      conflicts: ["roster"],
    },
    RULES,
    {
      flags: "--names <offline|online>",
      about: {
        en: "online asks randomuser.me for the random characters' names",
        es: "online pide a randomuser.me los nombres de los personajes al azar",
      },
      takes: oneOf("offline", "online"),
    },
    DATE,
    DATE_ORDER,
    PACE,
    NO_LOG,
    JSON_OUTPUT,
  ],
  load: async () => (await import("./play.js")).playCombat,
};

const PRINT_ROSTER: Definition = {
  usage: "roster",
  about: {
    en: "Print generated characters, as a file to edit",
    es: "Imprimir personajes generados, como archivo para editar",
  },
  examples: ["combat roster --seed 7 > heroes.csv"],
  flags: [
    SEED,
    RULES,
    {
      flags: "--format <csv|json>",
      about: { en: "by default csv", es: "si no, csv" },
      takes: oneOf("csv", "json"),
    },
    {
      flags: "--json",
      about: { en: "the same as --format json", es: "lo mismo que --format json" },
      conflicts: ["format"],
    },
  ],
  load: async () => (await import("./roster.js")).printRoster,
};

/** `tartaria combat`. */
export const COMBAT: Definition = {
  usage: "combat",
  about: { en: "The Iron Throne, a card duel", es: "El Trono de Hierro, un duelo de cartas" },
  examples: ["combat play", "combat roster > heroes.csv"],
  commands: [PLAY, PRINT_ROSTER],
};
