import { decodeText, parseJson } from "@tartaria/core";
import { at, checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import {
  type Bounds,
  classedFields,
  colorField,
  INVALID_MAP,
  propertiesOf,
  type Reading,
  under,
} from "./format.js";
import {
  checkCells,
  enclose,
  type ImageLayer,
  type ObjectLayer,
  type Packed,
  readLayers,
  type TileLayer,
} from "./layers.js";
import type { MapObject } from "./objects.js";
import { applyOffset } from "./offset.js";
import {
  type MapTileset,
  parseTileset,
  refuseXmlTileset,
  type TileInfo,
  type Tileset,
  tilesetOf,
} from "./tileset.js";

const MOST_TILESETS = 100;

/** A map from Tiled, with nothing yet made of its objects. */
export interface TiledMap extends Bounds {
  /** A tile's width and height in the map's pixels. */
  readonly tileSize: readonly [number, number];
  /** The tile layers from the bottom up, with groups flattened. */
  readonly layers: readonly TileLayer[];
  /** All the layers from the bottom up, to draw: those of tiles, of objects and of an image. */
  readonly stack: readonly (TileLayer | ObjectLayer | ImageLayer)[];
  /** The objects of all its object layers. */
  readonly objects: readonly MapObject[];
  /** What its tilesets say of each tile id. */
  readonly tiles: ReadonlyMap<number, TileInfo>;
  /** The map's custom properties. */
  readonly properties: Readonly<Record<string, unknown>>;
  /** The order in which a layer's tiles are drawn, which shows where large ones overlap. */
  readonly renderOrder: "right-down" | "right-up" | "left-down" | "left-up";
  /** The colour behind its layers, as `#rrggbb` or `#aarrggbb`. */
  readonly background: string | undefined;
  /** @internal */
  readonly tilesets: readonly MapTileset[];
}

/** What a map is read with. */
export interface MapContext {
  /** The map's file, which the images of its embedded tilesets are found from. */
  readonly path: string;
  /** Gives an external tileset, by its path from the map. */
  readonly loadTileset: (source: string) => Tileset;
  readonly reading: Reading;
}

/**
 * Reads an orthogonal map as Tiled saves it in JSON. Throws `invalid-json`, or `invalid-map`, which
 * names the setting to change if there is one. The limit of 1,024 × 1,024 is checked before unpacking.
 *
 * @param content - The map's file.
 * @param readTileset - Gives the file of an external tileset, by its path from the map.
 */
export function parseMap(
  content: string | Uint8Array,
  readTileset: (source: string) => string | Uint8Array,
): TiledMap {
  const loadTileset = (source: string): Tileset =>
    parseTileset(parseTiledJson(readTileset(source)), source);
  return planMap(parseTiledJson(content), { path: "", loadTileset, reading: 2 }).unpack();
}

/** A file's JSON. Throws `invalid-map` for Tiled's XML, and else as `parseJson` does. */
export function parseTiledJson(content: string | Uint8Array): unknown {
  const text = decodeText(content);
  if (!text.trimStart().startsWith("<")) return parseJson(text);
  throw INVALID_MAP.because("", "xml", {
    en: "this is XML. In Tiled, use File > Save As, and choose a JSON format (.tmj or .tsj)",
    es: "esto es XML. En Tiled, usa Archivo > Guardar como y elige un formato JSON (.tmj o .tsj)",
  });
}

/** Checks and measures a map that is already a JSON value. Throws `invalid-map`. */
export function planMap(
  input: unknown,
  { path, loadTileset, reading }: MapContext,
): Packed<TiledMap> {
  const size = z.int().check(z.gte(0));
  const schema = z.object({
    ...classedFields(),
    orientation: z.string(),
    renderorder: z.catch(z.enum(["right-down", "right-up", "left-down", "left-up"]), "right-down"),
    backgroundcolor: colorField(),
    infinite: z.optional(z.boolean()),
    width: size,
    height: size,
    tilewidth: z.int().check(z.gte(1)),
    tileheight: z.int().check(z.gte(1)),
    layers: z.array(z.unknown()),
    tilesets: z
      .array(z.looseObject({ firstgid: size, source: z.optional(z.string()) }))
      .check(z.maxLength(MOST_TILESETS)),
  });
  const map = checkShape(schema, input, INVALID_MAP);
  if (map.orientation !== "orthogonal") {
    throw INVALID_MAP.because("orientation", "not-orthogonal", {
      en: "{orientation} maps are not read. In Tiled's Map Properties, set Orientation to Orthogonal",
      es: "no se leen mapas {orientation}. En las propiedades del mapa de Tiled, pon la orientación (Orientation) en Orthogonal",
      values: { orientation: map.orientation },
    });
  }
  const stated = map.infinite
    ? []
    : [enclose([{ x: 0, y: 0, width: map.width, height: map.height }])];
  const tilesets = map.tilesets.map((tileset, index): MapTileset => {
    const { source, firstgid } = tileset;
    const read = (): Tileset => {
      if (source === undefined) return parseTileset(tileset, path);
      refuseXmlTileset(source);
      return under(`(${source})`, () => loadTileset(source));
    };
    return { ...under(`tilesets[${index}]`, read), firstgid };
  });
  const { layers, objects, stack } = readLayers(map.layers, { path, tilesets, reading });
  const bounds = enclose([...stated, ...layers.filter(({ width, height }) => width * height > 0)]);
  const tileSize = [map.tilewidth, map.tileheight] as const;
  const cells = layers.reduce((sum, layer) => sum + layer.cells, 0);
  checkCells("layers", cells);
  const about = {
    ...bounds,
    tileSize,
    objects,
    tiles: listTiles(tilesets, objects, reading),
    properties: propertiesOf(map),
    background: map.backgroundcolor,
    renderOrder: map.renderorder,
    tilesets,
  };
  const place = (layer: TileLayer): TileLayer =>
    reading === 1 ? { ...layer, offset: [0, 0] } : applyOffset(layer, bounds, tileSize);
  return {
    cells: Math.max(cells, bounds.width * bounds.height),
    unpack: () => {
      const placed = layers.map((layer) => place(layer.unpack()));
      const all = stack.map((layer) => (typeof layer === "number" ? at(placed, layer) : layer));
      return { ...about, layers: placed, stack: all };
    },
  };
}

function listTiles(
  tilesets: readonly MapTileset[],
  objects: readonly MapObject[],
  reading: Reading,
): Map<number, TileInfo> {
  const all = new Map<number, TileInfo>();
  const ofObjects = new Set(objects.map(({ gid }) => gid));
  for (const tileset of tilesets) {
    const { firstgid, tiles, tilecount } = tileset;
    // A tileset that has grown since the map was saved runs into the ids of the next, which keeps them.
    // An object's tile stays as in reading 1, since the world may need its class in order to load.
    const add = (id: number, info: TileInfo): void => {
      const gid = firstgid + id;
      const isKept = reading === 1 || ofObjects.has(gid) || tilesetOf(tilesets, gid) === tileset;
      if (isKept) all.set(gid, info);
    };
    for (const [id, { info }] of tiles) add(id, info);
    // The last tile is always listed, which tells where the set ends.
    if (tilecount && !tiles.has(tilecount - 1)) add(tilecount - 1, { look: "" });
  }
  return all;
}
