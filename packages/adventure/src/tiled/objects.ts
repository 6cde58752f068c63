import { at, checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import {
  type Bounds,
  type Classed,
  classedFields,
  classOf,
  FLIP_SHIFT,
  ID_BITS,
  INVALID_MAP,
  type LayerStyle,
  numberField,
  propertiesOf,
  propertyName,
  type Reading,
  readEach,
  under,
} from "./format.js";
import { type Shape, turn } from "./shape.js";
import { imagePartOf, type MapTileset, tilesetOf } from "./tileset.js";

/** An object of a map, where Tiled shows it. Its measures are in the map's pixels, from its top left corner. */
export interface MapObject extends Shape {
  /** Tiled's own number for it. */
  readonly id: number;
  /** Its name, which may be empty. */
  readonly name: string;
  /** Its class, or type. */
  readonly kind: string;
  /** The tile that it shows, or 0. */
  readonly gid: number;
  /** That tile's flips: 8 horizontal, 4 vertical. */
  readonly flips: number;
  /** Whether Tiled shows it: it is visible, and so are its layer and that layer's groups. */
  readonly visible: boolean;
  /** From 0 to 1, with that of its layer and groups. */
  readonly opacity: number;
  /** Its own custom properties. */
  readonly properties: Readonly<Record<string, unknown>>;
  /** The custom properties of its tile that it does not set itself. */
  readonly inherited: Readonly<Record<string, unknown>>;
  /**
   * The same object by reading 1, if it is one that the readings may differ on.
   *
   * @internal
   */
  readonly formerly?: MapObject;
}

/** What an object layer's objects are read with. */
export interface ObjectContext {
  readonly style: LayerStyle;
  readonly tilesets: readonly MapTileset[];
  readonly reading: Reading;
  /** Fills in what an object takes from its template. */
  readonly detach: (object: unknown) => unknown;
}

interface StoredObject extends Classed, Bounds {
  readonly id: number;
  readonly gid: number;
  readonly name: string;
  readonly polyline?: Shape["points"];
  readonly polygon?: Shape["points"];
  readonly ellipse?: unknown;
  readonly capsule?: unknown;
  readonly visible?: unknown;
  readonly rotation: number;
  readonly opacity: number;
}

// The point of a tile object that its `x` and `y` are of, in widths and heights from its top left.
const ANCHORS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ["topleft", [0, 0]],
  ["top", [0.5, 0]],
  ["topright", [1, 0]],
  ["left", [0, 0.5]],
  ["center", [0.5, 0.5]],
  ["right", [1, 0.5]],
  ["bottom", [0.5, 1]],
  ["bottomright", [1, 1]],
]);
const BOTTOM_LEFT = [0, 1] as const;

let storedSchema: z.ZodMiniType<StoredObject> | undefined;

/** Reads the objects of a layer, in the file's order and in that of drawing. Throws `invalid-map`. */
export function readObjects(
  layer: unknown,
  context: ObjectContext,
): Record<"listed" | "drawn", MapObject[]> {
  const schema = z.object({ objects: z.array(z.unknown()), draworder: z.optional(z.unknown()) });
  const { objects: placed, draworder } = checkShape(schema, layer, INVALID_MAP);
  const objects = readEach(placed, (object, index) =>
    under(`objects[${index}]`, () => checkObject(context.detach(object))),
  );
  const listed = objects.map((stored) => {
    const plain = readPlainly(stored, context.style);
    const isPlain = !plain.gid && !stored.rotation && shapeOf(stored) === "rectangle";
    if (context.reading === 1 || isPlain) return plain;
    return { ...plain, ...readAsShown(stored, context), formerly: plain };
  });
  if (draworder === "index") return { listed, drawn: listed };
  const topDown = [...listed.keys()].sort(
    (one, other) => at(objects, one).y - at(objects, other).y,
  );
  return { listed, drawn: topDown.map((index) => at(listed, index)) };
}

