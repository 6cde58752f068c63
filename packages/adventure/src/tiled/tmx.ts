// Turns Tiled's XML into the JSON that Tiled would export for it, which is all that the rest reads.
// A value of the wrong form stays as its text, so that the reader of that JSON names it.
import type { XmlElement } from "@rgrove/parse-xml";
import { oneOf } from "@tartaria/core/engine";
import { INVALID_MAP } from "./format.js";
import { LONGEST_SIDE } from "./layers.js";

type Fields = Record<string, unknown>;

/** What the layers of one map share. */
interface MapState {
  readonly infinite: boolean;
  /** An old Tiled gave objects no ids, and a newer one numbers them as it reads them. */
  nextObjectId: number;
}

const NUMBERS = new Set(
  `id gid firstgid tileid x y width height tilewidth tileheight tilecount columns margin spacing
  offsetx offsety parallaxx parallaxy rotation opacity duration nextobjectid`.split(/\s+/),
);
const FLAGS = new Set(["infinite", "visible", "repeatx", "repeaty"]);
const LAYER_TAGS = ["layer", "objectgroup", "imagelayer", "group"];
const ROOTS = new Map([
  ["map", readMap],
  ["tileset", readTileset],
  ["template", readTemplate],
]);

/** The JSON of a map, a tileset or a template. Throws `invalid-map` for any other XML. */
export function convertXml(root: XmlElement): unknown {
  const read = ROOTS.get(root.name);
  if (read) return { ...read(root), type: root.name };
  throw INVALID_MAP.expected(
    "",
    oneOf([...ROOTS.keys()].map((tag) => `<${tag}>`)),
    `<${root.name}>`,
  );
}

function readMap(element: XmlElement): Fields {
  const map = readFields(element);
  const state = { infinite: map.infinite === true, nextObjectId: Number(map.nextobjectid) || 1 };
  const tilesets = childrenOf(element, "tileset").map(readTileset);
  return { ...map, tilesets, layers: readLayers(element, state) };
}

function readTemplate(element: XmlElement): Fields {
  return { ...part(element, "tileset", readTileset), ...part(element, "object", readObject) };
}

function readTileset(element: XmlElement): Fields {
  const own = readFields(element);
  if ("source" in own) return own;
  const tileset = { ...own, ...readImage(element), ...part(element, "tileoffset", readFields) };
  return { ...countTiles(tileset), ...tileset, tiles: childrenOf(element, "tile").map(readTile) };
}

// An old Tiled did not state how many tiles a sheet has.
function countTiles(tileset: Fields): Fields {
  const [margin, spacing] = [Number(tileset.margin ?? 0), Number(tileset.spacing ?? 0)];
  const along = (sheet: unknown, tile: unknown): number =>
    Math.floor((Number(sheet) - margin + spacing) / (Number(tile) + spacing));
  const tilecount =
    along(tileset.imagewidth, tileset.tilewidth) * along(tileset.imageheight, tileset.tileheight);
  return Number.isSafeInteger(tilecount) ? { tilecount } : {};
}

function readTile(element: XmlElement): Fields {
  return {
    ...readFields(element),
    ...readImage(element),
    ...part(element, "animation", (frames) => childrenOf(frames, "frame").map(readFields)),
    ...part(element, "objectgroup", (shapes) => ({
      objects: childrenOf(shapes, "object").map(readObject),
    })),
  };
}

