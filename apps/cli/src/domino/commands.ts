import { GUESTS, PLUGIN } from "../bots/flags.js";
import { command, type Definition, type Flag } from "../program/define.js";
import {
  JSON_OUTPUT,
  LENGTH,
  NO_LOG,
  OUTPUT,
  PACE,
  RESUME,
  RULES,
  SEED,
} from "../program/flags.js";
import { ANALYSIS } from "./analysis-commands.js";
import { TRAINING } from "./training-commands.js";

const PLAYERS = {
  flags: "--players <NAME:KIND,...>",
  en: "the seats in order; KIND is human, random, greedy, blocker, sampler or expert",
  es: "los asientos en orden; TIPO es human, random, greedy, blocker, sampler o expert",
} as const satisfies Flag;

const NO_KNOWN = {
  flags: "--no-known",
  en: "do not show who lacks which numbers, and how many are unseen",
  es: "no mostrar a quién le falta cada número, ni cuántas fichas quedan por ver",
} as const satisfies Flag;

const COMMANDS: readonly Definition[] = [
  command({
    usage: "play",
    en: "Play a match; by default you and three bots",
    es: "Jugar una partida; si no dices más, tú y tres bots",
    examples: [
      "domino play",
      "domino play --rules all-fives --players Ana:human,Beto:blocker",
      "domino play --resume",
    ],
    flags: [
      PLAYERS,
      RULES,
      SEED,
      ...LENGTH,
      RESUME,
      NO_KNOWN,
      PACE,
      NO_LOG,
      JSON_OUTPUT,
      ...GUESTS,
    ],
    load: async () => (await import("./play.js")).playDomino,
  }),
  command({
    usage: "protocol",
    en: "Speak the line protocol, for a front end; one hand by default",
    es: "Hablar el protocolo de líneas, para otra interfaz; si no dices más, una mano",
    examples: ["domino protocol --rules draw --players Ana:human,Beto:greedy --seed 7"],
    flags: [
      { ...PLAYERS, required: true },
      RULES,
      SEED,
      ...LENGTH,
      {
        flags: "--extended",
        en: "add 6@2, Pozo, Puntos and Ganador",
        es: "añadir 6@2, Pozo, Puntos y Ganador",
      },
      NO_LOG,
      ...GUESTS,
    ],
    load: async () => (await import("./protocol.js")).speakProtocol,
  }),
  command({
    usage: "parse [FILE]",
    en: "Turn a protocol transcript into JSON Lines; it reads the same under any rules",
    es: "Convertir una transcripción del protocolo en JSON; se lee igual con cualquier regla",
    examples: ["domino parse transcript.txt"],
    flags: [RULES, JSON_OUTPUT, OUTPUT],
    load: async () => (await import("./parse.js")).parseProtocol,
  }),
  command({
    usage: "referee <FILE>",
    en: "Check recorded hands, one JSON object a line",
    es: "Arbitrar manos anotadas, un objeto JSON por línea",
    examples: ["domino referee hands.jsonl --rules partnership-all --json"],
    flags: [RULES, JSON_OUTPUT, OUTPUT, PLUGIN],
    load: async () => (await import("./solve.js")).refereeHands,
  }),
  ...TRAINING,
  ...ANALYSIS,
  command({
    usage: "rules [NAME]",
    en: "List the presets, or print one as a file to edit",
    es: "Listar las reglas predefinidas, o imprimir unas como archivo para editar",
    examples: ["domino rules", "domino rules all-fives --output house.json"],
    flags: [RULES, JSON_OUTPUT, OUTPUT, PLUGIN],
    load: async () => (await import("./rules.js")).printRules,
  }),
];

/** `tartaria domino`. */
export const DOMINO: Definition = {
  usage: "domino",
  en: "Dominoes, under any rules",
  es: "Dominó, con cualquier regla",
  examples: ["domino play", "domino rules"],
  commands: COMMANDS,
};
