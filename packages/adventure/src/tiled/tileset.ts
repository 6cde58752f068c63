import { checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { badMap, classedFields, classOf, INVALID_MAP, propertiesOf, under } from "./format.js";

/** What a tileset says of one tile. */
export interface TileInfo {
  /** Its class, such as `tree`, which front ends draw it by. */
  readonly look: string;
  /** Its `terrain` property. The topmost tile that has one decides what a place is. */
  readonly terrain?: "ground" | "wall" | "water";
}

/** Tiles by their id within a tileset. */
export type Tileset = ReadonlyMap<number, TileInfo>;

/** Checks a tileset, embedded or from a file of its own. Throws `invalid-map`. */
export function parseTileset(input: unknown): Tileset {
  const tile = z.object({ id: z.int(), ...classedFields() });
  const schema = z.object({ tiles: z.optional(z.array(tile)), tilecount: z.optional(z.int()) });
  const terrains = z.object({ terrain: z.optional(z.enum(["ground", "wall", "water"])) });
  const { tiles = [], tilecount } = checkShape(schema, input, "invalid-map", INVALID_MAP);
  // The last tile is always listed, which tells where the set ends.
  const last =
    tilecount && !tiles.some(({ id }) => id === tilecount - 1)
      ? [{ id: tilecount - 1, type: "" }]
      : [];
  return new Map(
    [...tiles, ...last].map((one, index) => {
      const read = (): Pick<TileInfo, "terrain"> =>
        checkShape(terrains, propertiesOf(one), "invalid-map", INVALID_MAP);
      return [one.id, { look: classOf(one), ...under(`tiles[${index}]`, read) }];
    }),
  );
}

/** Throws `invalid-map` if a tileset's file is XML. */
export function refuseXmlTileset(source: string): void {
  if (!/\.(tsx|xml)$/i.test(source)) return;
  throw badMap("source", {
    en: `${source} is XML. In Tiled, embed the tileset, or save it as a JSON tileset (.tsj)`,
    es: `${source} es XML. En Tiled, incrusta el conjunto de patrones o guárdalo como JSON (.tsj)`,
  });
}
