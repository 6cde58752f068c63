import { decodeText, parseJson } from "@tartaria/core";
import { checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { badMap, classedFields, INVALID_MAP, propertiesOf, under } from "./format.js";
import {
  type Bounds,
  checkCells,
  enclose,
  type MapObject,
  type Packed,
  readLayers,
  type TileLayer,
} from "./layers.js";
import { parseTileset, refuseXmlTileset, type TileInfo, type Tileset } from "./tileset.js";

const MOST_TILESETS = 100;

/** A map from Tiled, with nothing yet made of its objects. */
export interface TiledMap extends Bounds {
  /** A tile's width and height in the map's pixels. */
  readonly tileSize: readonly [number, number];
  /** The tile layers from the bottom up, with groups flattened. */
  readonly layers: readonly TileLayer[];
  /** The objects of all its object layers. */
  readonly objects: readonly MapObject[];
  /** What its tilesets say of each tile id. */
  readonly tiles: ReadonlyMap<number, TileInfo>;
  /** The map's custom properties. */
  readonly properties: Readonly<Record<string, unknown>>;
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
    parseTileset(parseTiledJson(readTileset(source)));
  return planMap(parseTiledJson(content), loadTileset).unpack();
}

/** A file's JSON. Throws `invalid-map` for Tiled's XML, and else as `parseJson` does. */
export function parseTiledJson(content: string | Uint8Array): unknown {
  const text = decodeText(content);
  if (!text.trimStart().startsWith("<")) return parseJson(text);
  throw badMap("", {
    en: "this is XML. In Tiled, use File > Save As, and choose a JSON format (.tmj or .tsj)",
    es: "esto es XML. En Tiled, usa Archivo > Guardar como y elige un formato JSON (.tmj o .tsj)",
  });
}

/** Checks and measures a map that is already a JSON value. Throws `invalid-map`. */
export function planMap(
  input: unknown,
  loadTileset: (source: string) => Tileset,
): Packed<TiledMap> {
  const size = z.int().check(z.gte(0));
  const schema = z.object({
    ...classedFields(),
    orientation: z.string(),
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
  const map = checkShape(schema, input, "invalid-map", INVALID_MAP);
  if (map.orientation !== "orthogonal") {
    throw badMap("orientation", {
      en: `${map.orientation} maps are not read. In Tiled's Map Properties, set Orientation to Orthogonal`,
      es: `no se leen mapas ${map.orientation}. En las propiedades del mapa de Tiled, pon la orientación (Orientation) en Orthogonal`,
    });
  }
  const stated = map.infinite
    ? []
    : [enclose([{ x: 0, y: 0, width: map.width, height: map.height }])];
  const { layers, objects } = readLayers(map.layers);
  const tiles = new Map<number, TileInfo>();
  map.tilesets.forEach((tileset, index) => {
    const { source, firstgid } = tileset;
    const read = (): Tileset => {
      if (source === undefined) return parseTileset(tileset);
      refuseXmlTileset(source);
      return under(`(${source})`, () => loadTileset(source));
    };
    for (const [id, info] of under(`tilesets[${index}]`, read)) tiles.set(firstgid + id, info);
  });
  const bounds = enclose([...stated, ...layers.filter(({ width, height }) => width * height > 0)]);
  const tileSize = [map.tilewidth, map.tileheight] as const;
  const cells = layers.reduce((sum, layer) => sum + layer.cells, 0);
  checkCells("layers", cells);
  const about = { ...bounds, tileSize, objects, tiles, properties: propertiesOf(map) };
  return {
    cells: Math.max(cells, bounds.width * bounds.height),
    unpack: () => ({ ...about, layers: layers.map((layer) => layer.unpack()) }),
  };
}
