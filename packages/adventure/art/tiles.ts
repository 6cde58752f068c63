// A tile's id is its place in this list, and maps refer to ids: add new tiles only at the end.
import { borrow } from "./borrowed.js";
import {
  BUILDS,
  house,
  LIGHTHOUSE,
  RUNES,
  SHIP,
  SMOKE,
  stall,
  WHEEL,
  WINDMILL,
} from "./buildings.js";
import { CRAB, GRAZING, MONSTER, PECKING } from "./creatures.js";
import { DRAWINGS } from "./drawings.js";
import {
  CHESTS,
  CRYSTAL,
  FIRES,
  HANGINGS,
  KNIGHT,
  LITTER,
  OBSTACLES,
  SWITCHES,
  THORNS,
  WAYSTONE,
} from "./furnishings.js";
import { EMBLEMS, ICONS } from "./icons.js";
import { PEOPLE } from "./people.js";
import {
  collage,
  frame,
  grounded,
  inked,
  oval,
  type Picture,
  paint,
  recolor,
  SIDE,
  times,
  turned,
} from "./picture.js";
import {
  carpet,
  flagstone,
  GROUNDS,
  joined,
  MASKS,
  type Texture,
  WALLS,
  water,
} from "./terrain.js";
import { BRAMBLE, SHRUB, STUMP, TREES } from "./woods.js";

type Terrain = "ground" | "wall" | "water";

/** A picture that stands still, or four moments of one that moves. */
type Art = Picture | readonly Picture[];

/** One tile of the set. */
export interface Tile {
  /** Its class in Tiled, which a terminal draws it by. */
  readonly look: string;
  readonly terrain?: Terrain;
  /** The first is the one in the tileset. */
  readonly frames: readonly Picture[];
}

const one = (look: string, art: Art, terrain?: Terrain): Tile => ({
  look,
  terrain,
  frames: [art].flat().map((picture) => frame(picture)),
});

const set = (look: string, textures: Texture[], roundness: number, terrain: Terrain): Tile[] => [
  ...MASKS.map((mask) =>
    one(
      look,
      textures.map((texture) => joined(texture, mask, roundness)),
      terrain,
    ),
  ),
  one(
    "",
    paint(() => 0),
  ),
];

/** A large picture, row by row. `part` names each tile of it. */
function cut(
  art: Art,
  columns: number,
  rows: number,
  part: (column: number, row: number) => Omit<Tile, "frames">,
): Tile[] {
  const wholes = [art].flat().map((picture) => frame(picture, columns, rows));
  return times(columns * rows, (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      ...part(column, row),
      frames: wholes.map(({ at }) => paint((x, y) => at(column * SIDE + x, row * SIDE + y))),
    };
  });
}

/** Its lowest row is in the way, and the rest can be walked behind. */
const tall = (look: string, art: Art, columns = 1, rows = 2): Tile[] =>
  cut(art, columns, rows, (_, row) =>
    row < rows - 1 ? { look: "top" } : { look, terrain: "wall" },
  );

const dwelling = (roof: string, picture: Picture): Tile[] => {
  const [columns, rows] = [picture.width / SIDE, picture.height / SIDE];
  return cut(picture, columns, rows, (column, row) => {
    if (row < rows - 1) return { look: roof, terrain: "wall" };
    return column === columns >> 1
      ? { look: "door", terrain: "ground" }
      : { look: "house", terrain: "wall" };
  });
};

const centred = (top: Picture, bottom: Picture, rise = 0): Picture =>
  collage(
    SIDE,
    SIDE,
    [frame(bottom), 0, 0],
    [top, (SIDE - top.width) >> 1, ((SIDE - top.height) >> 1) - rise],
  );

const portal = times(4, (moment) =>
  turned(SIDE, 0, (x, y) => {
    const radius = Math.hypot(x, y);
    if (radius > 6.6) return radius > 8 ? 0 : 0xf;
    const arm = Math.sin(2 * Math.atan2(y, x) + radius * 0.9 + (moment * Math.PI) / 2);
    return radius < 1.5 || arm > 0.75 ? 0x1 : arm > -0.2 ? 0x9 : 0xa;
  }),
);

const { robert, sabela, ferran, anselmo, pia, brigida, roldan, tobias, leonor, marela } = PEOPLE;
const { osvaldo, nuno, yedra, bruna, casiano } = PEOPLE;
const plaque = collage(
  SIDE,
  SIDE,
  [frame(DRAWINGS.sign), 0, 0],
  [
    inked(
      paint(() => 0xc, 10, 7),
      0xe,
    ),
    2,
    3,
  ],
);

