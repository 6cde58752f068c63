// Flags that mean the same in every command that has them.
import type { Localized } from "@tartaria/core";
import { type Flag, wholeNumber } from "./define.js";

/** `--seed`. */
export const SEED: Flag = {
  flags: "--seed <S>",
  about: {
    en: "any text or number; the same seed gives the same game",
    es: "un texto o un número; la misma semilla da la misma partida",
  },
  takes: {
    allowed: { en: "a text or a number", es: "un texto o un número" },
    read: (text) => text || undefined,
  },
};

/** `--rules`. */
export const RULES: Flag = {
  flags: "--rules <NAME|FILE>",
  about: {
    en: "a preset, or a JSON file that overrides one",
    es: "unas reglas predefinidas, o un archivo JSON que las cambia",
  },
};

/** `--pace`. */
export const PACE: Flag = {
  flags: "--pace <MS>",
  about: {
    en: "the pause between moves at a terminal; 0 for none",
    es: "la pausa entre jugadas en un terminal; 0 para ninguna",
  },
  takes: wholeNumber(0, 60_000),
};

/** `--no-log`. */
export const NO_LOG: Flag = {
  flags: "--no-log",
  about: { en: "do not save the game to the log", es: "no guardar la partida en el registro" },
};

/** `--json`. */
export const JSON_OUTPUT: Flag = {
  flags: "--json",
  about: { en: "print JSON, a value a line", es: "imprimir JSON, un valor por línea" },
};

/** `-n` and `--workers`, given what the first counts. */
export function longRun(about: Localized): Flag[] {
  return [
    { flags: "-n <N>", about, takes: wholeNumber(1, 1_000_000_000_000), required: true },
    {
      flags: "--workers <K>",
      about: {
        en: "how many threads; by default one for each core. The result is the same",
        es: "cuántos hilos; si no, uno por núcleo. El resultado es el mismo",
      },
      takes: wholeNumber(1, 256),
    },
  ];
}
