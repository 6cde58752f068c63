import { nameAction } from "@tartaria/app-kit/domino";
import { quote, TartariaError } from "@tartaria/core";
import { replay } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { figure, printLines } from "../io/charts.js";
import { aboutFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { sideBySide } from "../io/layout.js";
import { Progress } from "../io/progress.js";
import { withThread } from "../io/thread.js";
import { findInLog } from "../logs/read.js";

interface ReviewFlags {
  readonly budget?: number;
  readonly samples?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

interface Total {
  cost: number;
  exact: boolean;
}

/** `domino review`. It prints each hand as soon as it is judged. */
export async function reviewGame(io: Io, options: ReviewFlags, id: string): Promise<void> {
  const { budget, samples, seed, json } = options;
  const record = await findInLog(io, id);
  if (record.game !== "domino") {
    throw new TartariaError("not-domino", {
      en: `${record.id} is a game of ${quote(record.game)}. "tartaria logs list --game domino" shows those to review.`,
      es: `${record.id} es una partida de ${quote(record.game)}. "tartaria logs list --game domino" muestra las de dominó.`,
    });
  }
  const snapshot = await aboutFile(record.id, async () => replay(record.replay).game.snapshot());
  const { players } = snapshot.setup;
  const totals = players.map((): Total => ({ cost: 0, exact: true }));
  if (!json) await printLines(io, legend(io));
  const progress = new Progress(io, snapshot.outcome.hands);
  await withThread(async (thread) => {
    for (let hand = 1; hand <= snapshot.outcome.hands && !io.closed; hand++) {
      const job = thread.call("domino review", snapshot, hand, { budget, samples, seed });
      const { result: moves } = await io.input.interruptibly(job);
      progress.advance(1);
      progress.erase();
      if (json)
        await io.printJson(...moves.map((move) => ({ ...move, player: players[move.seat] })));
      else await printLines(io, drawHand(io, hand, moves, players));
      for (const { seat, cost, exact } of moves) {
        const total = totals[seat];
        if (total) totals[seat] = { cost: total.cost + cost, exact: total.exact && exact };
      }
    }
  }).finally(() => progress.finish());
  if (json) return;
  const title = io.colors.bold(io.say({ en: "Points given away", es: "Puntos regalados" }));
  const rows = sideBySide([players, totals.map((total) => nameCost(io, total))], 2);
  await printLines(io, ["", title, ...rows.map((row) => `  ${row}`)]);
}

function legend(io: Io): string[] {
  return [
    io.say({
      en: "What each move cost, in points, against the best one with all hands open.",
      es: "Lo que costó cada jugada, en puntos, frente a la mejor con las manos a la vista.",
    }),
    io.say({
      en: "~ marks an estimate, sampled from what the player could see.",
      es: "~ marca una estimación, hecha con lo que el jugador podía ver.",
    }),
  ];
}

function drawHand(
  io: Io,
  hand: number,
  moves: readonly ReviewedMove[],
  players: readonly string[],
): string[] {
  const verdict = (move: ReviewedMove): string => {
    if (move.options === 1) return io.colors.dim(io.say({ en: "forced", es: "obligada" }));
    if (move.cost === 0) return io.colors.green(nameCost(io, move));
    const better = `${io.say({ en: "better", es: "mejor" })}: ${io.say(nameAction(move.best))}`;
    return `${io.colors.red(nameCost(io, move).padEnd(5))} ${better}`;
  };
  const columns = [
    moves.map(({ move }) => String(move).padStart(4)),
    moves.map(({ seat }) => players[seat] ?? ""),
    moves.map(({ played }) => io.say(nameAction(played))),
    moves.map(verdict),
  ];
  const title = io.colors.bold(io.say({ en: `Hand ${hand}`, es: `Mano ${hand}` }));
  return ["", title, ...sideBySide(columns, 2)];
}

function nameCost(io: Io, { cost, exact }: Total): string {
  return exact ? figure(io, cost) : `~${figure(io, cost, 1)}`;
}