/** Every tile, in the order of their ids. */
export const TILES: readonly Tile[] = [
  ...Object.entries(GROUNDS).flatMap(([look, texture]) =>
    set(look, [texture], look === "paving" ? 4 : SIDE, "ground"),
  ),
  ...set("water", times(4, water), 14, "water"),
  ...Object.entries(WALLS).flatMap(([look, texture]) =>
    set(look, [texture], look === "cliff" || look === "rock" ? 6 : 0, "wall"),
  ),

  one(
    "grass",
    paint(() => 0x7),
    "ground",
  ),
  one("grass", recolor(borrow("tileGrass1"), "5n"), "ground"),
  one("grass", recolor(borrow("tileGrass3"), "5n 6n"), "ground"),
  one("meadow", recolor(borrow("tileGrass2"), "6n"), "ground"),
  one("moss", recolor(borrow("tileDarkGrass1"), "8m 7n"), "ground"),
  one("moss", recolor(borrow("tileDarkGrass2"), "8m"), "ground"),
  one("earth", recolor(borrow("darkGroundCenter"), "bs as"), "ground"),
  ...[0, 2, 6].map((crack) => one("floor", flagstone(0x1b, 0xc, crack), "ground")),
  ...[0, 2, 6].map((crack) => one("paving", flagstone(0xd, 0x1d, crack), "ground")),
  one("boards", DRAWINGS.boards, "ground"),
  one("rug", DRAWINGS.rug, "ground"),
  one("bridge", DRAWINGS.planks, "ground"),

  ...tall("tree", TREES.oak, 2),
  ...tall("pine", TREES.pine, 2),
  ...tall("dead-tree", TREES.hollow, 2),
  ...tall("tree", TREES.autumn, 2),
  ...tall("pine", TREES.spruce),
  ...tall("dead-tree", TREES.withered),
  ...tall("statue", KNIGHT),
  ...tall("furniture", recolor(borrow("bed0"), "32 be de")),
  ...tall("furniture", recolor(borrow("smallShelf2"), "d4 be")),
  ...dwelling("red-roof", house(BUILDS.thatched, 3, 3)),
  ...dwelling("blue-roof", house(BUILDS.slate, 3, 3)),
  ...dwelling("ruined-roof", recolor(borrow("houseBlue"), "ac 8f 36 1d db bc")),

  one("rock", grounded(borrow("rock0")), "wall"),
  one("rock", grounded(borrow("rock1")), "wall"),
  one("hedge", BRAMBLE, "wall"),
  one("stump", STUMP, "wall"),
  one("fence", DRAWINGS.fence, "wall"),
  one("fence", DRAWINGS.fencePost, "wall"),
  one("lamp", DRAWINGS.lamp, "wall"),
  one("brazier", FIRES.brazier, "wall"),
  one("pillar", DRAWINGS.pillar, "wall"),
  one("furniture", DRAWINGS.table, "wall"),
  one("furniture", DRAWINGS.anvil, "wall"),
  one("barrel", DRAWINGS.barrel, "wall"),
  one("stone", DRAWINGS.stone, "wall"),
  one("boat", DRAWINGS.boat, "water"),
  one("crops", DRAWINGS.crops),
  one("reeds", DRAWINGS.reeds),
  one("lily", DRAWINGS.lily),
  one("pebbles", borrow("rock2")),
  one("flowers", LITTER.tulips),
  one("door", DRAWINGS.caveMouth, "ground"),
  one("stairs", borrow("stairLarge"), "ground"),
  one("portal", portal, "ground"),
  // Laid over a wall or a tree, it makes a hidden way through.
  one("passage", DRAWINGS.glint, "ground"),

  one("chest", CHESTS.shut[0]),
  one("chest", CHESTS.shut[1]),
  one("open-chest", CHESTS.open[0]),
  one("bush", SHRUB),
  one("bush", centred(DRAWINGS.eyes, SHRUB, -4)),
  one("sign", DRAWINGS.sign),
  one("target", DRAWINGS.target),
  one("bell", DRAWINGS.bell),
  one("well", DRAWINGS.well),
  one("book", DRAWINGS.book),
  one("mushroom", recolor(borrow("forestScenery2"), "39")),
  one("lock", borrow("doorLockedNorth")),
  one("gate", borrow("doorClosedNorth")),
  one(
    "cat",
    [0, 0, 1, 1].map((pose) => recolor(borrow(`cat${pose}`), "d4 bk")),
  ),
  one("monster", MONSTER.recover),
  one("crab", CRAB.recover),
  one("snake", borrow("forestSnake0")),
  one(
    "ghost",
    paint((x, y) => borrow("skellyFront").at(x + 4, y + 4)),
  ),
  one("fish", borrow("clownFish0")),
  ...[robert, sabela, ferran, anselmo, pia, brigida, roldan, tobias, leonor, marela]
    .concat(osvaldo, nuno, yedra, bruna, casiano)
    .map((figure) => one("person", figure)),

  ...set("rug", [carpet], 0, "ground"),
  ...dwelling("red-roof", house(BUILDS.tiled, 7, 4)),
  ...dwelling("red-roof", house(BUILDS.thatched, 5, 4)),
  ...dwelling("red-roof", house(BUILDS.tiled, 3, 3)),
  ...dwelling("blue-roof", house(BUILDS.slate, 5, 4)),
  ...dwelling("blue-roof", house(BUILDS.tarred, 5, 3)),
  ...tall("house", WINDMILL, 3, 4),
  ...tall("house", LIGHTHOUSE, 2, 4),
  ...tall("boat", SHIP, 3, 3),
  ...tall("furniture", stall("2", "4"), 2),
  ...tall("furniture", stall("8", "9"), 2),
  ...tall("statue", WHEEL, 3, 3),
  ...cut(RUNES, 3, 3, () => ({ look: "ornament" })),
  ...Object.values(OBSTACLES).map((picture) => one("furniture", picture, "wall")),
  ...[GRAZING, PECKING].map((poses) => one("animal", poses, "wall")),
  ...[FIRES.campfire, FIRES.hearth].map((flames) => one("brazier", flames, "wall")),
  one("torch", FIRES.torch),
  one("crystal", CRYSTAL, "wall"),
  ...Object.values({ ...LITTER, ...HANGINGS }).map((picture) => one("ornament", picture)),
  ...[ICONS.mug, ICONS.loaf, ICONS.salve, ICONS.anchor, ICONS.hammer, ICONS.journal].map((icon) =>
    one("ornament", centred(icon, inked(oval(14, 14, 0xd), 0x1e))),
  ),
  ...Object.values(EMBLEMS).map((emblem) => one("sign", centred(emblem, plaque, 0))),
  one("ornament", SMOKE),
  ...Object.entries(SWITCHES).flatMap(([look, [off, on]]) => [
    one(look, off),
    one(`lit-${look}`, on),
  ]),
  one("waystone", WAYSTONE),
  one("thorns", THORNS),
];
