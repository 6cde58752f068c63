import { checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import {
  type Bounds,
  beside,
  type Classed,
  classedFields,
  classOf,
  colorField,
  INVALID_MAP,
  numberField,
  propertiesOf,
  readEach,
  under,
} from "./format.js";

/** What a tileset says of one tile. */
export interface TileInfo {
  /** Its class, such as `tree`, which front ends draw it by. */
  readonly look: string;
  /** Its `terrain` property, or `wall` by the world's `collisions`. The topmost tile that has one decides what a place is. */
  readonly terrain?: "ground" | "wall" | "water";
}

/** An image file that a map names. */
export interface TilesetImage {
  /** Its path from the world's folder, or from the map's folder for a map that is read alone. */
  readonly path: string;
  /** In pixels, as the tileset states it; 0 if it does not. */
  readonly width: number;
  /** In pixels, as the tileset states it; 0 if it does not. */
  readonly height: number;
}

/** A tile that its tileset lists, with Tiled's own names for the fields. */
export interface ListedTile {
  readonly info: TileInfo;
  readonly properties: Readonly<Record<string, unknown>>;
  /** In a collection of images, its own image. The four numbers then choose a part of that. */
  readonly image: TilesetImage | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly animation: readonly { readonly tileid: number; readonly duration: number }[];
  /** Whether it is a wall as other games mark them: by the property `collides`, or else by collision shapes. */
  readonly collides: boolean;
}

/** A tileset, with Tiled's own names for the fields. */
export interface Tileset {
  readonly name: string;
  /** The tiles that it says something of, by their id within it. */
  readonly tiles: ReadonlyMap<number, ListedTile>;
  /** Whether each tile has an image of its own. The ids of such a set may have gaps. */
  readonly isCollection: boolean;
  /** The sheet that its tiles are cut from. */
  readonly image: TilesetImage | undefined;
  readonly tilecount: number | undefined;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly columns: number;
  readonly margin: number;
  readonly spacing: number;
  readonly tileoffset: { readonly x: number; readonly y: number };
  readonly transparentcolor: string | undefined;
  readonly objectalignment: string;
  readonly tilerendersize: string;
  readonly fillmode: string;
}

/** A tileset in a map, where its ids count from `firstgid`. */
export interface MapTileset extends Tileset {
  readonly firstgid: number;
}

/**
 * Checks a tileset, embedded or from a file of its own. Throws `invalid-map`.
 *
 * @param file - The path of the file that holds it, which its images are found from.
 * @param collisions - Whether a tile that `collides`, and has no terrain, is a wall.
 */
export function parseTileset(input: unknown, file: string, collisions = false): Tileset {
  const { tiles = [], ...set } = checkShape(tilesetSchema(), input, INVALID_MAP);
  const terrains = z.object({ terrain: z.optional(z.enum(["ground", "wall", "water"])) });
  const imageOf = (holder: ImageFields): TilesetImage | undefined =>
    holder.image
      ? { path: beside(file, holder.image), width: holder.imagewidth, height: holder.imageheight }
      : undefined;
  const schema = tileSchema();
  const readTile = (stored: unknown): [number, ListedTile] => {
    const tile = checkShape(schema, stored, INVALID_MAP);
    const properties = propertiesOf(tile);
    const terrain = checkShape(terrains, properties, INVALID_MAP);
    const { x, y, width, height, animation } = tile;
    const mark = typeof properties.collides === "object" ? undefined : properties.collides;
    // An old Tiled had only properties of text, and some people still type "true".
    const collides = /^(true|1)$/i.test(`${mark ?? tile.objectgroup.objects.length > 0}`);
    const info: TileInfo = {
      look: classOf(tile),
      ...(collisions && collides && { terrain: "wall" }),
      ...terrain,
    };
    const image = imageOf(tile);
    return [tile.id, { info, properties, image, x, y, width, height, animation, collides }];
  };
  const listed = readEach(tiles, (tile, index) => under(`tiles[${index}]`, () => readTile(tile)));
  const across = (set.imagewidth - set.margin + set.spacing) / (set.tilewidth + set.spacing);
  return {
    ...set,
    tiles: new Map(listed),
    isCollection: !set.image && listed.some(([, { image }]) => image),
    image: imageOf(set),
    tilecount: set.tilecount,
    columns: set.columns || Math.floor(across) || 1,
  };
}

/** The tileset that a tile id of a map falls in: the one that starts last at or before it. */
export function tilesetOf(tilesets: readonly MapTileset[], gid: number): MapTileset | undefined {
  let found: MapTileset | undefined;
  for (const tileset of tilesets) {
    if (tileset.firstgid <= gid && tileset.firstgid >= (found?.firstgid ?? 0)) found = tileset;
  }
  return gid === 0 ? undefined : found;
}

/** The image of a tile, by its id within a tileset, and the part of that which it shows. */
export function imagePartOf(
  tileset: MapTileset,
  id: number,
): (Bounds & { readonly image: string }) | undefined {
  const { image, columns, margin, spacing, tilewidth, tileheight, tilecount = Infinity } = tileset;
  if (image) {
    if (id >= tilecount || tilewidth <= 0 || tileheight <= 0) return undefined;
    const x = margin + (id % columns) * (tilewidth + spacing);
    const y = margin + Math.floor(id / columns) * (tileheight + spacing);
    return { image: image.path, x, y, width: tilewidth, height: tileheight };
  }
  const tile = tileset.tiles.get(id);
  if (!tile?.image) return undefined;
  const width = tile.width || tile.image.width || tilewidth;
  const height = tile.height || tile.image.height || tileheight;
  if (width <= 0 || height <= 0) return undefined;
  return { image: tile.image.path, x: tile.x, y: tile.y, width, height };
}

interface ImageFields {
  readonly image: string;
  readonly imagewidth: number;
  readonly imageheight: number;
}

interface StoredTile extends Classed, ImageFields, Bounds, Pick<ListedTile, "animation"> {
  readonly id: number;
  readonly objectgroup: { readonly objects: readonly unknown[] };
}

interface StoredTileset
  extends ImageFields,
    Omit<Tileset, "tiles" | "isCollection" | "image" | "tilecount"> {
  readonly tiles?: readonly unknown[];
  readonly tilecount?: number;
}

function imageFields(): { [Name in keyof ImageFields]: z.ZodMiniType<ImageFields[Name]> } {
  const number = numberField(0);
  return { image: z.catch(z.string(), ""), imagewidth: number, imageheight: number };
}

function tileSchema(): z.ZodMiniType<StoredTile> {
  const number = numberField(0);
  return z.object({
    id: z.int(),
    ...classedFields(),
    ...imageFields(),
    x: number,
    y: number,
    width: number,
    height: number,
    animation: z.catch(z.array(z.object({ tileid: z.int(), duration: number })), []),
    objectgroup: z.catch(z.object({ objects: z.array(z.unknown()) }), { objects: [] }),
  });
}

function tilesetSchema(): z.ZodMiniType<StoredTileset> {
  const number = numberField(0);
  const text = z.catch(z.string(), "");
  return z.object({
    name: text,
    tiles: z.optional(z.array(z.unknown())),
    tilecount: z.optional(z.int()),
    ...imageFields(),
    tilewidth: number,
    tileheight: number,
    columns: number,
    margin: number,
    spacing: number,
    tileoffset: z.catch(z.object({ x: number, y: number }), { x: 0, y: 0 }),
    transparentcolor: colorField(),
    objectalignment: text,
    tilerendersize: text,
    fillmode: text,
  });
}
