import {
  type Face,
  facesOpenTo,
  hasBranches,
  type KnownFacts,
  type LegalAction,
  sumOfEnds,
  teamName,
  tileName,
  type View,
} from "@tartaria/domino";
import type { Io } from "../io.js";
import { padEnd, widthOf, wrap } from "../layout.js";
import { drawTable, facesAsDrawn } from "./table.js";
import { drawHand, paintOf, paintTiles } from "./tiles.js";

const MOST_BACKS = 12;
const DEED_WIDTH = 14;

/** All that a player sees when they must choose: the scores, the others, the table and their tiles. */
export function drawBoard(
  io: Io,
  width: number,
  view: View,
  legal: readonly LegalAction[],
  known: KnownFacts | undefined,
): string[] {
  const usable = new Set(legal.flatMap((action) => ("tile" in action ? [action.tile] : [])));
  return [
    "",
    ...wrap(standing(io, view), width - 2).map((line) => `  ${io.colors.dim(line)}`),
    ...others(io, view, known),
    ...drawTable(io, width, view),
    ...wrap(openFaces(io, view), width - 2).map((line) => `  ${line}`),
    ...(known ? drawUnseen(io, width, known) : []),
    ...drawHand(io, width, view.tiles, (tile) => usable.has(tile)),
  ];
}

/** A face by its value, with what sets it apart from others of that value. */
export function faceName(io: Io, { value, kind, duty }: Face): string {
  const remarks = {
    plain: { en: "", es: "" },
    double: { en: " (double)", es: " (doble)" },
    spinner: { en: " (spinner)", es: " (cruce)" },
    arm: { en: " (arm)", es: " (brazo)" },
  };
  return (
    io.colors.bold(paintOf(io, value)(String(value))) +
    io.say(duty ? { en: " (to cover)", es: " (por cubrir)" } : remarks[kind])
  );
}

function drawUnseen(io: Io, width: number, { unseen }: KnownFacts): string[] {
  const counts = unseen.map(
    (count, value) => `${paintOf(io, value)(String(value))}${io.colors.dim(`×${count}`)}`,
  );
  const text = `${io.say({ en: "Unseen", es: "Sin ver" })}: ${counts.join("  ")}`;
  return wrap(text, width - 2).map((line) => `  ${line}`);
}

/** The scores in a line. */
export function standing(
  io: Io,
  { teams, players, scores, target }: Pick<View, "teams" | "players" | "scores" | "target">,
): string {
  const sides = teams.map((seats, team) => {
    const names = players.filter((_, seat) => seats.includes(seat));
    return `${teamName(names, io.language)} ${scores[team]}`;
  });
  const goal = target ? [io.say({ en: `playing to ${target}`, es: `se juega a ${target}` })] : [];
  return [...sides, ...goal].join(" · ");
}

function others(
  io: Io,
  { seat, order, players, teams, counts, history, swap }: View,
  known: KnownFacts | undefined,
): string[] {
  const place = order.indexOf(seat);
  const rest = [...order.slice(place + 1), ...order.slice(0, place)];
  const partner = io.say({ en: " (partner)", es: " (tu pareja)" });
  const label = (other: number): string =>
    `${players[other]}${(other - seat) % teams.length === 0 ? partner : ""}`;
  const labelWidth = Math.max(...rest.map((other) => widthOf(label(other))));
  const backsWidth = Math.min(MOST_BACKS, Math.max(...counts));
  return rest.map((other, index) => {
    // Those who have already discarded in a redeal are about to get as many back.
    const owed = swap?.given.at(index - rest.length);
    const count = (counts[other] ?? 0) + (owed ?? 0);
    const backs = "▮".repeat(Math.min(count, MOST_BACKS)).padEnd(backsWidth);
    const last = history.findLast((seen) => seen.seat === other && /^(play|pass)$/.test(seen.type));
    const deed =
      last?.type === "play"
        ? io.say({ en: "played ", es: "jugó " }) + paintTiles(io, tileName(last.tile))
        : last && io.say({ en: "passed", es: "pasó" });
    const lacked = known?.lacks[other]?.map((value) => paintOf(io, value)(String(value))) ?? [];
    const lacks =
      lacked.length > 0
        ? `${io.say({ en: "can't play on", es: "no lleva para" })} ${lacked.join(" ")}`
        : "";
    const tiles = `${backs} ${String(count).padEnd(String(Math.max(...counts)).length)}`;
    return `  ${padEnd(label(other), labelWidth)}  ${tiles}  ${padEnd(deed ?? "", DEED_WIDTH)}  ${lacks}`.trimEnd();
  });
}

function openFaces(io: Io, view: View): string {
  const { table, boneyard, rules } = view;
  const faces = hasBranches(view) ? facesOpenTo(view.faces, view.seat) : facesAsDrawn(table);
  const names = faces.map((face) => faceName(io, face));
  const list = hasBranches(view)
    ? io.say({ en: "Open to you: ", es: "Puedes jugar en: " }) + [...new Set(names)].join(", ")
    : io.say({ en: "Open ends: ", es: "Extremos: " }) + names.join(", ");
  const open =
    faces.length > 0 ? list : io.say({ en: "The table is empty.", es: "La mesa está vacía." });
  const sum = `${io.say({ en: "Sum", es: "Suma" })}: ${sumOfEnds(view.faces, rules)}`;
  const pile = `${io.say({ en: "Boneyard", es: "Pozo" })}: ${boneyard}`;
  const draws = rules.draw !== "never" || rules.exchange !== null;
  return [open, ...(rules.score.play === "none" ? [] : [sum]), ...(draws ? [pile] : [])].join(
    "    ",
  );
}
