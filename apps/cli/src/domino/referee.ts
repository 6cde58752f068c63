import { describeProblem, isTartariaError, type Problem } from "@tartaria/core";
import { parseRules, presets, referee, type Verdict } from "@tartaria/domino";
import { aboutFile, fileName } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { jsonEntries } from "@tartaria/terminal/line-files";
import { PLUGGED } from "../bots/plugged.js";
import { loadRules } from "../program/rules-option.js";

interface RefereeOptions {
  readonly rules?: string;
  readonly json?: boolean;
}

/** `domino referee`. It goes on past a bad hand, and exits 2; or 1 if only recorded results differ. */
export async function refereeHands(io: Io, options: RefereeOptions, path: string): Promise<void> {
  const rules = await loadRules(options.rules, { presets, parseRules }, PLUGGED.domino.extensions);
  const complain = (line: number, problems: readonly Problem[], exitCode: number): void => {
    for (const problem of problems) {
      io.note(`${fileName(path)}: ${describeProblem({ ...problem, line }, io.language)}`);
      io.exitCode = Math.max(io.exitCode, exitCode);
    }
  };
  await aboutFile(path, async () => {
    for await (const { line, read } of jsonEntries(path)) {
      try {
        const verdict = referee(read(), { rules, extensions: PLUGGED.domino.extensions });
        await printVerdict(io, options, line, verdict);
        complain(line, verdict.disagreements, 1);
      } catch (error) {
        if (!isTartariaError(error) || !error.code.startsWith("invalid-")) throw error;
        complain(line, error.problems, 2);
      }
      if (io.closed) return;
    }
  });
  if (io.exitCode !== 1 || options.rules !== undefined) return;
  io.note({
    en: "These hands were checked under partnership. If they had other rules, give --rules.",
    es: "Estas manos se arbitraron con partnership. Si tenían otras reglas, indica --rules.",
  });
}

function printVerdict(
  io: Io,
  { json }: RefereeOptions,
  line: number,
  verdict: Verdict,
): Promise<void> {
  const { legal, blocked, points } = verdict;
  if (json) return io.printJson({ legal, blocked, points });
  const signed = points > 0 ? `+${points}` : points;
  return io.printLine({
    en: `line ${line}: ${legal.length} moves, all legal; ${blocked ? "blocked" : "went out"}, points ${signed}`,
    es: `línea ${line}: ${legal.length} jugadas, todas legales; ${blocked ? "tranca" : "dominó"}, puntos ${signed}`,
  });
}
