// Sorts a map's layers and objects by when they are drawn.
import {
  type Area,
  type MapObject,
  type ObjectLayer,
  pictureOf,
  type Thing,
  type TiledMap,
} from "@tartaria/adventure";
import type { Sheets } from "./sheets.js";
import { Tiles } from "./tiles.js";
import { SIDE } from "./units.js";

/** Any layer of a map. */
export type Layer = TiledMap["stack"][number];

/** A tile object, with the tint of its layer. */
export interface Placed {
  readonly object: MapObject;
  readonly tint: string | undefined;
}

/** What is worked out once for a map, in order to draw it. */
export interface MapArt {
  readonly area: Area;
  readonly tiles: Tiles;
  /** The visible layers that are drawn before the figures. Their objects are only those that play no part. */
  readonly under: readonly Layer[];
  /** Those that are drawn over the figures. */
  readonly over: readonly Layer[];
  /** The tile object of each thing that has one, by the thing's id. */
  readonly placed: ReadonlyMap<string, Placed>;
  /** The exits and zones that show a tile, such as a trapdoor. */
  readonly markings: readonly Thing[];
  /** How many cells beyond its own a tile's picture may cover. */
  readonly overhang: number;
  /** How far from its place any figure or thing may be seen, in px. */
  readonly reach: number;
}

const FIGURES: ReadonlySet<Thing["kind"]> = new Set(["person", "prop", "chest", "bush", "enemy"]);
/** Further than this from its cell, a tile may be cut short. */
const MOST_OVERHANG = 64;

/** Prepares a map to be drawn. */
export function prepareMap(area: Area, sheets: Sheets): MapArt {
  const { tiled } = area;
  const things = new Map(area.things.map((thing) => [thing.id, thing]));
  const thingOf = ({ id, name, kind, gid }: MapObject): Thing | undefined => {
    const thing = things.get(`${area.id}/${name || id}`);
    // An object with no class may have the name of a thing.
    const className = kind || (tiled.tiles.get(gid)?.look ?? "");
    return thing?.kind === className.trim().toLowerCase() ? thing : undefined;
  };
  const placed = new Map<string, Placed>();
  const withoutThings = (layer: ObjectLayer): ObjectLayer => {
    const decorations: MapObject[] = [];
    for (const object of layer.objects.filter(({ gid }) => gid)) {
      const thing = thingOf(object);
      if (thing) placed.set(thing.id, { object, tint: layer.tint });
      else decorations.push(object);
    }
    return { ...layer, objects: decorations };
  };
  const layers = tiled.stack.map((layer) =>
    layer.type === "objects" ? withoutThings(layer) : layer,
  );
  const split = countLayersUnder(tiled, (object) => FIGURES.has(thingOf(object)?.kind ?? "spot"));
  return {
    area,
    tiles: new Tiles(tiled, sheets.tileImages),
    under: layers.slice(0, split).filter(({ visible }) => visible),
    over: layers.slice(split).filter(({ visible }) => visible),
    placed,
    markings: area.things.filter(({ kind, gid }) => gid && (kind === "exit" || kind === "zone")),
    overhang: overhangOf(tiled),
    reach: SIDE + Math.max(sheets.longestSprite, longestOf(placed.values(), tiled)),
  };
}

/** The longest diagonal of some objects, in px. */
function longestOf(all: Iterable<Placed>, { tileSize }: TiledMap): number {
  let longest = 0;
  for (const { object } of all)
    longest = Math.max(longest, Math.hypot(object.width, object.height));
  return (longest * SIDE) / Math.min(...tileSize);
}

// Figures walk on the topmost object layer that has one, or else on the topmost of all.
function countLayersUnder({ stack }: TiledMap, isFigure: (object: MapObject) => boolean): number {
  const peopled = stack.findLastIndex(
    (layer) => layer.type === "objects" && layer.objects.some(isFigure),
  );
  const level = peopled >= 0 ? peopled : stack.findLastIndex(({ type }) => type === "objects");
  // With no ground below that layer, the whole map would hide them.
  const hasGround = stack.some(
    ({ type, visible }, index) => index < level && visible && type !== "objects",
  );
  return hasGround ? level + 1 : stack.length;
}

// `tiles` lists every tile of a collection, and at least one of each sheet.
function overhangOf(map: TiledMap): number {
  const cell = Math.min(...map.tileSize);
  let most = 0;
  for (const gid of map.tiles.keys()) {
    const picture = pictureOf(map, gid);
    if (!picture) continue;
    const shift = Math.max(...picture.offset.map(Math.abs));
    most = Math.max(most, (Math.max(...picture.size) + shift) / cell - 1);
  }
  return Math.min(MOST_OVERHANG, Math.ceil(most));
}
