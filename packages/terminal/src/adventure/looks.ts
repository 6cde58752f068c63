import type { TiledMap, TileInfo, TileLayer } from "@tartaria/adventure";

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
  ground: [" .", 243, 240],
  wall: ["▓▓", 103, 60],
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
  prop: ["■■", 231, 94],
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

/** Whether a look has a glyph. */
export function isKnown(look: string): boolean {
  return Object.hasOwn(LOOKS, look);
}

/** The look that a thing is drawn as: that of its tile if there is a glyph for it, and else its kind. */
export function lookOfThing({
  kind,
  look,
}: {
  readonly kind: string;
  readonly look: string;
}): string {
  return isKnown(look) ? look : kind;
}

/** The look that a tile is drawn as: its class if there is a glyph for it, and else its terrain, if it states one. */
export function lookOfTile({ look, terrain }: TileInfo = { look: "" }): string | undefined {
  return isKnown(look) || look === "passage" ? look : terrain;
}

/** How something is drawn. A look that is not known shows as its first two letters. */
export function lookOf(look: string): Cell {
  const [glyph, ink, paper] = isKnown(look) ? (LOOKS[look] ?? []) : [];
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

/** The ids of a place's visible tiles from the bottom up, by column and row from the map's corner. */
export function* tilesAt(map: TiledMap, column: number, row: number): Generator<number> {
  for (const layer of map.layers) {
    const gid = layer.visible ? gidAt(map, layer, column, row) : 0;
    if (gid) yield gid;
  }
}

/**
 * All the layers of a place, as one cell. A tile that has no glyph shows as its terrain, and one
 * with no terrain either lets what is under it show.
 */
export function tileCell(map: TiledMap, column: number, row: number): Cell {
  let cell: Cell | undefined;
  let topIsUnknown = false;
  let hiddenTerrain: string | undefined;
  for (const layer of map.layers) {
    const gid = gidAt(map, layer, column, row);
    if (!gid) continue;
    const info = map.tiles.get(gid);
    if (info?.terrain) hiddenTerrain = layer.visible ? undefined : info.terrain;
    if (!layer.visible) continue;
    const look = lookOfTile(info);
    const under = cell ?? DARKNESS;
    if (look === "passage") cell = { ...under, glyph: `${under.glyph.charAt(0)}·`, ink: 220 };
    else cell = look ? onTop(lookOf(look), under) : (cell ?? lookOf("ground"));
    topIsUnknown = look === undefined || look !== info?.look;
  }
  // A hidden collision layer is all that says what such a tile is.
  return topIsUnknown && hiddenTerrain ? lookOf(hiddenTerrain) : (cell ?? DARKNESS);
}

function gidAt(map: TiledMap, layer: TileLayer, column: number, row: number): number {
  const [left, top] = [column + map.x - layer.x, row + map.y - layer.y];
  return left >= 0 && left < layer.width ? (layer.gids[top * layer.width + left] ?? 0) : 0;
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
