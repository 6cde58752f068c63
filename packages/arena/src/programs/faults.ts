// The ways in which a program can break the bot protocol, in words that help its author.
import { type Localized, quote, TartariaError } from "@tartaria/core";

/** What a program did wrong. Its `code` is `forfeit`. */
export class Fault extends TartariaError {
  /** Which fault it is, as a word that stays the same between releases and languages. */
  readonly kind: "late" | "illegal" | "garbled" | "flood" | "crash" | "missing";

  /** @internal */
  constructor(kind: Fault["kind"], cause: Localized) {
    super("forfeit", cause);
    this.kind = kind;
  }
}

/** No line came in time. */
export function late(question: "hello" | "turn", ms: number): Fault {
  return new Fault("late", {
    en: `it did not answer ${quote(question)} within ${ms} ms (does it flush its output after each line?)`,
    es: `no respondió a ${quote(question)} en ${ms} ms (¿vacía su salida tras cada línea?)`,
  });
}

/** A line was not the JSON that was due. */
export function garbled(line: string, due: string): Fault {
  return new Fault("garbled", {
    en: `it wrote ${quote(line)} where ${due} was due (anything else belongs on stderr)`,
    es: `escribió ${quote(line)} donde tocaba ${due} (todo lo demás debe ir a stderr)`,
  });
}

/** A line came when nothing had been asked. */
export function unasked(line: string): Fault {
  return new Fault("garbled", {
    en: `it wrote ${quote(line)} when no answer was due (anything else belongs on stderr)`,
    es: `escribió ${quote(line)} cuando no tocaba responder (todo lo demás debe ir a stderr)`,
  });
}

/** The choice was no index into `legal`. */
export function illegal(choice: unknown, options: number): Fault {
  return new Fault("illegal", {
    en: `its choice was ${quote(choice)}, and must be an index into legal, from 0 to ${options - 1}`,
    es: `su choice fue ${quote(choice)}, y debe ser un índice de legal, de 0 a ${options - 1}`,
  });
}

/** The action's number was not among those offered. */
export function illegalNumber(action: unknown, actions: readonly number[]): Fault {
  return new Fault("illegal", {
    en: `its action was ${quote(action)}, and must be one of actions: ${actions.join(", ")}`,
    es: `su action fue ${quote(action)}, y debe ser uno de actions: ${actions.join(", ")}`,
  });
}

/** It asked for what the game cannot give. */
export function noObservations(game: string): Fault {
  return new Fault("garbled", {
    en: `it asked for observations, and ${game} has none`,
    es: `pidió observaciones, y ${game} no las tiene`,
  });
}

/** Too much was written for one answer. */
export function flood(kilobytes: number): Fault {
  return new Fault("flood", {
    en: `it wrote more than ${kilobytes} kB for one answer`,
    es: `escribió más de ${kilobytes} kB para una respuesta`,
  });
}

/** The shell could not run the command. `lastWords` is what it said of that. */
export function missing(lastWords: string): Fault {
  const words = lastWords && `: ${lastWords}`;
  return new Fault("missing", {
    en: `its command could not be run${words}`,
    es: `no se pudo ejecutar su orden${words}`,
  });
}

/** The process ended, by an exit code or a signal. `lastWords` is its last line on stderr. */
export function ended(how: number | string, lastWords: string): Fault {
  const words = lastWords && `: ${lastWords}`;
  const isCode = typeof how === "number";
  return new Fault("crash", {
    en: `it ended with ${isCode ? "exit code " : ""}${how}${words}`,
    es: `terminó con ${isCode ? "el código de salida " : ""}${how}${words}`,
  });
}
