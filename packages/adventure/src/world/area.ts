import { checkShape, expected } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { badMap, INVALID_MAP, under } from "../tiled/format.js";
import type { Bounds, MapObject } from "../tiled/layers.js";
import type { TiledMap } from "../tiled/map.js";
import { idSchema } from "./schema.js";

/** The classes of object that a map may have. An object with no class is a note, and is passed over. */
const THING_KINDS = [
  "spot",
  "exit",
  "zone",
  "person",
  "prop",
  "chest",
  "bush",
  "enemy",
  "fish",
] as const;

// A name is part of an id, which a save must be able to hold.
const LONGEST_NAME = 200;

/** A place, in whatever unit its holder says. */
export interface Point {
  /** From the left. */
  readonly x: number;
  /** From the top. */
  readonly y: number;
}

/** The custom properties that an object may have. */
export interface ThingProperties {
  /** It is there only while this flag is set. */
  readonly if?: string;
  /** It is there only until this flag is set. */
  readonly unless?: string;
  /** An exit's spot, as `MAP/NAME`. */
  readonly to?: string;
  /** The dialogue of a prop or a person, or that entering a zone opens. */
  readonly talk?: string;
  /** The dialogue that an arrow in a prop opens. */
  readonly shot?: string;
  /** Who a person is, if not their object's name. */
  readonly person?: string;
  /** What a chest or a bush holds. A chest without it is magic. */
  readonly loot?: string;
  /** An enemy's kind, or the one that nests in a bush. */
  readonly enemy?: string;
  /** Whether an enemy lies in ambush. */
  readonly hidden?: boolean;
  /** What can be caught near a fish. */
  readonly pond?: string;
  /** A zone's name is the text `zone.TITLE`. */
  readonly title?: string;
  /** Whether a zone is dark. */
  readonly dark?: boolean;
  /** The spot to wake at after a fall, once this zone has been entered. */
  readonly refuge?: string;
}

/** An object of a map, in tiles. Only exits and zones cover more than one. */
export interface Thing extends Bounds, ThingProperties {
  /** `MAP/NAME`, or with Tiled's number if it has no name. Saves refer to it so. */
  readonly id: string;
  /** Its map. */
  readonly map: string;
  /** Its class. */
  readonly kind: (typeof THING_KINDS)[number];
  /** The tile that it shows, or 0. */
  readonly gid: number;
  /** That tile's class, which front ends draw it by. */
  readonly look: string;
  /** The tiles that an enemy or a fish goes round. */
  readonly route: readonly Point[];
}

/** A map that is ready to play. */
export interface Area {
  /** Its id in the world. */
  readonly id: string;
  /** In tiles. */
  readonly width: number;
  /** In tiles. */
  readonly height: number;
  /** Whether it is dark all over. */
  readonly dark: boolean;
  /** Row by row: 0 for ground, 1 for a wall, 2 for water, which only arrows cross. */
  readonly terrain: Uint8Array;
  /** Its objects. */
  readonly things: readonly Thing[];
  /** Its tiles, to draw. Subtract the map's own `x` and `y` from a layer's. */
  readonly tiled: TiledMap;
}

/** The values of {@link Area.terrain}. */
export const TERRAIN = { ground: 0, wall: 1, water: 2 } as const;

/** Makes sense of a map's tiles and objects. Throws `invalid-map`. */
export function makeArea(id: string, tiled: TiledMap): Area {
  const { width, height } = tiled;
  const schema = propertySchema();
  const names = new Set<string>();
  const things = tiled.objects.flatMap((object) =>
    under(`object ${object.id}${object.name && ` (${object.name.slice(0, LONGEST_NAME)})`}`, () => {
      const thing = makeThing(id, tiled, object, schema);
      if (!thing) return [];
      if (names.size < names.add(thing.id).size) return thing;
      throw badMap("name", {
        en: "another object has this name",
        es: "otro objeto tiene este nombre",
      });
    }),
  );
  return {
    id,
    width,
    height,
    dark: tiled.properties.dark === true,
    terrain: survey(tiled),
    things,
    tiled,
  };
}

