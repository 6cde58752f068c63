import { GUESTS, PLUGIN, SPRT } from "../bots/flags.js";
import { command, type Definition, type Flag, oneOf } from "../program/define.js";
import {
  COUNT,
  JSON_OUTPUT,
  NO_LOG,
  OUTPUT,
  PACE,
  RESUME,
  RULES,
  SEED,
  WORKERS,
} from "../program/flags.js";

const ROSTER = {
  flags: "--roster <FILE>",
  en: "read the characters from CSV or JSON; - is stdin",
  es: "leer los personajes de un CSV o JSON; - es la entrada estándar",
} as const satisfies Flag;

const ENCODING = {
  flags: "--encoding <NAME>",
  en: "the roster's encoding, such as macintosh; by default Unicode, or else windows-1252",
  es: "la codificación de la plantilla, como macintosh; si no, Unicode o windows-1252",
} as const satisfies Flag;

const DATE = {
  flags: "--date <DAY>",
  en: "the match's date, as YYYY-MM-DD; by default today",
  es: "la fecha de la partida, como AAAA-MM-DD; si no, hoy",
} as const satisfies Flag;

const DATE_ORDER = {
  flags: "--date-order <dmy|mdy>",
  en: "how to read a birth date such as 03/04/1990",
  es: "cómo leer una fecha de nacimiento como 03/04/1990",
  takes: oneOf("dmy", "mdy"),
} as const satisfies Flag;

const MATCHES = {
  ...COUNT,
  en: "how many matches",
  es: "cuántas partidas",
} as const satisfies Flag;

const PLAY: Definition = command({
  usage: "play",
  en: "Play, narrate and save a match",
  es: "Jugar, narrar y guardar una partida",
  examples: [
    "combat play --seed 7",
    "combat play --roster heroes.csv --pace 200",
    "combat play --rules conquest --players human,greedy",
  ],
  flags: [
    SEED,
    ROSTER,
    ENCODING,
    {
      flags: "--manual",
      en: "type the characters in",
      es: "escribir los personajes a mano",
      conflicts: ["roster"],
    },
    RULES,
    {
      flags: "--players <A,B>",
      en: "who plays conquest or tactical: human, random, greedy or expert (also bot); by default human,bot",
      es: "quién juega a conquest o tactical: human, random, greedy o expert (o bot); si no, human,bot",
    },
    {
      flags: "--names <offline|online>",
      en: "online asks randomuser.me for the random characters' names",
      es: "online pide a randomuser.me los nombres de los personajes al azar",
      takes: oneOf("offline", "online"),
    },
    DATE,
    DATE_ORDER,
    RESUME,
    PACE,
    NO_LOG,
    JSON_OUTPUT,
    ...GUESTS,
  ],
  load: async () => (await import("./play.js")).playCombat,
});

const PRINT_ROSTER: Definition = command({
  usage: "roster",
  en: "Print generated characters, as a file to edit",
  es: "Imprimir personajes generados, como archivo para editar",
  examples: ["combat roster --seed 7 --output heroes.csv"],
  flags: [
    SEED,
    RULES,
    {
      flags: "--format <csv|json>",
      en: "by default csv",
      es: "si no, csv",
      takes: oneOf("csv", "json"),
    },
    { ...JSON_OUTPUT, conflicts: ["format"] },
    OUTPUT,
    PLUGIN,
  ],
  load: async () => (await import("./roster.js")).printRoster,
});

const ODDS: Definition = command({
  usage: "odds",
  en: "Compute the exact chances of a round, for every pairing",
  es: "Calcular las probabilidades exactas de una ronda, para cada pareja",
  examples: ["combat odds --roster heroes.csv", "combat odds --seed 7 --rules extended"],
  flags: [ROSTER, ENCODING, SEED, RULES, DATE, DATE_ORDER, JSON_OUTPUT, PLUGIN],
  load: async () => (await import("./odds.js")).printOdds,
});

const SIMULATE: Definition = command({
  usage: "simulate",
  en: "Play many matches, and count wins and lengths",
  es: "Jugar muchas partidas y contar victorias y duraciones",
  examples: [
    "combat simulate -n 1000000",
    "combat simulate -n 2000 --rules tactical --players bot,random",
  ],
  flags: [
    MATCHES,
    WORKERS,
    SEED,
    ROSTER,
    ENCODING,
    RULES,
    {
      flags: "--players <A,B>",
      en: "who plays conquest or tactical: random, greedy or expert (also bot); by default random,random",
      es: "quién juega a conquest o tactical: random, greedy o expert (o bot); si no, random,random",
    },
    DATE,
    DATE_ORDER,
    JSON_OUTPUT,
    ...GUESTS,
  ],
  load: async () => (await import("./runs.js")).simulate,
});

const CONTEST = [
  {
    flags: "--matches",
    en: "play whole matches, as this game always does",
    es: "jugar partidas enteras, como siempre en este juego",
  },
  WORKERS,
  RULES,
  SEED,
  ...GUESTS,
  JSON_OUTPUT,
] as const satisfies readonly Flag[];

const ARENA: Definition = command({
  usage: "arena",
  en: "Measure one bot against another, by default at conquest",
  es: "Medir un bot contra otro; si no se dice otra cosa, en conquest",
  examples: ["combat arena --rules conquest --bots expert,greedy -n 200"],
  flags: [
    {
      flags: "--bots <A,B>",
      en: "two of random, greedy, expert and your own",
      es: "dos de random, greedy, expert y los tuyos",
      required: true,
    },
    { ...MATCHES, required: false },
    SPRT,
    ...CONTEST,
  ],
  load: async () => (await import("./runs.js")).contest,
});

const TOURNAMENT: Definition = command({
  usage: "tournament",
  en: "Rate bots by a round robin, by default at conquest",
  es: "Puntuar bots, todos contra todos; si no se dice otra cosa, en conquest",
  examples: ["combat tournament --bots random,greedy,expert -n 100"],
  flags: [
    {
      flags: "--bots <A,B,...>",
      en: "two or more of random, greedy, expert and your own",
      es: "dos o más de random, greedy, expert y los tuyos",
      required: true,
    },
    {
      ...COUNT,
      en: "how many matches for each pairing",
      es: "cuántas partidas por emparejamiento",
    },
    ...CONTEST,
  ],
  load: async () => (await import("./runs.js")).tournament,
});

/** `tartaria combat`. */
export const COMBAT: Definition = {
  usage: "combat",
  en: "The Iron Throne, a card duel",
  es: "El Trono de Hierro, un duelo de cartas",
  examples: ["combat play", "combat play --rules conquest", "combat roster --output heroes.csv"],
  commands: [PLAY, PRINT_ROSTER, ODDS, SIMULATE, ARENA, TOURNAMENT],
};
