import { type Definition, type Flag, wholeNumber } from "../program/define.js";
import { JSON_OUTPUT, longRun, RULES, SEED } from "../program/flags.js";

const HANDS = longRun({ en: "how many hands", es: "cuántas manos" });

const BUDGET: Flag = {
  flags: "--budget <N>",
  about: {
    en: "the most positions that the solver visits for one answer; by default 20000000",
    es: "cuántas posiciones se exploran como mucho para una respuesta; si no, 20000000",
  },
  takes: wholeNumber(1, 1_000_000_000_000),
};

const SAMPLES: Flag = {
  flags: "--samples <N>",
  about: {
    en: "how many guesses at the hidden tiles are made for a play",
    es: "cuántas suposiciones sobre las fichas ocultas se hacen por jugada",
  },
  takes: wholeNumber(1, 1_000_000),
};

/** The commands that study dominoes rather than play it. */
export const ANALYSIS: readonly Definition[] = [
  {
    usage: "solve <FILE>",
    about: {
      en: "Find perfect play with all hands open, for one JSON position a line",
      es: "Hallar el juego perfecto con las manos a la vista, una posición JSON por línea",
    },
    examples: ["domino solve positions.jsonl --rules partnership-all --json"],
    flags: [RULES, BUDGET, JSON_OUTPUT],
    load: async () => (await import("./solve.js")).solvePositions,
  },
  {
    usage: "review <ID>",
    about: {
      en: "Tell what each move of a logged game cost; it keeps the game's own rules",
      es: "Decir qué costó cada jugada de una partida guardada; usa sus propias reglas",
    },
    examples: ["domino review 4f7k"],
    flags: [RULES, SEED, BUDGET, SAMPLES, JSON_OUTPUT],
    load: async () => (await import("./review.js")).reviewGame,
  },
  {
    usage: "simulate",
    about: {
      en: "Play random hands, and count wins, blocks and lengths",
      es: "Jugar manos al azar y contar victorias, trancas y duraciones",
    },
    examples: ["domino simulate -n 1000000", "domino simulate -n 10000 --rules draw --seats 2"],
    flags: [
      ...HANDS,
      {
        flags: "--seats <N>",
        about: { en: "how many players; by default four", es: "cuántos jugadores; si no, cuatro" },
        takes: wholeNumber(2, 8),
      },
      RULES,
      SEED,
      JSON_OUTPUT,
    ],
    load: async () => (await import("./simulate.js")).simulateHands,
  },
  {
    usage: "arena",
    about: {
      en: "Set two bots against each other on duplicate deals",
      es: "Enfrentar a dos bots con repartos duplicados",
    },
    examples: ["domino arena --bots expert,greedy -n 200"],
    flags: [
      {
        flags: "--bots <A,B>",
        about: {
          en: "two of random, greedy, blocker, sampler and expert",
          es: "dos de random, greedy, blocker, sampler y expert",
        },
        required: true,
      },
      ...HANDS,
      SAMPLES,
      RULES,
      SEED,
      JSON_OUTPUT,
    ],
    load: async () => (await import("./arena.js")).runArena,
  },
];
