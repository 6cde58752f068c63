import type { TiledMap, TileInfo } from "@tartaria/adventure";
import { gidAt } from "@tartaria/adventure/front-end";
import type { Localized } from "@tartaria/core";

/** A tile on the screen: two columns of text, in colours of the 256-colour palette. */
export interface Cell {
  readonly glyph: string;
  readonly ink: number;
  /** Absent to let what is underneath show. */
  readonly paper?: number;
}

/** What is outside the map, or out of the light. */
export const DARKNESS: Cell = { glyph: "  ", ink: 16, paper: 16 };

/** How something is drawn, and what the legend calls it. Plain ground needs no name. */
type Look = readonly [
  glyph: string,
  colors: readonly [ink: number, paper?: number],
  name?: Localized,
];

/**
 * The looks that have a glyph, with those that matter most to a player first. Whatever blocks the way
 * has a heavy one, so that the game can be played without colour.
 */
export const LOOKS: Readonly<Record<string, Look>> = {
  person: ["☺ ", [16, 223], { en: "someone to talk to", es: "alguien con quien hablar" }],
  monster: ["MM", [231, 91], { en: "monster", es: "monstruo" }],
  crab: ["><", [231, 166], { en: "crab", es: "cangrejo" }],
  snake: ["SS", [16, 118], { en: "snake", es: "serpiente" }],
  ghost: ["¿?", [16, 255], { en: "ghost", es: "fantasma" }],
  "ghost-boss": ["¿?", [16, 159], { en: "a great ghost", es: "un gran fantasma" }],
  chest: ["[]", [16, 220], { en: "chest", es: "cofre" }],
  "open-chest": ["[]", [244], { en: "opened chest", es: "cofre abierto" }],
  bush: ["%%", [154, 28], { en: "bush, which can be cut", es: "arbusto, que se puede cortar" }],
  prop: ["■■", [231, 94], { en: "something to look at", es: "algo que examinar" }],
  chime: ["♪○", [231, 24], { en: "chime: shoot it", es: "carillón: dispárale" }],
  "lit-chime": [
    "♫█",
    [16, 226],
    { en: "ringing chime, and its time", es: "carillón que suena, y su tiempo" },
  ],
  beacon: ["Y○", [231, 24], { en: "beacon: shoot it", es: "fanal: dispárale" }],
  "lit-beacon": [
    "☼█",
    [16, 214],
    { en: "lit beacon, and its time", es: "fanal encendido, y su tiempo" },
  ],
  switch: ["/○", [231, 24], { en: "switch: shoot it", es: "interruptor: dispárale" }],
  "lit-switch": [
    "\\█",
    [16, 226],
    { en: "switch that is on, and its time", es: "interruptor activado, y su tiempo" },
  ],
  waystone: [
    "◄►",
    [16, 87],
    { en: "waystone, to travel by", es: "piedra del camino, para viajar" },
  ],
  thorns: ["╳╳", [213, 53], { en: "thorns that bar the way", es: "espinos que cierran el paso" }],
  door: ["┌┐", [222, 16], { en: "door", es: "puerta" }],
  stairs: ["≡≡", [231, 16], { en: "stairs", es: "escalera" }],
  portal: ["◇◇", [231, 44], { en: "teleporter", es: "teletransportador" }],
  lock: ["╬╬", [220, 58], { en: "locked door", es: "puerta con cerradura" }],
  gate: ["╫╫", [252, 236], { en: "gate", es: "verja" }],
  sign: ["╤╤", [16, 179], { en: "sign", es: "cartel" }],
  book: ["¶¶", [16, 230], { en: "book", es: "libro" }],
  target: ["◎◎", [196, 231], { en: "target", es: "diana" }],
  bell: ["ΩΩ", [226, 94], { en: "bell", es: "campana" }],
  well: ["()", [51, 240], { en: "well", es: "pozo" }],
  cat: ["=^", [16, 217], { en: "cat", es: "gato" }],
  fish: ["∝ ", [215], { en: "fish", es: "pez" }],
  mushroom: ["ττ", [123, 17], { en: "mushroom", es: "seta" }],
  water: ["~~", [39, 25], { en: "water", es: "agua" }],
  bridge: ["══", [94, 172], { en: "bridge", es: "puente" }],
  path: [" .", [137, 180], { en: "road", es: "camino" }],
  paving: [" .", [246, 250], { en: "paving", es: "empedrado" }],
  floor: [" .", [243, 240], { en: "floor", es: "suelo" }],
  boards: [" .", [130, 94], { en: "floorboards", es: "tarima" }],
  ground: [" .", [243, 240], { en: "ground", es: "terreno" }],
  wall: ["▓▓", [103, 60], { en: "in the way", es: "obstáculo" }],
  cliff: ["▓▓", [137, 95], { en: "cliff", es: "risco" }],
  rock: ["▓▓", [95, 234], { en: "rock", es: "roca" }],
  masonry: ["▓▓", [103, 60], { en: "stone wall", es: "muro de piedra" }],
  timber: ["▓▓", [137, 52], { en: "wooden wall", es: "pared de madera" }],
  tree: ["♣♣", [77, 22], { en: "tree", es: "árbol" }],
  pine: ["▲▲", [35, 22], { en: "pine", es: "pino" }],
  "dead-tree": ["ΨΨ", [139, 234], { en: "dead tree", es: "árbol seco" }],
  hedge: ["♣♣", [28], { en: "hedge", es: "seto" }],
  stump: ["()", [173], { en: "stump", es: "tocón" }],
  fence: ["╪╪", [94], { en: "fence", es: "valla" }],
  house: ["▐▌", [230, 137], { en: "house", es: "casa" }],
  "red-roof": ["▒▒", [203, 160], { en: "roof", es: "tejado" }],
  "blue-roof": ["▒▒", [69, 19], { en: "roof", es: "tejado" }],
  "ruined-roof": ["▒▒", [242, 235], { en: "ruined roof", es: "tejado en ruinas" }],
  pillar: ["▐▌", [253, 243], { en: "pillar", es: "columna" }],
  statue: ["♦♦", [231, 243], { en: "statue", es: "estatua" }],
  stone: ["∩∩", [195, 243], { en: "standing stone", es: "piedra" }],
  furniture: ["╥╥", [222, 130], { en: "furniture", es: "mueble" }],
  barrel: ["()", [215, 94], { en: "barrel", es: "barril" }],
  lamp: ["¶ ", [226, 243], { en: "lamp", es: "farol" }],
  brazier: ["ΔΔ", [208, 52], { en: "fire", es: "fuego" }],
  crystal: ["◊◊", [123, 17], { en: "crystal", es: "cristal" }],
  animal: ["oo", [231], { en: "animal", es: "animal" }],
  boat: ["<>", [215], { en: "boat", es: "barca" }],
  lily: ["~o", [120], { en: "water lily", es: "nenúfar" }],
  crops: ['""', [220], { en: "crops", es: "cultivo" }],
  reeds: [" '", [22], { en: "reeds", es: "juncos" }],
  pebbles: [" ,", [242], { en: "pebbles", es: "guijarros" }],
  meadow: [" ·", [231, 71], { en: "meadow", es: "prado" }],
  flowers: [" ·", [231], { en: "flowers", es: "flores" }],
  grass: ["  ", [113, 71]],
  moss: ["  ", [72, 29]],
  gloom: ["  ", [96, 53]],
  earth: ["  ", [95, 237]],
  sand: ["  ", [180, 186]],
  rug: ["  ", [220, 124]],
};

