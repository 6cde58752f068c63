// A review, as a table of moves for each hand and then the totals.
import { actionName, type LegalAction } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { type Cost, costName, reviewWords, sumCosts } from "@tartaria/domino/study";
import { figure, printLines } from "../charts.js";
import type { Io } from "../io.js";
import { sideBySide, wrap } from "../layout.js";
import { Progress } from "../progress.js";

/** A hand whose moves have been judged. */
export interface JudgedHand {
  readonly players: readonly string[];
  readonly moves: readonly ReviewedMove[];
}

interface ReviewFormat {
  /** How many hands were dealt. The last has no review if it is still being played. */
  readonly dealt: number;
  /** Whether moves were judged with all hands open, by what each player could see, or by the tiles that are known. */
  readonly method: keyof typeof LEGENDS;
  readonly json?: boolean;
}

const FAIRLY = {
  en: "What each move cost, in points on average, judged by what the player could see.\nA move is a mistake only if its cost is beyond its margin (±).",
  es: "Lo que costó cada jugada, en puntos de media, según lo que el jugador podía ver.\nUna jugada solo es un error si su coste supera su margen (±).",
};

const LEGENDS = {
  open: {
    en: "What each move cost, in points, against the best one with all hands open.\n~ marks an estimate, sampled from what the player could see.",
    es: "Lo que costó cada jugada, en puntos, frente a la mejor con las manos a la vista.\n~ marca una estimación, hecha con lo que el jugador podía ver.",
  },
  fair: {
    en: `${FAIRLY.en}\nHindsight is what open hands would have gained. The player could not know that.`,
    es: `${FAIRLY.es}\nA posteriori es lo que se habría ganado viendo las manos. El jugador no podía saberlo.`,
  },
  partial: {
    en: `${FAIRLY.en}\nOnly tiles seen in the hand are compared. Add the rest as "left 2: 12 40".`,
    es: `${FAIRLY.es}\nSolo se comparan las fichas vistas. Añade el resto así: "quedan 2: 12 40".`,
  },
};

/** Prints each hand as soon as it is judged, and then what each player gave away. */
export async function printReview(
  io: Io,
  hands: AsyncIterable<JudgedHand>,
  { dealt, method, json }: ReviewFormat,
): Promise<void> {
  if (!json) await printLines(io, [io.say(LEGENDS[method])]);
  const totals = new Map<string, Cost>();
  const progress = new Progress(io, dealt);
  let hand = 0;
  try {
    for await (const { players, moves } of hands) {
      hand++;
      progress.advance(1);
      progress.erase();
      const lines = moves.map(({ faces: _, ...move }) => ({
        ...move,
        hand,
        player: players[move.seat],
      }));
      if (json) await io.printJson(...lines);
      else await printLines(io, drawHand(io, hand, { players, moves }));
      for (const [seat, player] of players.entries()) {
        const own = moves.filter((move) => move.seat === seat);
        totals.set(player, sumCosts([totals.get(player) ?? sumCosts([]), ...own]));
      }
    }
  } finally {
    progress.finish();
  }
  if (hand < dealt && !io.closed) {
    io.note({
      en: `Hand ${dealt} is still being played. ${reviewWords.waits.en}`,
      es: `La mano ${dealt} sigue en juego. ${reviewWords.waits.es}`,
    });
  }
  if (json || hand === 0) return;
  const costs = [...totals.values()].map((total) => costName(total, io.language, 1));
  const rows = sideBySide([[...totals.keys()], costs], 2).map((row) => `  ${row}`);
  await printLines(io, ["", io.colors.bold(io.say(reviewWords.givenAway)), ...rows]);
}

function drawHand(io: Io, hand: number, { players, moves }: JudgedHand): string[] {
  const { bold, dim, green, red } = io.colors;
  const name = (action: LegalAction, { faces }: ReviewedMove): string =>
    actionName(action, io.language, faces, players);
  const better = (move: ReviewedMove): string =>
    `${io.say({ en: "better", es: "mejor" })}: ${name(move.best, move)}`;
  const verdict = (move: ReviewedMove): string => {
    if (move.verdict !== "mistake") {
      return (move.options > 1 ? green : dim)(io.say(reviewWords[move.verdict]));
    }
    const cost = red(costName(move, io.language, 1).padEnd(5));
    return move.reason ? cost : `${cost} ${better(move)}`;
  };
  const hindsight = (move: ReviewedMove): string => {
    const { cost = 0, best = move.played } = move.hindsight ?? {};
    const label = io.say(reviewWords.hindsight);
    return cost > 0 ? dim(`${label}: ${figure(io, cost)}, ${name(best, move)}`) : "";
  };
  const columns = [
    moves.map(({ move }) => String(move).padStart(4)),
    moves.map(({ seat }) => players[seat] ?? ""),
    moves.map((move) => name(move.played, move)),
    moves.map(verdict),
    moves.map(hindsight),
  ];
  const rows = sideBySide(columns, 2).flatMap((row, place) => {
    const move = moves[place];
    const why = move?.reason
      ? wrap(`${better(move)}. ${io.say(move.reason.text)}`, io.width - 9)
      : [];
    return [row, ...why.map((line) => `        ${line}`)];
  });
  return ["", bold(io.say({ en: `Hand ${hand}`, es: `Mano ${hand}` })), ...rows];
}
