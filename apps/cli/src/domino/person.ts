import { advise } from "@tartaria/app-kit/domino";
import { type LegalAction, type Match, tileName, type View } from "@tartaria/domino";
import { type Choice, choose } from "../io/choose.js";
import type { Io } from "../io/io.js";
import { drawBoard, faceName } from "./board.js";
import type { Stage } from "./stage.js";
import { paintTiles } from "./tiles.js";

/** Shows a person the board and asks for their move. Resolves to undefined if they leave the match. */
export async function askPerson(
  io: Io,
  stage: Stage,
  match: Match,
  seat: number,
): Promise<LegalAction | undefined> {
  const view = match.view(seat);
  const legal = match.legal();
  // There is no choice in giving up every tile.
  if (view.swap?.required === view.tiles.length) return legal[0];
  if (!view.swap?.chosen.length) await stage.show(drawBoard(io, stage.width, view, legal));
  const moves = legal.map((value, index) => ({
    key: String(index + 1),
    label: paintTiles(io, describe(io, match, view, value)),
    value,
  }));
  const hint = { key: "h", label: io.say({ en: "Hint", es: "Pista" }), value: "hint" } as const;
  const leave = { key: "q", label: io.say({ en: "Leave", es: "Abandonar" }), value: undefined };
  const offered: Choice<LegalAction | "hint" | undefined>[] = [...moves, hint, leave];
  for (;;) {
    const chosen = await choose(io, question(io, view), offered);
    if (chosen !== "hint") return chosen;
    const advised = advise(match, seat, legal);
    const { key, label } = moves.find(({ value }) => value === advised) ?? leave;
    await stage.show([
      `  ${io.colors.yellow(io.say({ en: "Try", es: "Prueba la" }))} ${key}: ${label}`,
    ]);
  }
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

function describe(io: Io, match: Match, view: View, action: LegalAction): string {
  if (action.type === "discard") return tileName(action.tile);
  if (action.type !== "play") return io.say({ en: "Keep the rest", es: "Quedarme con el resto" });
  const { faces, points } = match.preview(action);
  const covered = view.faces[action.index ?? -1];
  const place = covered
    ? `${io.say({ en: " on the ", es: " en el " })}${faceName(io, covered)}`
    : "";
  const head =
    covered && action.head !== covered.value
      ? io.say({ en: `, by its ${action.head}`, es: `, por el ${action.head}` })
      : "";
  const left = faces
    .slice(-8)
    .map(({ value }) => value)
    .join(", ");
  const leaves = covered ? io.colors.dim(`  ${io.say({ en: "leaves", es: "deja" })} ${left}`) : "";
  return (
    tileName(action.tile) + place + head + leaves + (points ? io.colors.green(`  +${points}`) : "")
  );
}
