import {
  type Face,
  type LegalAction,
  sumOfEnds,
  teamName,
  tileName,
  type View,
} from "@tartaria/domino";
import type { Io } from "../io/io.js";
import { padEnd, widthOf, wrap } from "../io/layout.js";
import { drawTable, facesAsDrawn } from "./table.js";
import { drawHand, paintOf, paintTiles } from "./tiles.js";

const MOST_BACKS = 12;

/** All that a player sees when they must choose: the scores, the others, the table and their tiles. */
export function drawBoard(
  io: Io,
  width: number,
  view: View,
  legal: readonly LegalAction[],
): string[] {
  const usable = new Set(legal.flatMap((action) => ("tile" in action ? [action.tile] : [])));
  return [
    "",
    ...wrap(standing(io, view), width - 2).map((line) => `  ${io.colors.dim(line)}`),
    ...others(io, view),
    ...drawTable(io, width, view.table),
    ...wrap(openFaces(io, view), width - 2).map((line) => `  ${line}`),
    ...drawHand(io, width, view.tiles, (tile) => usable.has(tile)),
  ];
}

/** A face by its value, with what sets it apart from others of that value. */
export function faceName(io: Io, { value, kind }: Face): string {
  const remarks = {
    plain: { en: "", es: "" },
    double: { en: " (double)", es: " (doble)" },
    spinner: { en: " (spinner)", es: " (cruce)" },
    arm: { en: " (arm)", es: " (brazo)" },
  };
  return io.colors.bold(paintOf(io, value)(String(value))) + io.say(remarks[kind]);
}

function standing(io: Io, { teams, players, scores, target }: View): string {
  const sides = teams.map((seats, team) => {
    const names = players.filter((_, seat) => seats.includes(seat));
    return `${teamName(names, io.language)} ${scores[team]}`;
  });
  const goal = target ? [io.say({ en: `playing to ${target}`, es: `se juega a ${target}` })] : [];
  return [...sides, ...goal].join(" · ");
}

function others(io: Io, { seat, order, players, teams, counts, history, swap }: View): string[] {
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
    return `  ${padEnd(label(other), labelWidth)}  ${backs} ${count}  ${deed ?? ""}`.trimEnd();
  });
}

function openFaces(io: Io, { table, boneyard, rules }: View): string {
  const faces = facesAsDrawn(table);
  const open =
    faces.length === 0
      ? io.say({ en: "The table is empty.", es: "La mesa está vacía." })
      : io.say({ en: "Open ends: ", es: "Extremos: " }) +
        faces.map((face) => faceName(io, face)).join(", ");
  const sum = `${io.say({ en: "Sum", es: "Suma" })}: ${sumOfEnds(table.at(-1)?.faces ?? [], rules)}`;
  const pile = `${io.say({ en: "Boneyard", es: "Pozo" })}: ${boneyard}`;
  const draws = rules.draw !== "never" || rules.exchange !== null;
  return [open, ...(rules.score.play === "none" ? [] : [sum]), ...(draws ? [pile] : [])].join(
    "    ",
  );
}
