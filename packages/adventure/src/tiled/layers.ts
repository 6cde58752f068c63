import { at, checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import {
  type Bounds,
  beside,
  colorField,
  FLIP_SHIFT,
  ID_BITS,
  INVALID_MAP,
  type LayerStyle,
  numberField,
  readEach,
  under,
} from "./format.js";
import { type MapObject, type ObjectContext, readObjects } from "./objects.js";
import { readTileData, type StoredTiles } from "./tile-data.js";

/** A layer of tiles. */
export interface TileLayer extends Bounds, LayerStyle {
  /** Tells it from the other layers of a {@link TiledMap.stack}. */
  readonly type: "tiles";
  /** Its name in Tiled. */
  readonly name: string;
  /** Tile ids, row by row; 0 for none. */
  readonly gids: Uint32Array;
  /** Each tile's flips: 8 horizontal, 4 vertical, 2 diagonal. */
  readonly flips: Uint8Array;
  /**
   * How many of its tiles its offset moved off the map, if any.
   *
   * @internal
   */
  readonly lost?: number;
}

/** A layer of objects. Their places already include its `offset`. */
export interface ObjectLayer extends LayerStyle {
  /** Tells it from the other layers of a {@link TiledMap.stack}. */
  readonly type: "objects";
  /** Its name in Tiled. */
  readonly name: string;
  /** In the order in which Tiled draws them. */
  readonly objects: readonly MapObject[];
}

/** A layer that is one picture, whose top left corner is at its `offset`. */
export interface ImageLayer extends LayerStyle {
  /** Tells it from the other layers of a {@link TiledMap.stack}. */
  readonly type: "image";
  /** Its name in Tiled. */
  readonly name: string;
  /** The path of its image, as in {@link TilesetImage.path}. */
  readonly image: string;
  /** A colour of the image that stands for no paint, as `#rrggbb`. */
  readonly transparent: string | undefined;
  /** Whether the image is repeated across the map, and down it. */
  readonly repeat: readonly [boolean, boolean];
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
  /** All of them in order, with a tile layer as its index in `layers`. */
  readonly stack: (number | ObjectLayer | ImageLayer)[];
}

/** The most tiles along a side of a map. */
export const LONGEST_SIDE = 1024;

const MOST_CELLS = 16 * LONGEST_SIDE * LONGEST_SIDE;
const MOST_LAYERS = 1000;
const DEEPEST_GROUP = 32;
const PLAIN: LayerStyle = { visible: true, opacity: 1, tint: undefined, offset: [0, 0] };

const zero = (): z.ZodMiniType<number> => z._default(z.number(), 0);

/** Reads a list of layers and the groups in it. Throws `invalid-map`. */
export function readLayers(
  list: readonly unknown[],
  context: Omit<ObjectContext, "style"> & { readonly path: string },
): Layers {
  const found: Layers = { layers: [], objects: [], stack: [] };
  const schema = z.looseObject({
    type: z.enum(["tilelayer", "objectgroup", "imagelayer", "group"]),
    name: z._default(z.string(), ""),
    offsetx: zero(),
    offsety: zero(),
    visible: z.optional(z.unknown()),
    opacity: numberField(1),
    tintcolor: colorField(),
    transparentcolor: colorField(),
    layers: z._default(z.array(z.unknown()), []),
  });
  let count = 0;
  const visit = (input: unknown, outer: LayerStyle, path: readonly string[]): void => {
    // Only the first layer past the limit is told of.
    if (count > MOST_LAYERS) return;
    if (++count > MOST_LAYERS) {
      throw INVALID_MAP.because("", "too-many-layers", {
        en: "a map may have {limit} layers",
        es: "un mapa puede tener {limit} capas",
        values: { limit: MOST_LAYERS },
      });
    }
    const layer = checkShape(schema, input, INVALID_MAP);
    const { name, tintcolor: tint } = layer;
    const alpha = tint?.length === 9 ? Number.parseInt(tint.slice(1, 3), 16) / 255 : 1;
    const style: LayerStyle = {
      visible: outer.visible && layer.visible !== false && layer.opacity > 0,
      opacity: outer.opacity * Math.min(Math.max(layer.opacity, 0), 1) * alpha,
      tint: tint ? multiply(tint, outer.tint ?? "#ffffff") : outer.tint,
      offset: [outer.offset[0] + layer.offsetx, outer.offset[1] + layer.offsety],
    };
    if (layer.type === "objectgroup") {
      const { listed, drawn } = readObjects(layer, { ...context, style });
      for (const object of listed) found.objects.push(object);
      found.stack.push({ type: "objects", name, ...style, objects: drawn });
    }
    if (layer.type === "imagelayer" && typeof layer.image === "string" && layer.image) {
      const image = beside(context.path, layer.image);
      const repeat = [layer.repeatx === true, layer.repeaty === true] as const;
      const transparent = layer.transparentcolor;
      found.stack.push({ type: "image", name, ...style, image, transparent, repeat });
    }
    if (layer.type === "tilelayer") {
      const tiles = readTileLayer(name, layer, style);
      found.stack.push(found.layers.length);
      found.layers.push({ ...tiles, unpack: () => under(path.join("."), tiles.unpack) });
    }
    if (layer.type !== "group") return;
    if (path.length <= DEEPEST_GROUP) visitAll(layer.layers, style, path);
    else
      throw INVALID_MAP.because("", "too-deep", {
        en: "groups nest too deeply",
        es: "hay demasiados grupos anidados",
      });
  };
  const visitAll = (
    layers: readonly unknown[],
    style: LayerStyle,
    path: readonly string[],
  ): void => {
    readEach(layers, (layer, index) =>
      under(`layers[${index}]`, () => visit(layer, style, [...path, `layers[${index}]`])),
    );
  };
  visitAll(list, PLAIN, []);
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
  throw INVALID_MAP.expected("", allowed, `${width} × ${height}`);
}

/** Whether so many tiles are within the limit of a map, or of a world. If not, it throws `invalid-map`. */
export function checkCells(path: string, cells: number): true {
  if (cells <= MOST_CELLS) return true;
  throw INVALID_MAP.because(path, "too-many-tiles", {
    en: "together they hold more than {limit} tiles",
    es: "en total hay más de {limit} casillas",
    values: { limit: MOST_CELLS },
  });
}

// The product of two colours, as `#rrggbb`. An alpha before either is passed over.
function multiply(one: string, other: string): string {
  const channel = (color: string, start: number): number =>
    Number.parseInt(color.slice(-6).slice(start, start + 2), 16);
  const channels = [0, 2, 4].map((start) =>
    Math.round((channel(one, start) * channel(other, start)) / 255),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function readTileLayer(
  name: string,
  input: unknown,
  style: LayerStyle,
): Bounds & Packed<TileLayer> {
  const side = z.int().check(z.gte(0));
  const place = z._default(z.int(), 0);
  const box = { x: place, y: place, width: side, height: side, data: z.optional(z.unknown()) };
  const chunks = z.optional(z.array(z.object(box)));
  const layer = checkShape(
    z.object({ ...box, chunks, compression: z.optional(z.string()) }),
    input,
    INVALID_MAP,
  );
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
    unpack: () => ({
      type: "tiles",
      name,
      ...bounds,
      ...style,
      ...assemble(bounds, parts, parts.map(read)),
    }),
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
        flips[to] = (ids[from] ?? 0) >>> FLIP_SHIFT;
      }
    }
  });
  return { gids, flips };
}
