// The answers to a file of recorded hands or of positions, a line each.
import {
  describeProblem,
  isTartariaError,
  type Problem,
  problemsOf,
  type TartariaError,
} from "@tartaria/core";
import { actionName, type Solution, type Verdict } from "@tartaria/domino";
import { figure } from "../charts.js";
import { aboutFile, fileName } from "../files.js";
import type { Io } from "../io.js";
import { jsonEntries } from "../line-files.js";

/**
 * Answers each JSON value of a file. It goes on past a bad one, and exits 2; or 1 for one that is too large,
 * or that states another answer. Returns whether any did state another.
 *
 * @param answer - Prints an answer, and returns where the value disagrees with it.
 * @param onRefusal - Hears of each value that has no answer.
 */
export async function answerLines(
  io: Io,
  path: string,
  answer: (value: unknown, line: number) => Promise<readonly Problem[]>,
  onRefusal?: (error: TartariaError) => Promise<void>,
): Promise<boolean> {
  const complain = (line: number, problems: readonly Problem[], exitCode: number): void => {
    for (const problem of problems) {
      io.note(`${fileName(path)}: ${describeProblem({ ...problem, line }, io.language)}`);
      io.exitCode = Math.max(io.exitCode, exitCode);
    }
  };
  let disagrees = false;
  await aboutFile(path, async () => {
    for await (const { line, read } of jsonEntries(path)) {
      try {
        const disagreements = await answer(read(), line);
        complain(line, disagreements, 1);
        disagrees ||= disagreements.length > 0;
      } catch (error) {
        if (!isTartariaError(error) || /^(output|worker)-/.test(error.code)) throw error;
        complain(line, problemsOf(error), error.code === "over-budget" ? 1 : 2);
        await onRefusal?.(error);
      }
      if (io.closed) return;
    }
  });
  return disagrees;
}

/** Prints what the referee made of a recorded hand. */
export function printVerdict(io: Io, line: number, verdict: Verdict, json = false): Promise<void> {
  const { legal, blocked, points } = verdict;
  if (json) return io.printJson({ legal, blocked, points });
  return io.printLine({
    en: `line ${line}: ${legal.length} moves, all legal; ${blocked ? "blocked" : "went out"}, points ${signed(points)}`,
    es: `línea ${line}: ${legal.length} jugadas, todas legales; ${blocked ? "tranca" : "dominó"}, puntos ${signed(points)}`,
  });
}

/** Prints a position's value and best move, and the time that they took. */
export function printSolution(
  io: Io,
  line: number,
  { value, best, seconds }: Solution & { seconds: number },
  json = false,
): Promise<void> {
  if (json) {
    // The head is told only where the face does not settle it.
    const head = best?.face == null || best.head === best.face ? {} : { head: best.head };
    const move = best && { tile: best.tile, face: best.face, ...head };
    return io.printJson({ value, best: move, seconds });
  }
  const none = { en: "no tile fits", es: "no encaja ninguna" };
  const move = best ? actionName(best, io.language) : io.say(none);
  const time = figure(io, seconds, 3);
  return io.printLine({
    en: `line ${line}: value ${signed(value)}, best: ${move} (${time} s)`,
    es: `línea ${line}: valor ${signed(value)}, lo mejor: ${move} (${time} s)`,
  });
}

function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}
