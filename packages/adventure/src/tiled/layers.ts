import { at, checkShape, expected } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { badMap, classedFields, classOf, INVALID_MAP, propertiesOf, under } from "./format.js";
import { readTileData, type StoredTiles } from "./tile-data.js";

/** A rectangle of tiles. */
export interface Bounds {
  /** Its left column, which is below 0 only in an infinite map. */
  readonly x: number;
  /** Its top row. */
  readonly y: number;
  /** In tiles. */
  readonly width: number;
  /** In tiles. */
  readonly height: number;
}

/** A layer of tiles. */
export interface TileLayer extends Bounds {
  /** Its name in Tiled. */
  readonly name: string;
  /** Tile ids, row by row; 0 for none. */
  readonly gids: Uint32Array;
  /** Each tile's flips: 8 horizontal, 4 vertical, 2 diagonal. */
  readonly flips: Uint8Array;
}

/** An object of a map. Its measures are in the map's pixels, from its top left corner. */
export interface MapObject extends Bounds {
  /** Tiled's own number for it. */
  readonly id: number;
  /** Its name, which may be empty. */
  readonly name: string;
  /** Its class, or type. */
  readonly kind: string;
  /** The tile that it shows, or 0. */
  readonly gid: number;
  /** The points of a polyline or polygon. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** Its custom properties. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** Tiles that have been counted, and take no memory until they are unpacked. */
export interface Packed<Value> {
  readonly cells: number;
  /** Throws `invalid-map`. */
  readonly unpack: () => Value;
}

/** The layers of a map, with its groups flattened. */
export interface Layers {
  readonly layers: (Bounds & Packed<TileLayer>)[];
  readonly objects: MapObject[];
}

/** The most tiles along a side of a map. */
export const LONGEST_SIDE = 1024;

const MOST_CELLS = 16 * LONGEST_SIDE * LONGEST_SIDE;
const MOST_LAYERS = 1000;
const DEEPEST_GROUP = 32;
const ID_BITS = 0x0fff_ffff;

type Offset = { readonly x: number; readonly y: number };

const zero = (): z.ZodMiniType<number> => z._default(z.number(), 0);
const check = <Value>(schema: z.ZodMiniType<Value>, input: unknown): Value =>
  checkShape(schema, input, "invalid-map", INVALID_MAP);

/** Reads a list of layers and the groups in it. Throws `invalid-map`. */
export function readLayers(list: readonly unknown[]): Layers {
  const found: Layers = { layers: [], objects: [] };
  const schema = z.looseObject({
    type: z.enum(["tilelayer", "objectgroup", "imagelayer", "group"]),
    name: z._default(z.string(), ""),
    offsetx: zero(),
    offsety: zero(),
    layers: z._default(z.array(z.unknown()), []),
  });
  let count = 0;
  const visit = (input: unknown, outer: Offset, path: readonly string[]): void => {
    if (++count > MOST_LAYERS) {
      throw badMap("", {
        en: `a map may have ${MOST_LAYERS} layers`,
        es: `un mapa puede tener ${MOST_LAYERS} capas`,
      });
    }
    const layer = check(schema, input);
    const offset = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety };
    if (layer.type === "objectgroup") {
      for (const object of readObjects(layer, offset)) found.objects.push(object);
    }
    if (layer.type === "tilelayer") {
      const tiles = readTileLayer(layer.name, layer);
      found.layers.push({ ...tiles, unpack: () => under(path.join("."), tiles.unpack) });
    }
    if (layer.type !== "group") return;
    if (path.length <= DEEPEST_GROUP) visitAll(layer.layers, offset, path);
    else throw badMap("", { en: "groups nest too deeply", es: "hay demasiados grupos anidados" });
  };
  const visitAll = (layers: readonly unknown[], offset: Offset, path: readonly string[]): void => {
    for (const [index, layer] of layers.entries()) {
      under(`layers[${index}]`, () => visit(layer, offset, [...path, `layers[${index}]`]));
    }
  };
  visitAll(list, { x: 0, y: 0 }, []);
  return found;
}

