import {
  type Face,
  hasBranches,
  type Tile,
  type TilePlayed,
  tileAsLaid,
  tileName,
} from "@tartaria/domino";
import type { Io } from "../io.js";
import { wrap } from "../layout.js";
import { type DrawnTable, drawBranches } from "./branches.js";
import { drawSmall, paintTiles } from "./tiles.js";

const MOST_BOX_ROWS = 9;
const TRAIL = 6;
const MOST_TRAILS = 8;

/** The tiles laid, each turned so that touching heads are side by side. */
export function drawTable(io: Io, width: number, state: DrawnTable): string[] {
  if (hasBranches(state)) return drawBranches(io, width, state);
  const { table } = state;
  const [opening] = table;
  if (!opening) return [];
  if (opening.tile.length > 2)
    return trails(io, table).map((trail) => `  ${paintTiles(io, trail)}`);
  const lines = chains(table, opening);
  const inText = (line: Tile[], room: number): string[] =>
    wrap(line.map(tileName).join(" "), room).map((row) => paintTiles(io, row));
  const draw = (rowsOf: (line: Tile[], room: number) => string[], middle: number): string[] =>
    lines.flatMap((line, arm) =>
      arm === 0
        ? rowsOf(line, width - 2).map((row) => `  ${row}`)
        : rowsOf(line, width - 6).map((row, index) => `    ${index === middle ? "↳" : " "} ${row}`),
    );
  const boxes = draw((line, room) => drawSmall(io, room, line), 1);
  return boxes.length <= MOST_BOX_ROWS ? boxes : draw(inText, 0);
}

/** The open faces, with the one at the left end of the drawn table first. */
export function facesAsDrawn(table: readonly TilePlayed[]): Face[] {
  const [opening] = table;
  const faces = table.at(-1)?.faces ?? [];
  const leftmost = opening?.tile.length === 2 ? chains(table, opening)[0]?.[0]?.[0] : undefined;
  const first = faces.find(({ value, kind }) => value === leftmost && kind !== "arm");
  return first ? [first, ...faces.filter((face) => face !== first)] : [...faces];
}

// The line through the opening tile, and then a line for each spinner's arm that is started.
function chains(table: readonly TilePlayed[], opening: TilePlayed): Tile[][] {
  const followers = (play: TilePlayed): TilePlayed[] =>
    table.filter(({ face }) => face && face.kind !== "arm" && table[face.on] === play);
  const onward = (first: TilePlayed | undefined): Tile[] => {
    const tiles: Tile[] = [];
    for (let play = first; play; [play] = followers(play)) tiles.push(tileAsLaid(play));
    return tiles;
  };
  const sides = followers(opening);
  const left = sides.find(({ face }) => face?.value === opening.tile[0]);
  const leftward = onward(left).map((tile) => tile.toReversed());
  const main = [
    ...leftward.reverse(),
    opening.tile,
    ...onward(sides.find((side) => side !== left)),
  ];
  const arms = table.flatMap((play) => (play.face?.kind === "arm" ? [onward(play)] : []));
  return [main, ...arms];
}

// A table of many-headed tiles is a tree, of which only the ways to the open faces matter.
function trails(io: Io, table: readonly TilePlayed[]): string[] {
  const faces = table.at(-1)?.faces ?? [];
  const tips = [...new Set(faces.map(({ on }) => on))].slice(-MOST_TRAILS);
  return tips.map((tip) => {
    const names: string[] = [];
    let play = table[tip];
    for (; play && names.length < TRAIL; play = table[play.face?.on ?? -1]) {
      names.unshift(tileName(tileAsLaid(play)));
    }
    const open = faces.filter(({ on }) => on === tip).map(({ value }) => value);
    return `${play ? "… " : ""}${names.join(" ")} → ${io.say({ en: "open", es: "abre" })}: ${open.join(", ")}`;
  });
}
