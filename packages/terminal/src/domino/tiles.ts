import type { Tile } from "@tartaria/domino";
import type { Io } from "../io.js";
import { center, inGroups, type Paint, sideBySide } from "../layout.js";

// Three rows of three places, for the values 0 to 9.
const PIPS = [
  ".........",
  "....o....",
  "o.......o",
  "o...o...o",
  "o.o...o.o",
  "o.o.o.o.o",
  "ooo...ooo",
  "ooo.o.ooo",
  "oooo.oooo",
  "ooooooooo",
];
const COLORS = ["white", "cyan", "green", "red", "magenta", "blueBright", "yellow"] as const;
const WIDE = 5;
const NARROW = 3;

/** The colour of a value. As on many real sets, equal values match by colour too. */
export function paintOf({ colors }: Io, value: number): Paint {
  return colors[COLORS[value === 0 ? 0 : 1 + ((value - 1) % 6)] ?? "white"];
}

/** Text with each tile in it, such as `[2|3]`, in its colours. */
export function paintTiles(io: Io, text: string): string {
  return text.replace(/(?<=\[|\|)\d+(?=\||\])/g, (value) => paintOf(io, Number(value))(value));
}

/** A player's tiles, with pips if two rows can hold them. Those that `usable` refuses are dim. */
export function drawHand(
  io: Io,
  width: number,
  tiles: readonly Tile[],
  usable: (tile: Tile) => boolean,
): string[] {
  const { bold, dim } = io.colors;
  const fitting = (side: number): number =>
    Math.floor(width / ((side + 1) * (tiles[0]?.length ?? 2) + 1));
  // One row of narrow tiles leaves more of the screen to the table than two rows of wide ones.
  const half = tiles.length > fitting(WIDE) && tiles.length <= fitting(NARROW) ? NARROW : WIDE;
  const perRow = fitting(half);
  const large = tiles.length <= 2 * perRow;
  const drawn = tiles.map((tile) => {
    const paint = (value: number): Paint => (usable(tile) ? paintOf(io, value) : dim);
    const heads = tile.map((value) =>
      (large ? drawPips(value, half) : [String(value)]).map(paint(value)),
    );
    const widths = tile.map((value) => (large ? half : String(value).length));
    return frame(heads, widths, usable(tile) ? bold : dim);
  });
  return inRows(drawn, large ? perRow : smallPerRow(width, tiles));
}

/** Tiles side by side as small boxes, in as many rows as they need. */
export function drawSmall(io: Io, width: number, tiles: readonly Tile[]): string[] {
  const drawn = tiles.map((tile) =>
    frame(
      tile.map((value) => [io.colors.bold(paintOf(io, value)(String(value)))]),
      tile.map((value) => String(value).length),
      String,
    ),
  );
  return inRows(drawn, smallPerRow(width, tiles));
}

function smallPerRow(width: number, tiles: readonly Tile[]): number {
  const widest = tiles.reduce((most, tile) => Math.max(most, tile.join("|").length), 0);
  return Math.floor(width / (widest + 2));
}

function inRows(drawn: readonly string[][], perRow: number): string[] {
  return inGroups(drawn, perRow).flatMap((row) => sideBySide(row, 0));
}

function drawPips(value: number, width: number): string[] {
  const places = PIPS[value];
  if (!places) return ["", String(value), ""].map((row) => center(row, width));
  return inGroups([...places], 3).map((row) =>
    row.map((place) => (place === "o" ? "●" : " ")).join(width === WIDE ? " " : ""),
  );
}

function frame(heads: readonly string[][], widths: readonly number[], paint: Paint): string[] {
  const edge = (joint: string): string => widths.map((width) => "─".repeat(width)).join(joint);
  const side = paint("│");
  const rows = (heads[0] ?? []).map(
    (_, row) => side + heads.map((head) => head[row]).join(side) + side,
  );
  return [paint(`╭${edge("┬")}╮`), ...rows, paint(`╰${edge("┴")}╯`)];
}