/** Checks the form of one object. Throws `invalid-map`. */
export function checkObject(object: unknown): StoredObject {
  storedSchema ??= objectSchema();
  return checkShape(storedSchema, object, INVALID_MAP);
}

// Reading 1: an upright rectangle, placed by its bottom left corner if it is a tile.
function readPlainly(stored: StoredObject, style: LayerStyle): MapObject {
  const { id, name, width, height } = stored;
  const x = stored.x + style.offset[0];
  const y = stored.y + style.offset[1] - (stored.gid ? height : 0);
  return {
    id,
    name,
    x,
    y,
    width,
    height,
    shape: "rectangle",
    rotation: 0,
    points: (stored.polyline ?? stored.polygon ?? []).map((to) => ({ x: x + to.x, y: y + to.y })),
    kind: classOf(stored),
    gid: stored.gid & ID_BITS,
    flips: stored.gid >>> FLIP_SHIFT,
    visible: style.visible && stored.visible !== false,
    opacity: style.opacity * stored.opacity,
    properties: propertiesOf(stored),
    inherited: {},
  };
}

function readAsShown(
  stored: StoredObject,
  { style, tilesets }: ObjectContext,
): Shape & Pick<MapObject, "inherited"> {
  const gid = stored.gid & ID_BITS;
  const tileset = tilesetOf(tilesets, gid);
  const tileId = gid - (tileset?.firstgid ?? 0);
  const natural = tileset && imagePartOf(tileset, tileId);
  const width = stored.width || (natural?.width ?? 0);
  const height = stored.height || (natural?.height ?? 0);
  const anchor = gid ? (ANCHORS.get(tileset?.objectalignment ?? "") ?? BOTTOM_LEFT) : [0, 0];
  // A tileset's drawing offset grows with the object.
  const shiftX = natural ? (tileset.tileoffset.x * width) / natural.width : 0;
  const shiftY = natural ? (tileset.tileoffset.y * height) / natural.height : 0;
  const rotation = stored.rotation;
  // Tiled turns an object about its `x` and `y`.
  const place = (x: number, y: number): { x: number; y: number } => {
    const turned = turn({ x, y }, rotation);
    return { x: stored.x + style.offset[0] + turned.x, y: stored.y + style.offset[1] + turned.y };
  };
  const middle = place(
    (0.5 - (anchor[0] ?? 0)) * width + shiftX,
    (0.5 - (anchor[1] ?? 0)) * height + shiftY,
  );
  // Even an empty property of the object's own overrides its tile's.
  const own = new Set(stored.properties?.map(({ name }) => propertyName(name)));
  const ofTile = Object.entries(tileset?.tiles.get(tileId)?.properties ?? {});
  return {
    x: middle.x - width / 2,
    y: middle.y - height / 2,
    width,
    height,
    shape: shapeOf(stored),
    rotation,
    points: (stored.polyline ?? stored.polygon ?? []).map(({ x, y }) => place(x, y)),
    inherited: Object.fromEntries(ofTile.filter(([name]) => !own.has(name))),
  };
}

function shapeOf(stored: StoredObject): Shape["shape"] {
  const shapes = ["polyline", "polygon", "ellipse", "capsule"] as const;
  return shapes.find((shape) => stored[shape]) ?? "rectangle";
}

function objectSchema(): z.ZodMiniType<StoredObject> {
  const zero = z._default(z.number(), 0);
  const line = z.optional(z.array(z.object({ x: z.number(), y: z.number() })));
  const anything = z.optional(z.unknown());
  return z.object({
    ...classedFields(),
    id: zero,
    gid: zero,
    x: zero,
    y: zero,
    width: zero,
    height: zero,
    name: z._default(z.string(), ""),
    template: z.optional(z.string()),
    polyline: line,
    polygon: line,
    ellipse: anything,
    capsule: anything,
    visible: anything,
    rotation: numberField(0),
    opacity: numberField(1),
  });
}
