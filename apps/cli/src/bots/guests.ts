// Other people's code: the plugins and the programs that a command's flags bring.
import { setMaxListeners } from "node:events";
import { quote, TartariaError } from "@tartaria/core";
import { BOT_NAME, isBotName } from "@tartaria/core/engine";
import type { Io } from "@tartaria/terminal/io";
import { loadPlugins } from "./plugged.js";
import { Program, type TimeFlags } from "./program.js";
import { nameTaken, PROGRAMS } from "./roll.js";

/** The flags that bring code. */
export interface GuestFlags extends TimeFlags {
  readonly plugin?: readonly string[];
  readonly program?: readonly string[];
}

/** Runs a command with its plugins loaded and its programs at hand. No program's process outlives it. */
export async function withGuests(
  io: Io,
  flags: GuestFlags,
  command: () => Promise<void>,
): Promise<void> {
  for (const entry of flags.program ?? []) {
    const [, name = "", line = ""] = /^([^=]*)=(.*)$/s.exec(entry) ?? [];
    if (!isBotName(name) || line.trim() === "") {
      throw new TartariaError("bad-usage", {
        en: `--program: found ${quote(entry)}; expected NAME=COMMAND, as in "mine=python3 bot.py", with ${BOT_NAME.en}.`,
        es: `--program: se encontró ${quote(entry)}; se esperaba NOMBRE=ORDEN, como "mio=python3 bot.py", con ${BOT_NAME.es}.`,
      });
    }
    if (PROGRAMS.has(name)) throw nameTaken(name);
    PROGRAMS.set(name, new Program(io, name, line, flags));
  }
  // Each process listens for the end of this one, and there may be hundreds.
  setMaxListeners(0, process, io.signals.signal);
  await loadPlugins(flags.plugin ?? []);
  try {
    await command();
  } finally {
    await Promise.all([...PROGRAMS.values()].map((program) => program.close()));
  }
}
