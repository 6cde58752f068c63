// A table that branches, as trains and feet do. Only the way to each open face matters to a player.
import {
  type Face,
  type TilePlayed,
  tileAsLaid,
  tileName,
  trailTo,
  type View,
} from "@tartaria/domino";
import type { Io } from "../io.js";
import { inGroups, padEnd, widthOf } from "../layout.js";
import { paintOf, paintTiles } from "./tiles.js";

/** What a table is drawn from. With a `seat`, that player's train is pointed out. */
export type DrawnTable = Pick<View, "table" | "faces" | "centre" | "players"> & {
  readonly seat?: number;
};

const FOOT_TRAIL = 2;

/** A row for each train, or a cell for each open end, with the last tiles that lead to it. */
export function drawBranches(io: Io, width: number, state: DrawnTable): string[] {
  const { centre, faces } = state;
  const ends = faces
    .filter((face, index) => faces.findIndex((other) => isSameEnd(face, other)) === index)
    .sort((one, other) => rank(one) - rank(other));
  const title = centre
    ? [`${io.say({ en: "Centre", es: "Centro" })} ${paintTiles(io, tileName(centre))}`]
    : [];
  const draw = faces.some(({ owner }) => owner !== undefined) ? drawTrains : drawFeet;
  return [...title, ...draw(io, width - 2, state, ends)].map((row) => `  ${row}`.trimEnd());
}

function drawTrains(io: Io, width: number, state: DrawnTable, ends: readonly Face[]): string[] {
  const { green, dim } = io.colors;
  const rows = ends.map((face) => {
    const { owner = null, marked } = face;
    const you = owner === state.seat ? io.say({ en: " (you)", es: " (tú)" }) : "";
    const name =
      owner === null ? io.say({ en: "Shared", es: "Común" }) : state.players[owner] + you;
    const access =
      owner === null || marked
        ? green(io.say({ en: "open", es: "abierto" }))
        : dim(io.say({ en: "closed", es: "cerrado" }));
    return { face, name: you ? io.colors.bold(name) : name, access, end: drawEnd(io, state, face) };
  });
  const widest = (field: "name" | "access" | "end"): number =>
    Math.max(...rows.map((row) => widthOf(row[field])));
  const room = width - widest("name") - widest("access") - widest("end") - 5;
  const trails = rows.map(({ face }) => drawTrail(io, state, face, room, Infinity));
  const longest = Math.max(...trails.map(widthOf));
  return rows.map(({ name, access, end }, row) => {
    const trail = trails[row] ?? "";
    const gap = " ".repeat(longest - widthOf(trail));
    return `${padEnd(name, widest("name"))}  ${padEnd(access, widest("access"))}  ${gap}${trail} ${end}`;
  });
}

function drawFeet(io: Io, width: number, state: DrawnTable, ends: readonly Face[]): string[] {
  const cellOf = (face: Face): string =>
    `${drawTrail(io, state, face, width, FOOT_TRAIL)} ${drawEnd(io, state, face)}`.trimStart();
  const cells = ends.filter(({ duty }) => !duty).map(cellOf);
  const cell = Math.max(0, ...cells.map(widthOf)) + 3;
  const rows = inGroups(cells, Math.max(1, Math.floor(width / cell)));
  return [
    ...rows.map((row) => row.map((one) => padEnd(one, cell)).join("")),
    ...ends.filter(({ duty }) => duty).map(cellOf),
  ];
}

function drawEnd(io: Io, { faces }: DrawnTable, face: Face): string {
  const { bold, yellow } = io.colors;
  const count = faces.filter((other) => isSameEnd(face, other)).length;
  const end = `→ ${bold(paintOf(io, face.value)(String(face.value)))}${count > 1 ? ` ×${count}` : ""}`;
  return face.duty ? `${end} ${bold(yellow(io.say({ en: "COVER!", es: "¡CUBRIR!" })))}` : end;
}

function drawTrail(io: Io, { table }: DrawnTable, face: Face, room: number, most: number): string {
  const all = trailTo(table, face).map((place) => tileName(tileAsLaid(table[place] as TilePlayed)));
  const shown = all.filter(
    (_, index) => index < most && all.slice(0, index + 1).join("").length < room,
  );
  return (shown.length < all.length ? "…" : "") + paintTiles(io, shown.reverse().join(""));
}

function isSameEnd(one: Face, other: Face): boolean {
  return one.on === other.on && one.value === other.value && one.owner === other.owner;
}

// Trains go in the order of the seats, with the shared ones last. Other ends go by value.
function rank({ owner, value }: Face): number {
  return owner === undefined ? value : (owner ?? Number.MAX_SAFE_INTEGER);
}
