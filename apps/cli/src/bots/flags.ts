// The flags that bring other people's code. A command needs only to list them.
import { type Flag, wholeNumber } from "../program/define.js";

/** What {@link GUESTS} come to. */
export interface GuestFlags {
  readonly plugin?: readonly string[];
  readonly program?: readonly string[];
  readonly moveTime?: number;
  readonly startTime?: number;
}

const LONGEST_WAIT_MS = 3_600_000;
const LARGEST_ELO = 1000;

/** `--plugin`. */
export const PLUGIN = {
  flags: "--plugin <FILE>",
  en: "import a module with rules or bots of your own; may be repeated",
  es: "importar un módulo con tus propias reglas o bots; puede repetirse",
  repeats: true,
} as const satisfies Flag;

/** `--move-time` and `--start-time`. */
export const TIMES = [
  {
    flags: "--move-time <MS>",
    en: "the time that a program has for a move; by default 1000",
    es: "el tiempo que tiene un programa para cada jugada; si no, 1000",
    takes: wholeNumber(1, LONGEST_WAIT_MS),
  },
  {
    flags: "--start-time <MS>",
    en: "the time that a program has to start; by default 10000",
    es: "el tiempo que tiene un programa para arrancar; si no, 10000",
    takes: wholeNumber(1, LONGEST_WAIT_MS),
  },
] as const satisfies readonly Flag[];

/** `--plugin`, `--program` and its times, for a command that seats bots. */
export const GUESTS = [
  PLUGIN,
  {
    flags: "--program <NAME=COMMAND>",
    en: "make a bot of a process that speaks the bot protocol; may be repeated",
    es: "hacer un bot de un proceso que habla el protocolo de bots; puede repetirse",
    repeats: true,
  },
  ...TIMES,
] as const satisfies readonly Flag[];

/** `--sprt`. */
export const SPRT = {
  flags: "--sprt <LOW,HIGH>",
  en: "stop once it is clear whether A is LOW or HIGH Elo ahead; -n is then a limit",
  es: "parar en cuanto se sepa si A saca MÍN o MÁX puntos Elo; -n es entonces un límite",
  takes: {
    allowed: {
      en: `two numbers of Elo from -${LARGEST_ELO} to ${LARGEST_ELO}, the lower first, as in 0,20`,
      es: `dos números de Elo de -${LARGEST_ELO} a ${LARGEST_ELO}, el menor primero, como 0,20`,
    },
    read: (text): readonly [number, number] | undefined => {
      const bounds = text.split(",").map((word) => (word.trim() ? Number(word) : Number.NaN));
      const [low = Number.NaN, high = Number.NaN] = bounds;
      const isValid =
        bounds.length === 2 && -LARGEST_ELO <= low && low < high && high <= LARGEST_ELO;
      return isValid ? [low, high] : undefined;
    },
  },
} as const satisfies Flag;
