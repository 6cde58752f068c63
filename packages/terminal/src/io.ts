import {
  describeSystemError,
  type Language,
  type Localized,
  printable,
  printableLines,
  TartariaError,
} from "@tartaria/core";
import pc from "picocolors";
import { Input } from "./input.js";
import { Signals } from "./signals.js";

const MOST_WARNINGS = 20;

/** Colour functions, which leave text as it is where colour is not wanted. */
export type Colors = ReturnType<typeof pc.createColors>;

/** The locale that the user's system states, if any. */
export function systemLocale(): string | undefined {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const stated = LC_ALL || LC_MESSAGES || LANG;
  if (stated || process.platform !== "win32") return stated;
  return Intl.DateTimeFormat().resolvedOptions().locale;
}

/** A command's link to its user: results go to stdout, and all else to stderr. */
export class Io {
  readonly language: Language;
  readonly signals = new Signals();
  readonly input = new Input(this.signals);
  /** Whether stdout is a terminal that can be drawn on. */
  terminal = process.stdout.isTTY === true && process.env.TERM !== "dumb";
  colors: Colors = pc.createColors(this.terminal && !process.env.NO_COLOR);
  /** Whether stdout's reader has gone. Printing then does nothing. */
  closed = false;
  /** Set by a command that did its work but must still report a failure. */
  exitCode = 0;
  /** Set while a game is drawn without its pauses, to catch up with an online table. */
  hurried = false;
  /** Says whether the person is playing a match at an online table. Its menus then offer to resign. */
  canResign = (): boolean => false;
  private writeToFile: ((text: string) => void) | undefined;
  private warnings = 0;

  constructor(language: Language) {
    this.language = language;
    // Each write hears of its own failure; unheard, the stream's error would be thrown.
    process.stdout.on("error", () => {});
    if (this.interactive) this.signals.watchTerminal();
  }

  /** Whether a person is at both ends, so that keys and redrawing can be used. */
  get interactive(): boolean {
    return this.terminal && process.stdin.isTTY === true;
  }

  /** The columns to draw in. */
  get width(): number {
    return (this.terminal && process.stdout.columns) || 80;
  }

  /** A text in the user's language. */
  say(text: Localized | string): string {
    return typeof text === "string" ? text : text[this.language];
  }

  /** Sends results to a file from now on, in place of stdout. */
  redirect(write: (text: string) => void): void {
    this.writeToFile = write;
    this.terminal = false;
    this.colors = pc.createColors(false);
  }

  /** Writes a result as it is, and waits until the reader can take more. */
  async print(text: string): Promise<void> {
    if (this.closed || text === "") return;
    if (this.writeToFile) this.writeToFile(text);
    else await this.writeToStdout(text);
    // A file takes output without ever making the command wait.
    if (this.signals.due) await this.signals.hearNow();
  }

  /** Writes a result that is one sentence. */
  printLine(text: Localized): Promise<void> {
    return this.print(`${printableLines(this.say(text))}\n`);
  }

  /** Writes values as JSON, one a line. */
  printJson(...values: readonly unknown[]): Promise<void> {
    return this.print(values.map((value) => `${printable(JSON.stringify(value))}\n`).join(""));
  }

  /** Tells something that is no result: progress, a hint, an error. */
  note(text: Localized | string): void {
    this.prompt(`${printableLines(this.say(text))}\n`);
  }

  /** Tells of something odd that did not stop the command. After the first few, warnings are only counted. */
  warn(text: Localized | string): void {
    if (++this.warnings > MOST_WARNINGS) return;
    const label = this.say({ en: "Warning", es: "Aviso" });
    this.note(`${label}: ${this.say(text)}`);
  }

  /** Ends a command's warnings, with the number of those that were not shown. */
  endWarnings(): void {
    const more = this.warnings - MOST_WARNINGS;
    this.warnings = 0;
    if (more <= 0) return;
    this.note({ en: `Warnings not shown: ${more}.`, es: `Avisos que no se muestran: ${more}.` });
  }

  /** Writes to stderr as it is. */
  prompt(text: string): void {
    if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
    process.stderr.write(text);
  }

  private writeToStdout(text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
        if (error) this.closed = true;
        if (!error || error.code === "EPIPE" || error.code === "ECONNRESET") resolve();
        else reject(writeFailure(error));
      });
    });
  }
}

function writeFailure(error: Error): TartariaError {
  const cause = describeSystemError(error);
  return new TartariaError("output-failed", {
    en: `Could not write the output: ${cause.en}.`,
    es: `No se pudo escribir la salida: ${cause.es}.`,
  });
}
