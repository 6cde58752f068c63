import { checkProgram } from "@tartaria/arena";
import { findName } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { printChecks } from "@tartaria/terminal/programs";
import { relayStderr } from "@tartaria/terminal/relay-stderr";
import { quote } from "shell-quote";
import { loadTurnGame } from "../games.js";
import { loadSettings } from "../program/rules-option.js";
import type { GuestFlags } from "./flags.js";

interface CheckFlags extends Omit<GuestFlags, "program"> {
  readonly game?: string;
  readonly rules?: string;
  readonly json?: boolean;
}

/** `bots check`. It stops at the first fault, and then exits 1. */
export async function checkBot(io: Io, flags: CheckFlags, words: string[]): Promise<void> {
  const { game: name = "domino", rules, moveTime, startTime } = flags;
  const game = await loadTurnGame(findName(name, ["domino", "combat"]) ?? name, flags);
  const settings = await loadSettings(game, {
    rules,
    hands: game.name === "domino" ? 1 : undefined,
  });
  const relay = relayStderr(io);
  const checks = checkProgram(game, words.length === 1 ? words.join() : quote(words), {
    settings,
    moveTime,
    startTime,
    signal: io.signals.signal,
    onStderr: (text) => relay("stderr", text),
  });
  if (!(await io.signals.guard(() => printChecks(io, checks, flags.json)))) io.exitCode = 1;
}
