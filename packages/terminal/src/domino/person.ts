import type { Turn } from "@tartaria/core";
import {
  type Extensions,
  type Face,
  hasBranches,
  knownFacts,
  type LegalAction,
  type Match,
  type Preview,
  previewPlays,
  tileName,
  type View,
} from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";
import { percent } from "../charts.js";
import type { Io } from "../io.js";
import { wrap } from "../layout.js";
import { chooseOrLeave } from "../leaving.js";
import type { Choice } from "../select.js";
import { drawBoard, faceName } from "./board.js";
import { paintTiles } from "./tiles.js";

/** How many of the faces that a play leaves are listed beside it. */
const MOST_FACES_TOLD = 8;

/** The help that a person gets. They can turn `known` on and off as they play. */
export interface Aids {
  known: boolean;
  /** Works out a hint. Without it, none is offered. */
  readonly advise?: (view: View, legal: readonly LegalAction[]) => Promise<Advice>;
  readonly extensions?: Extensions;
}

/** Shows a person the board and asks for their move. Rejects with `left` if they leave the match. */
export async function askPerson(
  io: Io,
  { view, legal }: Turn<Match>,
  width: number,
  show: (lines: readonly string[]) => Promise<void>,
  aids: Aids,
): Promise<LegalAction> {
  const { advise, extensions } = aids;
  const showBoard = (): Promise<void> =>
    show(drawBoard(io, width, view, legal, aids.known ? knownFacts(view, extensions) : undefined));
  // There is no choice in giving up every tile.
  if (view.swap?.required === view.tiles.length) return legal[0] as LegalAction;
  if (!view.swap?.chosen.length) await showBoard();
  const labels = view.swap
    ? legal.map((action) => describeDiscard(io, action))
    : previewPlays(view, legal, extensions).map((preview) => describePlay(io, view, preview));
  const moves = legal.map((value, index) => ({
    key: String(index + 1),
    label: paintTiles(io, labels[index] ?? ""),
    value,
  }));
  const hint = { key: "h", label: io.say({ en: "Hint", es: "Pista" }), value: "hint" } as const;
  for (;;) {
    const known = aids.known
      ? { en: "Hide what is known", es: "Ocultar lo que se sabe" }
      : { en: "Show what is known", es: "Mostrar lo que se sabe" };
    const offered: Choice<LegalAction | "hint" | "known">[] = [
      ...moves,
      ...(advise ? [hint] : []),
      { key: "k", label: io.say(known), value: "known" },
    ];
    const chosen = await chooseOrLeave(io, question(io, view), offered);
    if (chosen === "hint") {
      const advice = await io.signals.interruptibly(advise?.(view, legal) as Promise<Advice>);
      await show(drawHint(io, width, advice, moves));
    } else if (chosen === "known") {
      aids.known = !aids.known;
      await showBoard();
    } else return chosen;
  }
}

// The best move, why, and each option's chance.
function drawHint(
  io: Io,
  width: number,
  advice: Advice,
  moves: readonly Choice<LegalAction>[],
): string[] {
  const move = moves.find(({ value }) => JSON.stringify(value) === JSON.stringify(advice.move[0]));
  const why = advice.reasons.map(({ text }) => io.say(text)).join(" ");
  const chances = advice.options.map(
    ({ chance }, index) => `${index + 1}:\u00a0${percent(io, chance, 0)}`,
  );
  const odds = `${io.say({ en: "Chance of winning the hand", es: "Probabilidad de ganar la mano" })}  ${chances.join("  ")}`;
  return [
    `${io.colors.yellow(io.say({ en: "Try", es: "Prueba la" }))} ${move?.key}: ${move?.label}`,
    ...wrap(why, width - 2),
    ...wrap(odds, width - 2).map((line) => io.colors.dim(line)),
  ].map((line) => `  ${line}`);
}

function question(io: Io, { seat, players, swap }: View): string {
  const name = players[seat];
  if (!swap) return io.say({ en: `${name}, your move:`, es: `${name}, te toca:` });
  const { required, permitted, chosen } = swap;
  const count = required === permitted ? required : `${required}–${permitted}`;
  return io.say({
    en: `${name}, discard ${count} (${chosen.length} set aside):`,
    es: `${name}, descarta ${count} (ya apartadas: ${chosen.length}):`,
  });
}

function describeDiscard(io: Io, action: LegalAction): string {
  if (action.type === "discard") return tileName(action.tile);
  return io.say({ en: "Keep the rest", es: "Quedarme con el resto" });
}

function describePlay(io: Io, view: View, { play, faces, points, withheld }: Preview): string {
  const over = withheld
    ? io.colors.red(io.say({ en: "  passes the target", es: "  se pasa de la meta" }))
    : "";
  const scored = points ? io.colors.green(`  +${points}`) : over;
  const covered = view.faces[play.index ?? -1];
  if (!covered) return tileName(play.tile) + scored;
  const place =
    io.say({ en: " on the ", es: " en el " }) +
    faceName(io, covered) +
    nameTrain(io, view, covered);
  const byHead = io.say({ en: `, by its ${play.head}`, es: `, por el ${play.head}` });
  // Where the table branches, only the ends of the tile itself change.
  const told = hasBranches(view) ? faces.filter(({ on }) => on === view.table.length) : faces;
  const left = told.slice(-MOST_FACES_TOLD).map(({ value }) => value);
  const leaves = io.colors.dim(`  ${io.say({ en: "leaves", es: "deja" })} ${left.join(", ")}`);
  return (
    tileName(play.tile) + place + (play.head === covered.value ? "" : byHead) + leaves + scored
  );
}

function nameTrain(io: Io, { seat, players }: View, { owner }: Face): string {
  if (owner === undefined) return "";
  if (owner === null) return io.say({ en: " of the shared train", es: " del tren común" });
  if (owner === seat) return io.say({ en: " of your train", es: " de tu tren" });
  return io.say({ en: ` of ${players[owner]}'s train`, es: ` del tren de ${players[owner]}` });
}
