import { actionName, type LegalAction, type ReadHand } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { figure, printLines } from "../io/charts.js";
import type { Io } from "../io/io.js";
import { sideBySide } from "../io/layout.js";
import { Progress } from "../io/progress.js";
import { withThread } from "../io/thread.js";
import { findReviewed } from "./reviewed.js";

interface ReviewFlags {
  readonly fair?: boolean;
  readonly rules?: string;
  readonly budget?: number;
  readonly samples?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

type Cost = Pick<ReviewedMove, "cost" | "exact">;

/** `domino review`. It prints each hand as soon as it is judged. */
export async function reviewGame(io: Io, options: ReviewFlags, name: string): Promise<void> {
  const { budget, samples, seed, fair, json } = options;
  const matches = await findReviewed(io, name, options.rules);
  const hands = matches.flatMap((match) =>
    Array.from({ length: match.snapshot.outcome.hands }, (_, index) => ({
      ...match,
      hand: index + 1,
    })),
  );
  const totals = new Map<string, Cost>();
  if (!json) await printLines(io, legend(io, matches, fair));
  const progress = new Progress(io, hands.length);
  await withThread(async (thread) => {
    for (const [index, { snapshot, guessed, hand }] of hands.entries()) {
      if (io.closed) return;
      const { players } = snapshot.setup;
      const job = thread.call("domino review", snapshot, hand, {
        budget,
        samples,
        seed,
        fair,
        guessed,
      });
      const { result: moves } = await io.signals.interruptibly(job);
      progress.advance(1);
      progress.erase();
      const lines = moves.map(({ faces: _, ...move }) => ({
        ...move,
        hand: index + 1,
        player: players[move.seat],
      }));
      if (json) await io.printJson(...lines);
      else
        await printLines(
          io,
          drawHand(io, index + 1, moves, { players, isPartial: guessed.length > 0 }),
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
  if (json) return;
  const title = io.colors.bold(io.say({ en: "Points given away", es: "Puntos regalados" }));
  const rows = sideBySide(
    [[...totals.keys()], [...totals.values()].map((total) => nameCost(io, total))],
    2,
  );
  await printLines(io, ["", title, ...rows.map((row) => `  ${row}`)]);
}

function legend(io: Io, matches: readonly ReadHand[], fair = false): string[] {
  const isPartial = matches.some(({ guessed }) => guessed.length > 0);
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
