import type { TiledMap } from "@tartaria/adventure";

/** A tile on the screen: two columns of text, in colours of the 256-colour palette. */
export interface Cell {
  readonly glyph: string;
  readonly ink: number;
  /** Absent to let what is underneath show. */
  readonly paper?: number;
}

/** What is outside the map, or out of the light. */
export const DARKNESS: Cell = { glyph: "  ", ink: 16, paper: 16 };

// Whatever blocks the way has a heavy glyph, so that the game can be played without colour.
const LOOKS: Readonly<Record<string, readonly [glyph: string, ink: number, paper?: number]>> = {
  grass: ["  ", 113, 71],
  meadow: [" ·", 231, 71],
  flowers: [" ·", 231],
  moss: ["  ", 72, 29],
  gloom: ["  ", 96, 53],
  earth: ["  ", 95, 237],
  sand: ["  ", 180, 186],
  path: [" .", 137, 180],
  paving: [" .", 246, 250],
  floor: [" .", 243, 240],
  boards: [" .", 130, 94],
  rug: ["  ", 220, 124],
  bridge: ["══", 94, 172],
  water: ["~~", 39, 25],
  lily: ["~o", 120],
  boat: ["<>", 215],
  cliff: ["▓▓", 137, 95],
  rock: ["▓▓", 95, 234],
  masonry: ["▓▓", 103, 60],
  timber: ["▓▓", 137, 52],
  tree: ["♣♣", 77, 22],
  pine: ["▲▲", 35, 22],
  "dead-tree": ["ΨΨ", 139, 234],
  hedge: ["♣♣", 28],
  stump: ["()", 173],
  fence: ["╪╪", 94],
  "red-roof": ["▒▒", 203, 160],
  "blue-roof": ["▒▒", 69, 19],
  "ruined-roof": ["▒▒", 242, 235],
  house: ["▐▌", 230, 137],
  door: ["┌┐", 222, 16],
  stairs: ["≡≡", 231, 16],
  portal: ["◇◇", 231, 44],
  crops: ['""', 220],
  reeds: [" '", 22],
  pebbles: [" ,", 242],
  lamp: ["¶ ", 226, 243],
  brazier: ["ΔΔ", 208, 52],
  crystal: ["◊◊", 123, 17],
  animal: ["oo", 231],
  pillar: ["▐▌", 253, 243],
  statue: ["♦♦", 231, 243],
  stone: ["∩∩", 195, 243],
  furniture: ["╥╥", 222, 130],
  barrel: ["()", 215, 94],
  chest: ["[]", 16, 220],
  "open-chest": ["[]", 244],
  bush: ["%%", 154, 28],
  sign: ["╤╤", 16, 179],
  target: ["◎◎", 196, 231],
  bell: ["ΩΩ", 226, 94],
  well: ["()", 51, 240],
  book: ["¶¶", 16, 230],
  mushroom: ["ττ", 123, 17],
  lock: ["╬╬", 220, 58],
  gate: ["╫╫", 252, 236],
  cat: ["=^", 16, 217],
  person: ["☺ ", 16, 223],
  monster: ["MM", 231, 91],
  crab: ["><", 231, 166],
  snake: ["SS", 16, 118],
  ghost: ["¿?", 16, 255],
  "ghost-boss": ["¿?", 16, 159],
  fish: ["∝ ", 215],
};

/** Looks that give their own light, and show in the dark. */
export const GLOWING: ReadonlySet<string> = new Set([
  "brazier",
  "crystal",
  "lamp",
  "mushroom",
  "portal",
]);

/** Looks that would only hide what the place is. */
const UNDRAWN: ReadonlySet<string> = new Set(["top", "ornament", "torch"]);

const UNKNOWN_GLYPHS = ["..", "::", ",,", "--", "++", "oo", "##", "%%"];

/** How something is drawn. A look that is not known shows as its first two letters. */
export function lookOf(look: string): Cell {
  const [glyph, ink, paper] = Object.hasOwn(LOOKS, look) ? (LOOKS[look] ?? []) : [];
  return {
    glyph:
      glyph ??
      look
        .replace(/[^a-z]/gi, "")
        .padEnd(2, "?")
        .slice(0, 2),
    ink: ink ?? 231,
    paper,
  };
}

/** One cell over another. */
export function onTop(top: Cell | undefined, bottom: Cell): Cell {
  return top ? { ...top, paper: top.paper ?? bottom.paper } : bottom;
}

/** The ids of a place's tiles from the bottom up, by column and row from the map's corner. */
export function* tilesAt(map: TiledMap, column: number, row: number): Generator<number> {
  for (const { x, y, width, height, gids } of map.layers) {
    const [left, top] = [column + map.x - x, row + map.y - y];
    const gid =
      left >= 0 && top >= 0 && left < width && top < height ? gids[top * width + left] : 0;
    if (gid) yield gid;
  }
}

/** All the layers of a place, as one cell. */
export function tileCell(map: TiledMap, column: number, row: number): Cell {
  let cell = DARKNESS;
  for (const gid of tilesAt(map, column, row)) {
    const { look = "", terrain } = map.tiles.get(gid) ?? {};
    if (UNDRAWN.has(look)) continue;
    if (look === "passage") cell = { ...cell, glyph: `${cell.glyph.charAt(0)}·`, ink: 220 };
    else if (look) cell = onTop(lookOf(look), cell);
    else if (terrain) cell = lookOf({ ground: "floor", wall: "masonry", water: "water" }[terrain]);
    else
      cell = {
        glyph: UNKNOWN_GLYPHS[gid % 8] ?? "",
        ink: 232 + (gid % 24),
        paper: 22 + ((gid * 7) % 180),
      };
  }
  return cell;
}

/** A row of cells as text, with a colour code wherever the colours change. */
export function joinCells(cells: readonly Cell[], colored: boolean): string {
  if (!colored) return cells.map(({ glyph }) => glyph).join("");
  const parts = cells.map(({ glyph, ink, paper = 16 }, index) => {
    const same = cells[index - 1]?.ink === ink && (cells[index - 1]?.paper ?? 16) === paper;
    return same ? glyph : `\x1b[38;5;${ink};48;5;${paper}m${glyph}`;
  });
  return `${parts.join("")}\x1b[0m`;
}
