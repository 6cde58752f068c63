import { attempt, because, isTartariaError, type Problem } from "@tartaria/core";
import { checkShape } from "@tartaria/core/engine";
import type * as z from "zod/mini";
import { type Bounds, INVALID_MAP, readEach, under } from "../tiled/format.js";
import type { TiledMap } from "../tiled/map.js";
import type { MapObject } from "../tiled/objects.js";
import { footprintOf, type Outline } from "./footprint.js";
import {
  isThingProperty,
  propertySchema,
  type ThingProperties,
  withEveryProperty,
} from "./properties.js";

/** The classes of object that a map may have. An object of any other, or of none, is passed over. */
export const THING_KINDS = [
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

/** The property that a class can do nothing without. */
const NEEDED: Partial<Record<Thing["kind"], keyof ThingProperties>> = {
  exit: "to",
  enemy: "enemy",
};

// A name is part of an id, which a save must be able to hold.
const LONGEST_NAME = 200;

/** A place, in whatever unit its holder says. */
export interface Point {
  /** From the left. */
  readonly x: number;
  /** From the top. */
  readonly y: number;
}

/** An object of a map, in tiles. Only exits and zones cover more than one: see {@link coversTile}. */
export interface Thing extends Bounds, ThingProperties {
  /** `MAP/NAME`, or with Tiled's number if it has no name. Saves refer to it so. */
  readonly id: string;
  /** Its map. */
  readonly map: string;
  /** Its class. */
  readonly kind: (typeof THING_KINDS)[number];
  /** The tile that it shows, or 0. */
  readonly gid: number;
  /** That tile's flips: 8 horizontal, 4 vertical. */
  readonly flips: number;
  /** That tile's class, which front ends draw it by. */
  readonly look: string;
  /** The tiles that an enemy or a fish goes round. */
  readonly route: readonly Point[];
  /** @internal */
  readonly outline: Outline | undefined;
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
  /**
   * Why some objects are left out, or have been given reading 1 so that a world which loaded with it still loads.
   *
   * @internal
   */
  readonly setbacks: readonly Problem[];
}

/** The values of {@link Area.terrain}. */
export const TERRAIN = { ground: 0, wall: 1, water: 2 } as const;

/** Makes sense of a map's tiles and objects. Throws `invalid-map`. */
export function makeArea(id: string, tiled: TiledMap): Area {
  const { width, height } = tiled;
  const schema = propertySchema();
  const names = new Set<string>();
  const setbacks: Problem[] = [];
  const things = readEach(tiled.objects, (object): Thing[] => {
    const make = (read: MapObject): Thing | undefined =>
      under(placeOf(object), () => makeThing(id, tiled, read, schema));
    const thing = makeLeniently(object, make, setbacks);
    if (!thing) return [];
    const needed = NEEDED[thing.kind];
    if (needed && thing[needed] === undefined) {
      const cause = because("missing-property", {
        en: 'the class {kind} needs the property "{needed}", so the object is passed over. Add it in Tiled, under Custom Properties',
        es: 'la clase {kind} necesita la propiedad "{needed}", así que el objeto se pasa por alto. Añádela en Tiled, en las propiedades personalizadas (Custom Properties)',
        values: { kind: thing.kind, needed },
      });
      setbacks.push({ path: placeOf(object), ...cause });
      return [];
    }
    if (names.has(thing.id)) {
      throw INVALID_MAP.because(`${placeOf(object)}.name`, "repeated-name", {
        en: "another object has this name",
        es: "otro objeto tiene este nombre",
      });
    }
    names.add(thing.id);
    return [thing];
  }).flat();
  return {
    id,
    width,
    height,
    dark: tiled.properties.dark === true,
    terrain: survey(tiled),
    things,
    tiled,
    setbacks,
  };
}

// Reading 1 passed over a tile's properties and some of an object's place. If either is at fault, the
// object does without just that, so that a world which loaded by reading 1 still loads.
function makeLeniently(
  object: MapObject,
  make: (read: MapObject) => Thing | undefined,
  setbacks: Problem[],
): Thing | undefined {
  const { formerly, inherited } = object;
  if (!formerly) return make(object);
  const thing = attempt(() => make(object));
  if (!isTartariaError(thing)) return thing;
  setbacks.push(...thing.problems);
  for (const plainer of [
    { ...object, inherited: {} },
    { ...formerly, inherited },
  ]) {
    const plainThing = attempt(() => make(plainer));
    if (!isTartariaError(plainThing)) return plainThing;
  }
  return make(formerly);
}

/** What an object is, by its own class or else its tile's. A note is nothing. */
export function kindOf({ tiles }: TiledMap, object: MapObject): Thing["kind"] | undefined {
  const name = (object.kind || (tiles.get(object.gid)?.look ?? "")).trim().toLowerCase();
  return THING_KINDS.find((known) => known === name);
}

/** The id of the thing that an object of a map makes. */
export function thingId(map: string, { id, name }: MapObject): string {
  return `${map}/${name || id}`;
}

/** How a message names an object. */
export function placeOf({ id, name }: MapObject): string {
  return `object ${id}${name && ` (${name.slice(0, LONGEST_NAME)})`}`;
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
  const kind = kindOf(tiled, object);
  if (!kind) return undefined;
  if (object.name.length > LONGEST_NAME) {
    const allowed = {
      en: `at most ${LONGEST_NAME} characters`,
      es: `como mucho ${LONGEST_NAME} caracteres`,
    };
    throw INVALID_MAP.expected("name", allowed, object.name);
  }
  const footprint = footprintOf(tiled, object, kind === "exit" || kind === "zone");
  // Any other property belongs to another tool.
  const stated = Object.entries({ ...object.inherited, ...object.properties });
  const ours = Object.fromEntries(stated.filter(([name]) => isThingProperty(name)));
  const properties = checkShape(schema, ours, INVALID_MAP);
  // Every thing has every field, in one order, which keeps the loops over them fast.
  return {
    id: thingId(map, object),
    map,
    kind,
    gid: object.gid,
    flips: object.flips,
    look,
    x: footprint.x,
    y: footprint.y,
    width: footprint.width,
    height: footprint.height,
    route: footprint.route,
    outline: footprint.outline,
    ...withEveryProperty(properties),
    person: properties.person ?? (kind === "person" ? object.name : undefined),
  };
}