/** The least rectangle that holds some others. Throws `invalid-map` if it is past the limit. */
export function enclose(parts: readonly Bounds[]): Bounds {
  if (parts.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const least = (of: (part: Bounds) => number): number =>
    parts.reduce((low, part) => Math.min(low, of(part)), Infinity);
  const [x, y] = [least((part) => part.x), least((part) => part.y)];
  const width = -least((part) => -part.x - part.width) - x;
  const height = -least((part) => -part.y - part.height) - y;
  if (width <= LONGEST_SIDE && height <= LONGEST_SIDE) return { x, y, width, height };
  const limit = `${LONGEST_SIDE} × ${LONGEST_SIDE}`;
  const allowed = { en: `at most ${limit} tiles`, es: `como mucho ${limit} casillas` };
  throw badMap("", expected(allowed, `${width} × ${height}`));
}

/** Whether so many tiles are within the limit of a map, or of a world. If not, it throws `invalid-map`. */
export function checkCells(path: string, cells: number): true {
  if (cells <= MOST_CELLS) return true;
  throw badMap(path, {
    en: `together they hold more than ${MOST_CELLS} tiles`,
    es: `en total hay más de ${MOST_CELLS} casillas`,
  });
}

function readTileLayer(name: string, input: unknown): Bounds & Packed<TileLayer> {
  const side = z.int().check(z.gte(0));
  const place = z._default(z.int(), 0);
  const box = { x: place, y: place, width: side, height: side, data: z.optional(z.unknown()) };
  const chunks = z.optional(z.array(z.object(box)));
  const layer = check(z.object({ ...box, chunks, compression: z.optional(z.string()) }), input);
  const parts: readonly (Bounds & StoredTiles)[] = layer.chunks ?? [layer];
  const bounds = enclose(parts);
  const stored = parts.reduce((sum, part) => sum + part.width * part.height, 0);
  const read = (part: Bounds & StoredTiles, index: number): Uint32Array =>
    under(layer.chunks ? `chunks[${index}]` : "", () =>
      readTileData({ ...part, compression: layer.compression }, part.width * part.height),
    );
  return {
    ...bounds,
    cells: Math.max(stored, bounds.width * bounds.height),
    unpack: () => ({ name, ...bounds, ...assemble(bounds, parts, parts.map(read)) }),
  };
}

function assemble(
  bounds: Bounds,
  parts: readonly Bounds[],
  tiles: readonly Uint32Array[],
): Pick<TileLayer, "gids" | "flips"> {
  const gids = new Uint32Array(bounds.width * bounds.height);
  const flips = new Uint8Array(gids.length);
  parts.forEach((part, index) => {
    const ids = at(tiles, index);
    for (let row = 0, from = 0; row < part.height; row++) {
      let to = (part.y - bounds.y + row) * bounds.width + part.x - bounds.x;
      for (let column = 0; column < part.width; column++, from++, to++) {
        gids[to] = (ids[from] ?? 0) & ID_BITS;
        flips[to] = (ids[from] ?? 0) >>> 28;
      }
    }
  });
  return { gids, flips };
}

function readObjects(input: unknown, offset: Offset): MapObject[] {
  const line = z.optional(z.array(z.object({ x: z.number(), y: z.number() })));
  const object = z.object({
    ...classedFields(),
    id: zero(),
    gid: zero(),
    x: zero(),
    y: zero(),
    width: zero(),
    height: zero(),
    name: z._default(z.string(), ""),
    template: z.optional(z.string()),
    polyline: line,
    polygon: line,
  });
  return check(z.object({ objects: z.array(object) }), input).objects.map((one, index) => {
    if (one.template) {
      throw badMap(`objects[${index}].template`, {
        en: "templates are not read. In Tiled, select the object and choose Detach",
        es: "las plantillas no se pueden leer. En Tiled, elige el objeto y desvincúlalo (Detach)",
      });
    }
    const { id, name, width, height } = one;
    const x = one.x + offset.x;
    // Tiled places a tile object by its bottom left corner.
    const y = one.y + offset.y - (one.gid ? height : 0);
    const points = (one.polyline ?? one.polygon ?? []).map((to) => ({ x: x + to.x, y: y + to.y }));
    const about = { kind: classOf(one), gid: one.gid & ID_BITS, properties: propertiesOf(one) };
    return { id, name, x, y, width, height, points, ...about };
  });
}
