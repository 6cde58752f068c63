import { isTartariaError, type Localized, printable } from "@tartaria/core";
import type { Io } from "./io.js";

/** Asks a question on stderr, and reads one line. */
export async function askLine(io: Io, question: string): Promise<string> {
  if (process.stdin.isTTY && process.stderr.isTTY) return io.input.edit(`${question} `);
  io.prompt(`${question} `);
  try {
    const answer = await io.input.line();
    // A terminal would have shown the answer, and the record of a piped run reads better with it.
    io.prompt(printable(answer.slice(0, 200)));
    return answer;
  } finally {
    io.prompt("\n");
  }
}

/** Asks until `read` takes the answer. It refuses one by throwing a coded error, which is shown. */
export async function askUntil<Value>(
  io: Io,
  question: string,
  read: (answer: string) => Value,
): Promise<Value> {
  for (;;) {
    const answer = await askLine(io, question);
    try {
      return read(answer);
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      io.note(`  ! ${error.describe(io.language)}`);
    }
  }
}

/** Asks once. Only a yes in either language confirms. */
export async function confirm(io: Io, question: Localized): Promise<boolean> {
  const choices = io.say({ en: "[y/N]", es: "[s/N]" });
  const answer = await askLine(io, `${printable(io.say(question))} ${choices}`);
  return /^(y|yes|s|s[ií])$/i.test(answer.trim().normalize("NFC"));
}
