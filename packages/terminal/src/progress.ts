import type { Run } from "@tartaria/arena";
import type { Io } from "./io.js";

const BAR = 24;
const ERASE_LINE = "\r\x1b[K";

/** Tells on stderr how far some work has come: a bar at a terminal, or else a line now and then. */
export class Progress {
  private status: string | undefined;
  private readonly io: Io;
  private readonly total: number;
  private readonly label: string;
  private readonly redraws = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  private readonly started = performance.now();
  private readonly timer: NodeJS.Timeout;
  private done = 0;

  /** @param label - Which part of a longer job this is. It starts each line told to a file or pipe. */
  constructor(io: Io, total: number, label?: string) {
    this.io = io;
    this.total = total;
    this.label = label ? `${label}: ` : "";
    this.timer = setInterval(() => this.show(), this.redraws ? 200 : 1000);
  }

  /** Counts more of the work as done. Work whose end cannot be foreseen gives a status, to be told in place of the bar. */
  advance(count: number, status?: string): void {
    this.status = status;
    this.done += count;
  }

  /** Takes the bar away, until it is next drawn. */
  erase(): void {
    if (this.redraws) this.io.prompt(ERASE_LINE);
  }

  /** Stops telling. */
  finish(): void {
    clearInterval(this.timer);
    this.erase();
  }

  private show(): void {
    const { io, done, total } = this;
    const share = done / total;
    const seconds = (performance.now() - this.started) / 1000;
    const left = Math.ceil((seconds * (1 - share)) / share);
    const wait = done > 0 ? io.say({ en: `, ${left} s left`, es: `, faltan ${left} s` }) : "";
    const words = this.status
      ? `${done}: ${this.status}`
      : `${Math.floor(100 * share)}% (${done}/${total}${wait})`;
    const bar = "█".repeat(Math.floor(BAR * share)).padEnd(BAR, "░");
    const line = (this.status ? words : `${bar} ${words}`).slice(
      0,
      (process.stderr.columns || 80) - 1,
    );
    io.prompt(this.redraws ? ERASE_LINE + line : `${this.label}${words}\n`);
  }
}

/** Shows the progress of a long run of so many games, and says so if Ctrl-C cuts it short. */
export async function withProgress<Result extends Run>(
  io: Io,
  games: number,
  run: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress(io, games);
  const result = await run(progress).finally(() => progress.finish());
  if (result.interrupted) {
    io.note({
      en: `Stopped after ${result.played} of ${games}. The results are of those.`,
      es: `Detenido tras ${result.played} de ${games}. Los resultados son de esa parte.`,
    });
  }
  return result;
}