/** Looks that give their own light, and show in the dark. */
export const GLOWING: ReadonlySet<string> = new Set([
  "brazier",
  "crystal",
  "lamp",
  "mushroom",
  "portal",
  "waystone",
]);

/** Whether a look has a glyph. */
export function isKnown(look: string): boolean {
  return Object.hasOwn(LOOKS, look);
}

/** The look that a thing is drawn as: that of its tile if there is a glyph for it, and else its kind. */
export function lookOfThing({ kind, look }: Record<"kind" | "look", string>): string {
  return isKnown(look) ? look : kind;
}

/** The look that a tile is drawn as: its class if there is a glyph for it, and else its terrain, if it states one. */
export function lookOfTile({ look, terrain }: TileInfo = { look: "" }): string | undefined {
  return isKnown(look) || look === "passage" ? look : terrain;
}

/** How something is drawn. A look that is not known shows as its first two letters. */
export function lookOf(look: string): Cell {
  const letters = (): string => look.replace(/[^a-z]/gi, "").padEnd(2, "?");
  const [glyph, [ink, paper]] = (isKnown(look) && LOOKS[look]) || [letters().slice(0, 2), [231]];
  return { glyph, ink, paper };
}

/** One cell over another. */
export function onTop(top: Cell | undefined, bottom: Cell): Cell {
  return top ? { ...top, paper: top.paper ?? bottom.paper } : bottom;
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

/** A row of cells as text, with a colour code wherever the colours change. */
export function joinCells(cells: readonly Cell[], colored: boolean): string {
  if (!colored) return cells.map(({ glyph }) => glyph).join("");
  const parts = cells.map(({ glyph, ink, paper = 16 }, index) => {
    const same = cells[index - 1]?.ink === ink && (cells[index - 1]?.paper ?? 16) === paper;
    return same ? glyph : `\x1b[38;5;${ink};48;5;${paper}m${glyph}`;
  });
  return `${parts.join("")}\x1b[0m`;
}
