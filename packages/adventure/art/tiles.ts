// A tile's id is its place in this list, and maps refer to ids: add new tiles only at the end.
import { borrow } from "./borrowed.js";
import { DRAWINGS } from "./drawings.js";
import { frame, over, type Picture, paint, recolor, SIDE } from "./picture.js";
import { GROUNDS, joined, MASKS, type Texture, WALLS, water } from "./terrain.js";

type Terrain = "ground" | "wall" | "water";

/** One tile of the set. */
export interface Tile {
  /** Its class in Tiled, which a terminal draws it by. */
  readonly look: string;
  readonly terrain?: Terrain;
  readonly picture: Picture;
}

const one = (look: string, picture: Picture, terrain?: Terrain): Tile => ({
  look,
  terrain,
  picture: frame(picture),
});

const set = (look: string, texture: Texture, radius: number, terrain: Terrain): Tile[] => [
  ...MASKS.map((mask) => one(look, joined(texture, mask, radius), terrain)),
  one(
    "",
    paint(() => 0),
  ),
];

/** A large picture, row by row. `part` names each tile of it. */
function cut(
  picture: Picture,
  columns: number,
  rows: number,
  part: (column: number, row: number) => Omit<Tile, "picture">,
): Tile[] {
  const whole = frame(picture, columns, rows);
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      ...part(column, row),
      picture: paint((x, y) => whole.at(column * SIDE + x, row * SIDE + y)),
    };
  });
}

/** Two tiles high, of which the upper can be walked behind. */
const tall = (look: string, picture: Picture, columns = 1): Tile[] =>
  cut(picture, columns, 2, (_, row) => (row === 0 ? { look: "top" } : { look, terrain: "wall" }));

const house = (roof: string, picture: Picture): Tile[] =>
  cut(picture, 3, 3, (column, row) => {
    if (row === 2 && column === 1) return { look: "door", terrain: "ground" };
    return { look: row === 2 ? "house" : roof, terrain: "wall" };
  });

const villager = (number: number, swaps = "00"): Tile =>
  one("person", recolor(borrow(`villager${number}WalkFront1`), swaps));

const WITHERED = "7b 6c 5d cf";
const shrub = borrow("shrub");

/** Every tile, in the order of their ids. */
export const TILES: readonly Tile[] = [
  ...Object.entries(GROUNDS).flatMap(([look, texture]) =>
    set(look, texture, look === "paving" ? 2 : 7, "ground"),
  ),
  ...set("water", water, 8, "water"),
  ...Object.entries(WALLS).flatMap(([look, texture]) =>
    set(look, texture, look === "cliff" ? 5 : 0, "wall"),
  ),

  one(
    "grass",
    paint(() => 0x7),
    "ground",
  ),
  one("grass", borrow("tileGrass1"), "ground"),
  one("grass", borrow("tileGrass3"), "ground"),
  one("meadow", borrow("tileGrass2"), "ground"),
  one("moss", borrow("tileDarkGrass1"), "ground"),
  one("moss", borrow("tileDarkGrass2"), "ground"),
  one("earth", borrow("darkGroundCenter"), "ground"),
  ...[0, 1, 3].map((kind) => one("floor", borrow(`floorDark${kind}`), "ground")),
  ...["0", "1", "Moss"].map((kind) => one("paving", borrow(`floorLight${kind}`), "ground")),
  one("boards", DRAWINGS.boards, "ground"),
  one("rug", DRAWINGS.rug, "ground"),
  one("bridge", DRAWINGS.planks, "ground"),

  ...tall("tree", borrow("treeOak"), 2),
  ...tall("pine", borrow("treePine"), 2),
  ...tall("dead-tree", recolor(borrow("treeOak"), WITHERED), 2),
  ...tall("tree", recolor(borrow("treeOak"), "52"), 2),
  ...tall("pine", borrow("treeSmallPine")),
  ...tall("dead-tree", recolor(borrow("treeSmallPine"), WITHERED)),
  ...tall("statue", borrow("statueDark")),
  ...tall("furniture", borrow("bed0")),
  ...tall("furniture", borrow("smallShelf2")),
  ...house("red-roof", borrow("houseRed")),
  ...house("blue-roof", recolor(borrow("houseBlue"), "a8 8c 3e")),
  ...house("ruined-roof", recolor(borrow("houseBlue"), "ac 8f 36 1d db bc")),

  one("rock", borrow("rock0"), "wall"),
  one("rock", borrow("rock1"), "wall"),
  one("hedge", borrow("saplingOak"), "wall"),
  one("stump", borrow("forestScenery1"), "wall"),
  one("fence", DRAWINGS.fence, "wall"),
  one("fence", DRAWINGS.fencePost, "wall"),
  one("lamp", DRAWINGS.lamp, "wall"),
  one("brazier", DRAWINGS.brazier, "wall"),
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
  one("flowers", borrow("forestFlowers0")),
  one("door", DRAWINGS.caveMouth, "ground"),
  one("stairs", borrow("stairLarge"), "ground"),
  one("portal", borrow("collectibleInsignia"), "ground"),
  // Laid over a wall or a tree, it makes a hidden way through.
  one("passage", DRAWINGS.glint, "ground"),

  one("chest", borrow("chestClosed")),
  one("chest", recolor(borrow("chestClosed"), "4a e8")),
  one("open-chest", borrow("chestOpen")),
  one("bush", shrub),
  one("bush", over(frame(DRAWINGS.eyes), shrub)),
  one("sign", DRAWINGS.sign),
  one("target", DRAWINGS.target),
  one("bell", DRAWINGS.bell),
  one("well", DRAWINGS.well),
  one("book", DRAWINGS.book),
  one("mushroom", recolor(borrow("forestScenery2"), "39")),
  one("lock", borrow("doorLockedNorth")),
  one("gate", borrow("doorClosedNorth")),
  one("cat", borrow("cat0")),
  one("monster", recolor(borrow("forestMonkey0"), "ea d7")),
  one("crab", borrow("hermitCrabWalk0")),
  one("snake", borrow("forestSnake0")),
  one(
    "ghost",
    paint((x, y) => borrow("skellyFront").at(x + 4, y + 4)),
  ),
  one("fish", borrow("clownFish0")),
  one("person", over(DRAWINGS.hat, frame(recolor(borrow("villager3WalkFront1"), "9a 68 e1")))),
  ...[1, 2, 3, 4].map((number) => villager(number)),
  ...[villager(1, "c1 92"), villager(2, "72 62 cb"), villager(3, "e1 97"), villager(4, "54 97")],
  ...[villager(1, "ce 95"), villager(2, "78 68 ce"), villager(3, "ec 92"), villager(4, "5b 9a")],
];