function readImage(holder: XmlElement): Fields {
  const [element] = childrenOf(holder, "image");
  if (!element) return {};
  const { source, width, height } = readFields(element);
  const { trans } = element.attributes;
  return {
    image: source ?? "",
    ...(width !== undefined && { imagewidth: width }),
    ...(height !== undefined && { imageheight: height }),
    ...(trans && { transparentcolor: trans.replace(/^#?/, "#") }),
  };
}

function readLayers(holder: XmlElement, state: MapState): Fields[] {
  return childrenOf(holder, ...LAYER_TAGS).map((element) => {
    const layer = { ...readFields(element), type: element.name };
    if (layer.type === "group") return { ...layer, layers: readLayers(element, state) };
    if (layer.type === "imagelayer") return { ...layer, ...readImage(element) };
    if (layer.type === "layer") return { ...layer, type: "tilelayer", ...readData(element, state) };
    const objects = childrenOf(element, "object").map(readObject);
    for (const object of objects) object.id ??= state.nextObjectId++;
    return { ...layer, objects };
  });
}

function readData(layer: XmlElement, { infinite }: MapState): Fields {
  const [data] = childrenOf(layer, "data");
  if (!data) return {};
  const { encoding } = data.attributes;
  const readTiles = (holder: XmlElement): unknown => {
    if (encoding === "csv") return readCsv(holder.text);
    if (encoding) return holder.text.trim();
    return childrenOf(holder, "tile").map(({ attributes }) => toNumber(attributes.gid ?? "0"));
  };
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...readFields(chunk),
    data: readTiles(chunk),
  }));
  // A layer of an infinite map that has no tiles has no chunks either.
  const isChunked = chunks.length > 0 || (infinite && data.text.trim() === "");
  return { ...readFields(data), ...(isChunked ? { chunks } : { data: readTiles(data) }) };
}

function readCsv(text: string): unknown {
  try {
    // A list of whole numbers is JSON already, and nothing reads that sooner.
    if (!/[^\d,\s]/.test(text)) return JSON.parse(`[${text}]`);
  } catch {
    // The slower way keeps each entry that is at fault.
  }
  return text.split(",", LONGEST_SIDE ** 2 + 1).map((entry) => toNumber(entry.trim()));
}

function readObject(element: XmlElement): Fields {
  const object = readFields(element);
  for (const { name } of childrenOf(element, "point", "ellipse", "capsule")) object[name] = true;
  for (const { text } of childrenOf(element, "text")) object.text = { text };
  for (const { name, attributes } of childrenOf(element, "polygon", "polyline"))
    object[name] = readPoints(attributes.points ?? "");
  return object;
}

function readPoints(text: string): unknown {
  const points: Fields[] = [];
  for (const [point] of text.matchAll(/\S+/g)) {
    const [x, y] = point.split(",", 2).map(toNumber);
    points.push({ x, y });
    // One bad point is enough to tell of.
    if (typeof x !== "number" || typeof y !== "number") break;
  }
  return points;
}

/** An element's attributes and its custom properties. */
function readFields(element: XmlElement): Fields {
  const fields: Fields = {};
  for (const [name, text] of Object.entries(element.attributes)) {
    if (FLAGS.has(name)) fields[name] = toFlag(text);
    else fields[name] = NUMBERS.has(name) ? toNumber(text) : text;
  }
  const properties = readProperties(element);
  if (properties.length > 0) fields.properties = properties;
  return fields;
}

function readProperties(holder: XmlElement): Fields[] {
  return childrenOf(holder, "properties").flatMap((list) =>
    childrenOf(list, "property").map(readProperty),
  );
}

function readProperty(element: XmlElement): Fields {
  const { type = "string" } = element.attributes;
  return { ...element.attributes, type, value: readValue(element, type) };
}

function readValue(element: XmlElement, type: string): unknown {
  if (type === "class")
    return Object.fromEntries(readProperties(element).map(({ name, value }) => [name, value]));
  if (type === "list") return childrenOf(element, "item").map(readProperty);
  // A text of several lines is the element's content.
  const text = element.attributes.value ?? element.text;
  if (type === "bool") return toFlag(text);
  return ["int", "float", "object"].includes(type) ? toNumber(text) : text;
}

function toNumber(text: string): number | string {
  const number = Number(text);
  return Number.isFinite(number) && text.trim() !== "" ? number : text;
}

function toFlag(text: string): boolean | string {
  if (text === "1" || text === "true") return true;
  return text === "0" || text === "false" ? false : text;
}

/** A field with the name of a child element, if there is such a child. */
function part(holder: XmlElement, tag: string, read: (child: XmlElement) => unknown): Fields {
  const [child] = childrenOf(holder, tag);
  return child ? { [tag]: read(child) } : {};
}

function childrenOf({ children }: XmlElement, ...tags: string[]): XmlElement[] {
  return children.filter(
    (child): child is XmlElement => "attributes" in child && tags.includes(child.name),
  );
}
