import { checkShape, expected } from "@tartaria/core/engine";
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

/** The layers of a map, with its groups flattened. */
export interface Layers {
  readonly layers: TileLayer[];
  readonly objects: MapObject[];
}

/** The most tiles along a side of a map. */
export const LONGEST_SIDE = 1024;

const MOST_CELLS = 16 * LONGEST_SIDE * LONGEST_SIDE;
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
  let cells = 0;
  const visit = (input: unknown, outer: Offset, depth: number): void => {
    const layer = check(schema, input);
    const offset = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety };
    if (layer.type === "objectgroup") found.objects.push(...readObjects(layer, offset));
    if (layer.type === "tilelayer") {
      const tiles = readTileLayer(layer.name, layer, MOST_CELLS - cells);
      cells += tiles.gids.length;
      found.layers.push(tiles);
    }
    if (layer.type !== "group") return;
    if (depth < DEEPEST_GROUP) visitAll(layer.layers, offset, depth + 1);
    else throw badMap("", { en: "groups nest too deeply", es: "hay demasiados grupos anidados" });
  };
  const visitAll = (layers: readonly unknown[], offset: Offset, depth: number): void => {
    for (const [index, layer] of layers.entries()) {
      under(`layers[${index}]`, () => visit(layer, offset, depth));
    }
  };
  visitAll(list, { x: 0, y: 0 }, 0);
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

function readTileLayer(name: string, input: unknown, cellsLeft: number): TileLayer {
  const side = z.int().check(z.gte(0));
  const place = z._default(z.int(), 0);
  const box = { x: place, y: place, width: side, height: side, data: z.optional(z.unknown()) };
  const chunks = z.optional(z.array(z.object(box)));
  const layer = check(z.object({ ...box, chunks, compression: z.optional(z.string()) }), input);
  const parts: readonly (Bounds & StoredTiles)[] = layer.chunks ?? [layer];
  const bounds = enclose(parts);
  const stored = parts.reduce((sum, part) => sum + part.width * part.height, 0);
  if (Math.max(stored, bounds.width * bounds.height) > cellsLeft) {
    throw badMap("", {
      en: `the layers together hold more than ${MOST_CELLS} tiles`,
      es: `entre todas las capas hay más de ${MOST_CELLS} casillas`,
    });
  }
  const gids = new Uint32Array(bounds.width * bounds.height);
  const flips = new Uint8Array(gids.length);
  parts.forEach((part, index) => {
    const read = (): Uint32Array =>
      readTileData({ ...part, compression: layer.compression }, part.width * part.height);
    const ids = under(layer.chunks ? `chunks[${index}]` : "", read);
    for (let row = 0, from = 0; row < part.height; row++) {
      let to = (part.y - bounds.y + row) * bounds.width + part.x - bounds.x;
      for (let column = 0; column < part.width; column++, from++, to++) {
        gids[to] = (ids[from] ?? 0) & ID_BITS;
        flips[to] = (ids[from] ?? 0) >>> 28;
      }
    }
  });
  return { name, ...bounds, gids, flips };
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
