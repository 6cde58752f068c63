import { actionName, type LegalAction } from "@tartaria/domino";
import type { ReviewedMove, ReviewOptions } from "@tartaria/domino/bots";
import { figure, printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { sideBySide } from "@tartaria/terminal/layout";
import { Progress } from "@tartaria/terminal/progress";
import { type Thread, withThread } from "../bots/thread.js";
import { findReviewed, type Reviewed, type ReviewedFlags } from "./reviewed.js";

interface ReviewFlags extends ReviewedFlags {
  readonly fair?: boolean;
  readonly budget?: number;
  readonly samples?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

type Cost = Pick<ReviewedMove, "cost" | "exact">;

/** `domino review`. It prints each hand as soon as it is judged. */
export async function reviewGame(io: Io, options: ReviewFlags, name: string): Promise<void> {
  const { budget, samples, seed, fair, json } = options;
  const matches = await findReviewed(io, name, options);
  const totals = new Map<string, Cost>();
  if (!json) await printLines(io, legend(io, matches, fair));
  const dealt = matches.reduce((sum, { snapshot }) => sum + snapshot.outcome.hands, 0);
  const progress = new Progress(io, dealt);
  let hand = 0;
  await withThread(async (thread) => {
    const reviews = judgeHands(io, thread, matches, { budget, samples, seed, fair });
    for await (const { snapshot, guessed, moves } of reviews) {
      hand++;
      const { players } = snapshot.setup;
      progress.advance(1);
      progress.erase();
      const lines = moves.map(({ faces: _, ...move }) => ({
        ...move,
        hand,
        player: players[move.seat],
      }));
      if (json) await io.printJson(...lines);
      else
        await printLines(
          io,
          drawHand(io, hand, moves, { players, isPartial: Boolean(guessed?.length) }),
        );
      for (const [seat, player] of players.entries()) {
        const costs = [
          totals.get(player) ?? { cost: 0, exact: true },
          ...moves.filter((move) => move.seat === seat),
        ];
        totals.set(player, {
          cost: costs.reduce((sum, { cost }) => sum + cost, 0),
          exact: costs.every(({ exact }) => exact),
        });
      }
    }
  }).finally(() => progress.finish());
  if (hand < dealt && !io.closed) {
    io.note({
      en: `Hand ${dealt} is still being played. Its review would give tiles away, so it waits until the hand ends.`,
      es: `La mano ${dealt} sigue en juego. Su análisis descubriría fichas, así que espera a que termine.`,
    });
  }
  if (json || hand === 0) return;
  const title = io.colors.bold(io.say({ en: "Points given away", es: "Puntos regalados" }));
  const rows = sideBySide(
    [[...totals.keys()], [...totals.values()].map((total) => nameCost(io, total))],
    2,
  );
  await printLines(io, ["", title, ...rows.map((row) => `  ${row}`)]);
}

// A match goes to the thread once, however many hands it has.
async function* judgeHands(
  io: Io,
  thread: Thread,
  matches: readonly Reviewed[],
  options: ReviewOptions,
): AsyncGenerator<Reviewed & { readonly moves: ReviewedMove[] }> {
  for (const { snapshot, guessed } of matches) {
    let job = thread.call("domino review", [snapshot, { ...options, guessed }]);
    for (; ; job = thread.call("domino review")) {
      const { result: moves } = await io.signals.interruptibly(job);
      if (io.closed) return;
      if (!moves) break;
      yield { snapshot, guessed, moves };
    }
  }
}

function legend(io: Io, matches: readonly Reviewed[], fair = false): string[] {
  const isPartial = matches.some(({ guessed }) => guessed?.length);
  const fairly = {
    en: "What each move cost, in points on average, judged by what the player could see.",
    es: "Lo que costó cada jugada, en puntos de media, según lo que el jugador podía ver.",
  };
  const hindsight = {
    en: "Hindsight is what open hands would have gained. The player could not know that.",
    es: "A posteriori es lo que se habría ganado viendo las manos. El jugador no podía saberlo.",
  };
  const partial = {
    en: 'Only tiles seen in the hand are compared. Add the rest as "left 2: 12 40".',
    es: 'Solo se comparan las fichas vistas. Añade el resto así: "quedan 2: 12 40".',
  };
  const openly = [
    {
      en: "What each move cost, in points, against the best one with all hands open.",
      es: "Lo que costó cada jugada, en puntos, frente a la mejor con las manos a la vista.",
    },
    {
      en: "~ marks an estimate, sampled from what the player could see.",
      es: "~ marca una estimación, hecha con lo que el jugador podía ver.",
    },
  ];
  return (isPartial ? [fairly, partial] : fair ? [fairly, hindsight] : openly).map((line) =>
    io.say(line),
  );
}

function drawHand(
  io: Io,
  hand: number,
  moves: readonly ReviewedMove[],
  { players, isPartial }: { readonly players: readonly string[]; readonly isPartial: boolean },
): string[] {
  const { dim, green, red } = io.colors;
  const name = (action: LegalAction, { faces }: ReviewedMove): string =>
    actionName(action, io.language, faces, players);
  const alone = isPartial
    ? { en: "no other known", es: "no se le vio otra" }
    : { en: "forced", es: "obligada" };
  const verdict = (move: ReviewedMove): string => {
    if (move.options === 1) return dim(io.say(alone));
    if (move.cost === 0) return green(nameCost(io, move));
    return `${red(nameCost(io, move).padEnd(5))} ${io.say({ en: "better", es: "mejor" })}: ${name(move.best, move)}`;
  };
  const hindsight = (move: ReviewedMove): string => {
    const { cost = 0, best = move.played } = move.hindsight ?? {};
    const label = io.say({ en: "hindsight", es: "a posteriori" });
    return cost > 0 ? dim(`${label}: ${figure(io, cost)}, ${name(best, move)}`) : "";
  };
  const columns = [
    moves.map(({ move }) => String(move).padStart(4)),
    moves.map(({ seat }) => players[seat] ?? ""),
    moves.map((move) => name(move.played, move)),
    moves.map(verdict),
    moves.map(hindsight),
  ];
  const title = io.colors.bold(io.say({ en: `Hand ${hand}`, es: `Mano ${hand}` }));
  return ["", title, ...sideBySide(columns, 2).map((row) => row.trimEnd())];
}

function nameCost(io: Io, { cost, exact }: Cost): string {
  return exact ? figure(io, cost) : `~${figure(io, cost, 1)}`;
}
