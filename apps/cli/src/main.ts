import { findName, LANGUAGES, type Language, pickLanguage } from "@tartaria/core";
import { Io, systemLocale } from "@tartaria/terminal/io";
import { runProgram } from "./program/program.js";
import { report } from "./program/report.js";

/** Runs the command line, and resolves to the exit code. */
export async function main(args: readonly string[]): Promise<number> {
  const io = new Io(askedLanguage(args) ?? pickLanguage(systemLocale()));
  try {
    await runProgram(io, args);
  } catch (error) {
    io.exitCode = report(io, error);
  } finally {
    io.endWarnings();
    io.input.close();
  }
  io.signals.exitIfCaught();
  return io.exitCode;
}

// Read ahead of the parser, whose own help and errors are in that language.
function askedLanguage(args: readonly string[]): Language | undefined {
  const words = args.flatMap((arg) => (arg.startsWith("--lang=") ? arg.split("=") : arg));
  const place = words.lastIndexOf("--lang");
  return place < 0 ? undefined : findName(words[place + 1], LANGUAGES);
}
