import { expected, fieldsOf, type Problem, type TartariaError } from "@tartaria/core";
import { referee } from "@tartaria/domino";
import { answerLines, printSolution, printVerdict } from "@tartaria/terminal/domino/answers";
import type { Io } from "@tartaria/terminal/io";
import { openArena } from "../bots/arena.js";
import { loadGame, type PluginFlags } from "../games.js";
import { loadSettings } from "../program/rules-option.js";

interface Flags extends PluginFlags {
  readonly rules?: string;
  readonly json?: boolean;
}

/** `domino solve`. */
export async function solvePositions(
  io: Io,
  flags: Flags & { budget?: number },
  path: string,
): Promise<void> {
  const { budget, json } = flags;
  const game = await loadGame("domino", flags);
  const { rules } = await loadSettings(game, flags);
  const arena = await openArena(io, { ...flags, workers: 1 });
  const refuse = async ({ code }: TartariaError): Promise<void> => {
    if (code === "over-budget")
      io.note({ en: "  --budget N raises it.", es: "  --budget N lo aumenta." });
    // Still a line each, so that answers can be matched to positions.
    if (json) await io.printJson({ value: null, best: null, error: code });
  };
  const answer = async (position: unknown, line: number): Promise<Problem[]> => {
    const result = await arena.call(game, "solve", position, { rules, budget });
    await printSolution(io, line, result, json);
    const stated = fieldsOf(position).value ?? result.value;
    const due = {
      en: `${result.value} under these rules`,
      es: `${result.value} con estas reglas`,
    };
    return stated === result.value ? [] : [{ path: "value", ...expected(due, stated) }];
  };
  const disagrees = await answerLines(io, path, answer, refuse);
  if (!disagrees || flags.rules !== undefined) return;
  io.note({
    en: "These positions were solved under partnership. If they had other rules, give --rules.",
    es: "Estas posiciones se resolvieron con partnership. Si tenían otras reglas, indica --rules.",
  });
}

/** `domino referee`. */
export async function refereeHands(io: Io, flags: Flags, path: string): Promise<void> {
  const game = await loadGame("domino", flags);
  const { rules } = await loadSettings(game, flags);
  await answerLines(io, path, async (hand, line) => {
    const verdict = referee(hand, { rules, extensions: game.extensions });
    await printVerdict(io, line, verdict, flags.json);
    return verdict.disagreements;
  });
  if (io.exitCode !== 1 || flags.rules !== undefined) return;
  io.note({
    en: "These hands were checked under partnership. If they had other rules, give --rules.",
    es: "Estas manos se arbitraron con partnership. Si tenían otras reglas, indica --rules.",
  });
}
