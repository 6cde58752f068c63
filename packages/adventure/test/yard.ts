// A small world in the form that Tiled saves, for tests of Tiled's settings.
import { checkWorld, coversTile, parseWorld, type World } from "@tartaria/adventure";

export const [GRASS, ROCK, CHEST] = [1, 2, 3];
export const SIZE = { width: 6, height: 5 };

export const properties = (values: object) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    type: typeof value === "boolean" ? "bool" : "string",
    value,
  }));

export const TILESET = {
  ...{ firstgid: 1, name: "t", image: "t.png", imagewidth: 48, imageheight: 16 },
  ...{ tilewidth: 16, tileheight: 16, columns: 3, tilecount: 3 },
  tiles: [
    { id: 0, type: "grass" },
    { id: 1, type: "rock", properties: properties({ terrain: "wall" }) },
    { id: 2, type: "chest" },
  ] as object[],
};

/** A layer with one tile, at column 1 of row 1. */
export const layerOf = (gid: number, fields: object = {}) => ({
  ...{ type: "tilelayer", name: "extra", ...SIZE, visible: true, opacity: 1, ...fields },
  data: Array.from({ length: 30 }, (_, index) => (index === 7 ? gid : 0)),
});

export interface Changes {
  map?: object;
  tileset?: object;
  layers?: object[];
  objects?: object[];
  content?: object;
}

export function yard({ map, tileset, layers = [], objects = [], content }: Changes) {
  const start = { name: "start", type: "spot", x: 8, y: 72 };
  return {
    "m.tmj": {
      ...{ type: "map", orientation: "orthogonal", ...SIZE, tilewidth: 16, tileheight: 16 },
      tilesets: [{ ...TILESET, ...tileset }],
      layers: [
        { ...layerOf(0), name: "floor", data: Array(30).fill(GRASS) },
        ...layers,
        {
          type: "objectgroup",
          objects: [start, ...objects].map((object, index) => ({ id: index + 1, ...object })),
        },
      ],
      ...map,
    },
    "world.json": {
      ...{ format: 1, id: "yard", text: {}, start: "m/start", story: "q", maps: { m: "m.tmj" } },
      hero: { speed: 90, lives: 3, items: [] },
      items: { gem: {} },
      loot: { gem: [{ give: "gem" }], coin: [{ coins: 1 }] },
      quests: { q: { stages: [{ id: "s", until: [{ coins: 1 }] }] } },
      ...content,
    },
  };
}

export const load = (changes: Changes) => parseWorld(yard(changes));

/** What `check` says, but for the texts and the walls that the yard lacks. */
export const findings = (changes: Changes, more: object = {}) =>
  checkWorld({ ...yard(changes), ...more })
    .filter(({ kind, code }) => kind !== "untranslated" && code !== "nothing-solid")
    .map(({ kind, path, message }) => `${kind} ${path}: ${message.en}`);

/** The rows of the yard, with `#` where a thing is. */
export const picture = (world: World, id: string) =>
  Array.from({ length: SIZE.height }, (_, row) =>
    Array.from({ length: SIZE.width }, (_, column) =>
      coversTile(world.things.get(id)!, column, row) ? "#" : ".",
    ).join(""),
  );
