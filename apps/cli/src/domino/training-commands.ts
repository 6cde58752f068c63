import { PLUGIN } from "../bots/flags.js";
import { command, type Definition, oneOf } from "../program/define.js";
import { JSON_OUTPUT, NO_LOG, RULES, SEED } from "../program/flags.js";

// Importing the library's list would load it at the start of every command.
const THEMES = ["way-out", "double", "passes", "partner", "counting", "block"] as const;

/** The commands for getting better at dominoes. */
export const TRAINING: readonly Definition[] = [
  command({
    usage: "puzzle",
    en: "Find the best move; by default in today's puzzle",
    es: "Encontrar la mejor jugada; si no dices más, en el problema de hoy",
    examples: [
      "domino puzzle",
      "domino puzzle --lesson way-out",
      "domino puzzle --seed 7 --rules dominican --json",
    ],
    flags: [
      {
        flags: "--date <DAY>",
        en: "that day's puzzle, as YYYY-MM-DD",
        es: "el problema de ese día, como AAAA-MM-DD",
        conflicts: ["seed"],
      },
      {
        ...SEED,
        en: "any other puzzle, by its seed",
        es: "cualquier otro problema, por su semilla",
      },
      RULES,
      {
        flags: "--theme <THEME>",
        en: `practise one of ${THEMES.join(", ")}`,
        es: `practicar uno de ${THEMES.join(", ")}`,
        takes: oneOf(...THEMES),
      },
      {
        flags: "--lesson <THEME>",
        en: "a theme's lesson, and three puzzles; start with way-out",
        es: "la lección de un tema, y tres problemas; empieza por way-out",
        takes: oneOf(...THEMES),
        conflicts: ["date", "seed", "rules", "theme"],
      },
      {
        flags: "--retry",
        en: "the mistakes in your own hands",
        es: "los errores de tus propias manos",
        conflicts: ["date", "seed", "rules", "theme", "lesson"],
      },
      {
        flags: "--link <LINK>",
        en: "the puzzle in a link",
        es: "el problema de un enlace",
        conflicts: ["date", "seed", "rules", "theme", "lesson", "retry"],
      },
      NO_LOG,
      JSON_OUTPUT,
      PLUGIN,
    ],
    load: async () => (await import("./training.js")).askPuzzles,
  }),
  command({
    usage: "progress",
    en: "Show the points that you give away, your record against each bot, and what to practise",
    es: "Mostrar los puntos que regalas, tu balance contra cada bot y qué practicar",
    examples: ["domino progress"],
    flags: [JSON_OUTPUT, PLUGIN],
    load: async () => (await import("./training.js")).showProgress,
  }),
];