// Where no layer has a tile there is a wall, so that nobody walks off into nothing.
function survey({ x, y, width, height, layers, tiles }: TiledMap): Uint8Array {
  const terrain = new Uint8Array(width * height).fill(TERRAIN.wall);
  const covered = new Uint8Array(terrain.length);
  for (const layer of layers) {
    for (let index = 0; index < layer.gids.length; index++) {
      const gid = layer.gids[index];
      if (!gid) continue;
      const row = layer.y - y + Math.floor(index / layer.width);
      const place = row * width + layer.x - x + (index % layer.width);
      const stated = tiles.get(gid)?.terrain;
      if (stated || !covered[place]) terrain[place] = TERRAIN[stated ?? "ground"];
      covered[place] = 1;
    }
  }
  return terrain;
}

function makeThing(
  map: string,
  tiled: TiledMap,
  object: MapObject,
  schema: z.ZodMiniType<ThingProperties>,
): Thing | undefined {
  const look = tiled.tiles.get(object.gid)?.look ?? "";
  const kind = THING_KINDS.find((known) => known === (object.kind || look).trim().toLowerCase());
  if (!kind) {
    if (object.kind === "" || object.kind === look) return undefined;
    const list = THING_KINDS.join(", ");
    throw badMap(
      "class",
      expected({ en: `one of: ${list}`, es: `una de estas: ${list}` }, object.kind),
    );
  }
  if (object.name.length > LONGEST_NAME) {
    const allowed = {
      en: `at most ${LONGEST_NAME} characters`,
      es: `como mucho ${LONGEST_NAME} caracteres`,
    };
    throw badMap("name", expected(allowed, object.name));
  }
  const [tileWidth, tileHeight] = tiled.tileSize;
  const tileOf = (x: number, y: number): Point => {
    const tile = {
      x: Math.floor(x / tileWidth) - tiled.x,
      y: Math.floor(y / tileHeight) - tiled.y,
    };
    if (tile.x >= 0 && tile.y >= 0 && tile.x < tiled.width && tile.y < tiled.height) return tile;
    throw badMap("", { en: "it lies outside the map", es: "está fuera del mapa" });
  };
  // A rectangle covers the tiles whose middles it holds, so it need not be snapped to the grid.
  const spread = kind === "exit" || kind === "zone";
  const insetX = spread ? Math.min(object.width, tileWidth) / 2 : object.width / 2;
  const insetY = spread ? Math.min(object.height, tileHeight) / 2 : object.height / 2;
  const first = tileOf(object.x + insetX, object.y + insetY);
  const last = tileOf(object.x + object.width - insetX, object.y + object.height - insetY);
  const properties = checkShape(schema, object.properties, "invalid-map", INVALID_MAP);
  // Every thing has every field, in one order, which keeps the loops over them fast.
  return {
    id: `${map}/${object.name || object.id}`,
    map,
    kind,
    gid: object.gid,
    look,
    x: first.x,
    y: first.y,
    width: last.x - first.x + 1,
    height: last.y - first.y + 1,
    route: object.points.map(({ x, y }) => tileOf(x, y)),
    if: properties.if,
    unless: properties.unless,
    to: properties.to,
    talk: properties.talk,
    shot: properties.shot,
    person: properties.person ?? (kind === "person" ? object.name : undefined),
    loot: properties.loot,
    enemy: properties.enemy,
    hidden: properties.hidden,
    pond: properties.pond,
    title: properties.title,
    dark: properties.dark,
    refuge: properties.refuge,
  };
}

function propertySchema(): z.ZodMiniType<ThingProperties> {
  const id = z.optional(idSchema());
  const spot = z.optional(z.string());
  const yes = z.optional(z.boolean());
  return z.strictObject({
    if: id,
    unless: id,
    talk: id,
    shot: id,
    person: id,
    loot: id,
    enemy: id,
    pond: id,
    title: id,
    to: spot,
    refuge: spot,
    hidden: yes,
    dark: yes,
  });
}
