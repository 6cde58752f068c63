import { describeProblem, isTartariaError, type Problem, problemsOf } from "@tartaria/core";
import { expected } from "@tartaria/core/engine";
import { actionName, parseRules, presets, type Solution } from "@tartaria/domino";
import { figure } from "@tartaria/terminal/charts";
import { aboutFile, fileName } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { jsonEntries } from "@tartaria/terminal/line-files";
import { PLUGGED } from "../bots/plugged.js";
import { type Timed, withThread } from "../bots/thread.js";
import { loadRules } from "../program/rules-option.js";

interface SolveFlags {
  readonly rules?: string;
  readonly budget?: number;
  readonly json?: boolean;
}

/** `domino solve`. It goes on past a bad position, and exits 2; or 1 for one too large or misvalued. */
export async function solvePositions(io: Io, options: SolveFlags, path: string): Promise<void> {
  const { budget } = options;
  const rules = await loadRules(options.rules, { presets, parseRules }, PLUGGED.domino.extensions);
  const complain = (line: number, problem: Problem, exitCode: number): void => {
    io.note(`${fileName(path)}: ${describeProblem({ ...problem, line }, io.language)}`);
    io.exitCode = Math.max(io.exitCode, exitCode);
  };
  let misvalued = false;
  await withThread((thread) =>
    aboutFile(path, async () => {
      for await (const { line, read } of jsonEntries(path)) {
        try {
          const position = read();
          const solved = await thread.call("domino solve", position, { rules, budget });
          await printSolution(io, options, line, solved);
          const stated: unknown = Object(position).value;
          if (stated != null && stated !== solved.result.value) {
            misvalued = true;
            complain(line, disagreement(stated, solved.result.value), 1);
          }
        } catch (error) {
          if (!isTartariaError(error) || /^(output|worker)-/.test(error.code)) throw error;
          const tooLarge = error.code === "over-budget";
          const problems = problemsOf(error);
          for (const problem of problems) complain(line, problem, tooLarge ? 1 : 2);
          if (tooLarge) io.note({ en: "  --budget N raises it.", es: "  --budget N lo aumenta." });
          // Still a line each, so that answers can be matched to positions.
          if (options.json) await io.printJson({ value: null, best: null, error: error.code });
        }
        if (io.closed) return;
      }
    }),
  );
  if (!misvalued || options.rules !== undefined) return;
  io.note({
    en: "These positions were solved under partnership. If they had other rules, give --rules.",
    es: "Estas posiciones se resolvieron con partnership. Si tenían otras reglas, indica --rules.",
  });
}

function disagreement(stated: unknown, value: number): Problem {
  const allowed = { en: `${value} under these rules`, es: `${value} con estas reglas` };
  return { path: "value", ...expected(allowed, stated) };
}

function printSolution(
  io: Io,
  { json }: SolveFlags,
  line: number,
  { result: { value, best }, seconds }: Timed<Solution>,
): Promise<void> {
  if (json) {
    // The head is told only where the face does not settle it.
    const head = best?.face == null || best.head === best.face ? {} : { head: best.head };
    return io.printJson({
      value,
      best: best && { tile: best.tile, face: best.face, ...head },
      seconds,
    });
  }
  const signed = value > 0 ? `+${value}` : value;
  const move = best
    ? actionName(best, io.language)
    : io.say({ en: "no tile fits", es: "no encaja ninguna" });
  const time = figure(io, seconds, 3);
  return io.printLine({
    en: `line ${line}: value ${signed}, best: ${move} (${time} s)`,
    es: `línea ${line}: valor ${signed}, lo mejor: ${move} (${time} s)`,
  });
}
