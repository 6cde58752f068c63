import { GUESTS, PLUGIN, SPRT } from "../bots/flags.js";
import { command, type Definition, type Flag, wholeNumber } from "../program/define.js";
import { COUNT, JSON_OUTPUT, OUTPUT, RULES, SEED, WORKERS } from "../program/flags.js";

const HANDS = { ...COUNT, en: "how many hands", es: "cuántas manos" };

const BUDGET = {
  flags: "--budget <N>",
  en: "the most positions that the solver visits for one answer; by default 20000000",
  es: "cuántas posiciones se exploran como mucho para una respuesta; si no, 20000000",
  takes: wholeNumber(1, 1_000_000_000_000),
} as const satisfies Flag;

const SAMPLES = {
  flags: "--samples <N>",
  en: "how many guesses at the hidden tiles are made for a play",
  es: "cuántas suposiciones sobre las fichas ocultas se hacen por jugada",
  takes: wholeNumber(1, 1_000_000),
} as const satisfies Flag;

const SEATS = {
  flags: "--seats <N>",
  en: "how many players; by default four",
  es: "cuántos jugadores; si no, cuatro",
  takes: wholeNumber(2, 8),
} as const satisfies Flag;

const MATCHES = {
  flags: "--matches",
  en: "play whole matches, and not single hands",
  es: "jugar partidas enteras, y no manos sueltas",
} as const satisfies Flag;

const CONTEST = [MATCHES, WORKERS, SAMPLES, SEATS, RULES, SEED, ...GUESTS, JSON_OUTPUT] as const;

/** The commands that study dominoes rather than play it. */
export const ANALYSIS: readonly Definition[] = [
  command({
    usage: "solve <FILE>",
    en: "Find perfect play with all hands open, for one JSON position a line",
    es: "Hallar el juego perfecto con las manos a la vista, una posición JSON por línea",
    examples: ["domino solve positions.jsonl --rules partnership-all --json"],
    flags: [RULES, BUDGET, JSON_OUTPUT, PLUGIN],
    load: async () => (await import("./solve.js")).solvePositions,
  }),
  command({
    usage: "review <ID|FILE>",
    en: "Tell what each move cost, in a logged game or in a hand typed as 66 63 35 pass",
    es: "Decir qué costó cada jugada, en una partida guardada o en una mano escrita como 66 63 35 pase",
    examples: ["domino review 4f7k --fair", "domino review hand.txt --rules dominican"],
    flags: [
      {
        flags: "--fair",
        en: "judge by what each player could see, and show hindsight beside that",
        es: "juzgar por lo que veía cada jugador, y mostrar aparte el resultado con las manos a la vista",
      },
      RULES,
      {
        ...SEATS,
        en: "how many played a typed hand that does not say",
        es: "cuántos jugaron una mano escrita que no lo dice",
      },
      SEED,
      BUDGET,
      SAMPLES,
      JSON_OUTPUT,
      PLUGIN,
    ],
    load: async () => (await import("./review.js")).reviewGame,
  }),
  command({
    usage: "simulate",
    en: "Play random hands, and count wins, blocks and lengths",
    es: "Jugar manos al azar y contar victorias, trancas y duraciones",
    examples: ["domino simulate -n 1000000", "domino simulate -n 10000 --rules draw --seats 2"],
    flags: [HANDS, WORKERS, SEATS, RULES, SEED, JSON_OUTPUT, PLUGIN],
    load: async () => (await import("./runs.js")).simulate,
  }),
  command({
    usage: "arena",
    en: "Set two bots against each other on duplicate deals",
    es: "Enfrentar a dos bots con repartos duplicados",
    examples: [
      "domino arena --bots expert,greedy -n 200",
      'domino arena --program "mine=python3 bot.py" --bots mine,greedy --sprt 0,20',
    ],
    flags: [
      {
        flags: "--bots <A,B>",
        en: "two of random, greedy, blocker, sampler, expert and your own",
        es: "dos de random, greedy, blocker, sampler, expert y los tuyos",
        required: true,
      },
      { ...HANDS, required: false },
      SPRT,
      ...CONTEST,
    ],
    load: async () => (await import("./runs.js")).contest,
  }),
  command({
    usage: "tournament",
    en: "Rate bots by a round robin on duplicate deals",
    es: "Puntuar bots, todos contra todos con repartos duplicados",
    examples: [
      'domino tournament --program "mine=python3 bot.py" --bots mine,greedy,blocker -n 1000',
    ],
    flags: [
      {
        flags: "--bots <A,B,...>",
        en: "two or more of random, greedy, blocker, sampler, expert and your own",
        es: "dos o más de random, greedy, blocker, sampler, expert y los tuyos",
        required: true,
      },
      {
        ...COUNT,
        en: "how many hands for each pairing",
        es: "cuántas manos por emparejamiento",
      },
      ...CONTEST,
    ],
    load: async () => (await import("./runs.js")).tournament,
  }),
  command({
    usage: "selfplay",
    en: "Have bots play, and write a decision a line, to learn from",
    es: "Hacer jugar a bots y escribir una decisión por línea, para aprender de ellas",
    examples: ["domino selfplay --bots expert,blocker -n 100 --output games.jsonl"],
    flags: [
      {
        flags: "--bots <A,...>",
        en: "the seats' bots in order, repeated as needed",
        es: "los bots de los asientos en orden, repetidos si hace falta",
        required: true,
      },
      HANDS,
      ...CONTEST,
      OUTPUT,
    ],
    writesOutput: true,
    load: async () => (await import("./runs.js")).selfplay,
  }),
];
