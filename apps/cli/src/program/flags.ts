// Flags that mean the same in every command that has them.
import { type Flag, wholeNumber } from "./define.js";

/** `--seed`. */
export const SEED = {
  flags: "--seed <S>",
  en: "any text or number; the same seed gives the same game",
  es: "un texto o un número; la misma semilla da la misma partida",
  takes: {
    allowed: { en: "a text or a number", es: "un texto o un número" },
    read: (text) => text || undefined,
  },
} as const satisfies Flag;

/** `--rules`. */
export const RULES = {
  flags: "--rules <NAME|FILE>",
  en: "a preset, or a JSON file that overrides one",
  es: "unas reglas predefinidas, o un archivo JSON que las cambia",
} as const satisfies Flag;

/** `--pace`. */
export const PACE = {
  flags: "--pace <MS>",
  en: "the pause between moves at a terminal; 0 for none",
  es: "la pausa entre jugadas en un terminal; 0 para ninguna",
  takes: wholeNumber(0, 60_000),
} as const satisfies Flag;

/** `--no-log`. */
export const NO_LOG = {
  flags: "--no-log",
  en: "do not save the game to the log",
  es: "no guardar la partida en el registro",
} as const satisfies Flag;

/** `--json`. */
export const JSON_OUTPUT = {
  flags: "--json",
  en: "print JSON, a value a line",
  es: "imprimir JSON, un valor por línea",
} as const satisfies Flag;

/** `--output`. A command needs only to list it: all that it prints then goes to the file. */
export const OUTPUT = {
  flags: "-o, --output <FILE>",
  en: "write to this file, in UTF-8, in place of stdout",
  es: "escribir en este archivo, en UTF-8, en vez de en la salida estándar",
} as const satisfies Flag;

/** `-n`, for a long run. Each command adds the help that says what it counts. */
export const COUNT = {
  flags: "-n <N>",
  takes: wholeNumber(1, 1_000_000_000_000),
  required: true,
} as const satisfies Omit<Flag, "en" | "es">;

/** `--workers`. */
export const WORKERS = {
  flags: "--workers <K>",
  en: "how many threads; by default one for each core. The result is the same",
  es: "cuántos hilos; si no, uno por núcleo. El resultado es el mismo",
  takes: wholeNumber(1, 256),
} as const satisfies Flag;

/** `--hands` and `--target`, which say how long a match of dominoes is. */
export const LENGTH = [
  {
    flags: "--hands <N>",
    en: "play exactly N hands",
    es: "jugar exactamente N manos",
    takes: wholeNumber(1, 1_000_000),
    conflicts: ["target"],
  },
  {
    flags: "--target <N>",
    en: "play until a side has N points",
    es: "jugar hasta que alguien tenga N puntos",
    takes: wholeNumber(1, 1_000_000),
  },
] as const satisfies readonly Flag[];

/** `--players`, for a game whose bots only its definition knows. */
export const PLAYERS = {
  flags: "--players <NAME:KIND,...>",
  en: "the seats in order; KIND is human or a bot, such as random",
  es: "los asientos en orden; TIPO es human o un bot, como random",
} as const satisfies Flag;

/** `--settings`. */
export const SETTINGS = {
  flags: "--settings <JSON>",
  en: 'the settings of the game, such as {"rounds":3}',
  es: 'los ajustes del juego, como {"rounds":3}',
} as const satisfies Flag;

/** `--resume`. It cannot be used with a flag that sets a match up. */
export const RESUME = {
  flags: "--resume [ID]",
  en: "go on with an unfinished match of the log; by default the latest",
  es: "seguir una partida sin terminar del registro; si no, la más reciente",
  conflicts: ["rules", "settings", "seed", "hands", "target", "roster", "manual", "names", "date"],
} as const satisfies Flag;
