import { type Definition, type Flag, oneOf } from "../program/define.js";
import { JSON_OUTPUT, longRun, NO_LOG, PACE, RULES, SEED } from "../program/flags.js";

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
  examples: [
    "combat play --seed 7",
    "combat play --roster heroes.csv --pace 200",
    "combat play --rules tactical --players human,bot",
  ],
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
      flags: "--players <A,B>",
      about: {
        en: "who picks cards under tactical rules: human, bot or random; by default human,bot",
        es: "quién elige las cartas con las reglas tactical: human, bot o random; si no, human,bot",
      },
    },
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
    { ...JSON_OUTPUT, conflicts: ["format"] },
  ],
  load: async () => (await import("./roster.js")).printRoster,
};

const ODDS: Definition = {
  usage: "odds",
  about: {
    en: "Compute the exact chances of a round, for every pairing",
    es: "Calcular las probabilidades exactas de una ronda, para cada pareja",
  },
  examples: ["combat odds --roster heroes.csv", "combat odds --seed 7 --rules extended"],
  flags: [ROSTER, SEED, RULES, DATE, DATE_ORDER, JSON_OUTPUT],
  load: async () => (await import("./odds.js")).printOdds,
};

const SIMULATE: Definition = {
  usage: "simulate",
  about: {
    en: "Play many matches, and count wins and lengths",
    es: "Jugar muchas partidas y contar victorias y duraciones",
  },
  examples: [
    "combat simulate -n 1000000",
    "combat simulate -n 2000 --rules tactical --players bot,random",
  ],
  flags: [
    ...longRun({ en: "how many matches", es: "cuántas partidas" }),
    SEED,
    ROSTER,
    RULES,
    {
      flags: "--players <A,B>",
      about: {
        en: "who picks cards under tactical rules: bot or random; by default random,random",
        es: "quién elige las cartas con las reglas tactical: bot o random; si no, random,random",
      },
    },
    DATE,
    DATE_ORDER,
    JSON_OUTPUT,
  ],
  load: async () => (await import("./simulate.js")).simulateCombat,
};

/** `tartaria combat`. */
export const COMBAT: Definition = {
  usage: "combat",
  about: { en: "The Iron Throne, a card duel", es: "El Trono de Hierro, un duelo de cartas" },
  examples: ["combat play", "combat roster > heroes.csv"],
  commands: [PLAY, PRINT_ROSTER, ODDS, SIMULATE],
};
