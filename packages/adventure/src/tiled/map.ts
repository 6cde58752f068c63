import type { TartariaError } from "@tartaria/core";
import { at, checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import {
  type Bounds,
  beside,
  classedFields,
  colorField,
  INVALID_MAP,
  propertiesOf,
  type Reading,
  readEach,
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
import { createDetacher } from "./templates.js";
import {
  type MapTileset,
  parseTileset,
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
  /** Gives a template's JSON, by its path from the map. */
  readonly loadTemplate: (source: string) => unknown;
  readonly reading: Reading;
  /** Whether the marks that other games put on walls count. */
  readonly collisions?: boolean;
}

/** Checks and measures a map that is already a JSON value. Throws `invalid-map`. */
export function planMap(
  input: unknown,
  { path, loadTileset, loadTemplate, reading, collisions }: MapContext,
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
  const tilesets = readEach(map.tilesets, (tileset, index): MapTileset => {
    const { source, firstgid } = tileset;
    const read = (): Tileset => {
      if (source === undefined) return parseTileset(tileset, path, collisions);
      return under(`(${source})`, () => loadTileset(source));
    };
    return { ...under(`tilesets[${index}]`, read), firstgid };
  });
  const files = map.tilesets.map(({ source }) => source && beside(path, source));
  // A template may have been given a tile of a tileset that the map does not list, which then follows the rest.
  const firstGidOf = (source: string): number => {
    const file = beside(path, source);
    if (!files.includes(file)) {
      if (files.length >= MOST_TILESETS) throw tooManyTilesets();
      tilesets.push({ ...loadTileset(source), firstgid: Math.max(1, ...tilesets.map(endOf)) });
      files.push(file);
    }
    return at(tilesets, files.indexOf(file)).firstgid;
  };
  const detach = createDetacher({ loadTemplate, firstGidOf });
  const { layers, objects, stack } = readLayers(map.layers, { path, tilesets, reading, detach });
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
      const placed = readEach(layers, (layer) => place(layer.unpack()));
      const all = stack.map((layer) => (typeof layer === "number" ? at(placed, layer) : layer));
      return { ...about, layers: placed, stack: all };
    },
  };
}

// The id after its last tile.
function endOf({ firstgid, tilecount = 0, tiles }: MapTileset): number {
  return firstgid + [...tiles.keys()].reduce((end, id) => Math.max(end, id + 1), tilecount);
}

function tooManyTilesets(): TartariaError {
  return INVALID_MAP.because("", "too-many-tilesets", {
    en: "a map may have {limit} tilesets",
    es: "un mapa puede tener {limit} conjuntos de patrones",
    values: { limit: MOST_TILESETS },
  });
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
