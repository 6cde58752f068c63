import type { Localized } from "@tartaria/core";
import type { TiledMap } from "../tiled/map.js";
import type { MapTileset, TilesetImage } from "../tiled/tileset.js";
import { type SpriteSheet, sheetsOf } from "../world/sprites.js";
import { checkIsWorld, MAIN_FILE, type World } from "../world/world.js";
import type { Size } from "./png.js";

/** A place where a world names an image. */
export interface ImageUse {
  readonly image: string;
  /** The file that names it, and where. */
  readonly place: string;
  /** Whether it may be left out, because every front end has a copy. */
  readonly optional: boolean;
  /** What is wrong with an image of some size for this use, if anything. */
  readonly misfit: (size: Size) => Localized | undefined;
}

/** The name of Tartaria's own tileset. */
const OUR_TILESET = "tartaria";

/** The sprite sheets that a world names for its hero, people, enemies, items and skills. */
export function listSpriteSheets(world: World): SpriteSheet[] {
  const { areas, things, content } = checkIsWorld(world);
  const first = areas.get(things.get(content.start)?.map ?? "");
  return sheetsOf(content, first?.tiled.tileSize ?? [16, 16]);
}

/** Every image that a world's maps and sprites name, once each, by its path from the world's folder. */
export function listImages(world: World): string[] {
  return [...new Set(listImageUses(world).map(({ image }) => image))];
}

/** Every sprite of a world, and the first place where its maps name each image. */
export function listImageUses(world: World): ImageUse[] {
  const ofSprites = listSpriteSheets(world).map((sheet): ImageUse => {
    const owner = sheet.id ? `${sheet.section}.${sheet.id}` : sheet.section;
    return {
      image: sheet.image,
      place: `${world.origins.get(owner) ?? MAIN_FILE}: ${owner}.sprite`,
      optional: false,
      misfit: (size) => misfitOfSheet(sheet, size),
    };
  });
  const ofMaps = new Map<string, ImageUse>();
  for (const { id, tiled } of world.areas.values()) {
    for (const use of usesInMap(tiled, world.content.maps[id] ?? id)) {
      if (!ofMaps.has(use.image)) ofMaps.set(use.image, use);
    }
  }
  return [...ofMaps.values(), ...ofSprites];
}

function* usesInMap({ tilesets, stack }: TiledMap, file: string): Generator<ImageUse> {
  for (const [index, tileset] of tilesets.entries()) {
    yield* usesInTileset(
      tileset,
      `${file}: tilesets[${index}]${tileset.name && ` (${tileset.name})`}`,
    );
  }
  for (const layer of stack) {
    if (layer.type !== "image" || !layer.visible) continue;
    const place = `${file}: ${layer.name}`;
    yield { image: layer.image, place, optional: false, misfit: () => undefined };
  }
}

function* usesInTileset({ name, image, tiles }: MapTileset, place: string): Generator<ImageUse> {
  const use = (stated: TilesetImage, at: string): ImageUse => ({
    image: stated.path,
    place: at,
    optional: name === OUR_TILESET && stated === image,
    misfit: (size) => misfitOfTiles(stated, size),
  });
  if (image) return yield use(image, place);
  for (const [id, tile] of tiles) if (tile.image) yield use(tile.image, `${place}, tile ${id}`);
}

// Rows that were added at the bottom move no tile, so a taller image fits.
function misfitOfTiles(stated: TilesetImage, size: Size): Localized | undefined {
  if (!stated.width || (size.width === stated.width && size.height >= stated.height))
    return undefined;
  const [now, before] = [`${size.width} × ${size.height}`, `${stated.width} × ${stated.height}`];
  return {
    en: `it is ${now} pixels, and its tileset says ${before}. Open the tileset in Tiled, and save it again`,
    es: `mide ${now} píxeles, y su conjunto de patrones dice ${before}. Abre el conjunto en Tiled y vuelve a guardarlo`,
  };
}

function misfitOfSheet({ frame, poses }: SpriteSheet, size: Size): Localized | undefined {
  if (!frame) return undefined;
  const [columns, rows] = [size.width / frame[0], size.height / frame[1]];
  const [whole, each] = [`${size.width} × ${size.height}`, frame.join(" × ")];
  if (!Number.isInteger(columns) || !Number.isInteger(rows)) {
    return {
      en: `it is ${whole} pixels, which is no whole number of frames of ${each}. Resize it, or set the sprite's "frame"`,
      es: `mide ${whole} píxeles, que no es un número entero de fotogramas de ${each}. Cambia su tamaño, o ajusta "frame" en el sprite`,
    };
  }
  if (rows <= poses.length) return undefined;
  return {
    en: `it has ${rows} rows of frames of ${each}, and may have ${poses.length}. Crop it, or set the sprite's "frame"`,
    es: `tiene ${rows} filas de fotogramas de ${each}, y puede tener ${poses.length}. Recórtala, o ajusta "frame" en el sprite`,
  };
}
