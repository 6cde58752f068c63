import { isObject } from "@tartaria/core";
import { enclose } from "./layers.js";
import { readTileData } from "./tile-data.js";

type Fields = Readonly<Record<string, unknown>>;

/** The fields that come first, in this order. The rest follow by name, and then the long lists. */
const FIRST = ["id", "name", "type", "class", "x", "y", "width", "height"];
const LAST = ["properties", "tilesets", "layers", "objects", "tiles", "chunks", "data"];
/** How it was last saved is no part of a map, and would differ between two people's copies. */
const DROPPED = ["tiledversion", "compressionlevel"];
/** Lists that have an entry on each line. */
const LISTS = ["properties", "objects", "tiles"];

/**
 * A map's JSON as text that git can merge, and Tiled can open: plain arrays with a row of tiles on each
 * line, an object on each line, and the fields in a fixed order. Throws `invalid-map` for bad tile data.
 */
export function formatMap(map: unknown): string {
  return `${write(map, "")}\n`;
}

function write(value: unknown, indent: string): string {
  const inner = `${indent} `;
  if (Array.isArray(value))
    return block(
      "[]",
      value.map((item) => write(item, inner)),
      indent,
    );
  if (!isObject(value)) return JSON.stringify(value);
  const fields = value.type === "tilelayer" ? withPlainTiles(value) : value;
  const lines = inOrder(fields).map(([key, field]) => {
    const entries = Array.isArray(field) ? linesOf(key, field, Number(fields.width)) : undefined;
    return `${JSON.stringify(key)}: ${entries ? block("[]", entries, inner) : write(field, inner)}`;
  });
  return block("{}", lines, indent);
}

function linesOf(key: string, list: readonly unknown[], width: number): string[] | undefined {
  if (LISTS.includes(key)) return list.map(oneLine);
  if (key !== "data" || !(width >= 1)) return undefined;
  return Array.from({ length: Math.ceil(list.length / width) }, (_, row) =>
    list.slice(row * width, (row + 1) * width).join(","),
  );
}

function oneLine(entry: unknown): string {
  return JSON.stringify(entry, (_, value: unknown) =>
    isObject(value) ? Object.fromEntries(inOrder(value)) : value,
  );
}

function block([open, close]: string, lines: readonly string[], indent: string): string {
  if (lines.length === 0) return `${open}${close}`;
  return `${open}\n${lines.map((line) => `${indent} ${line}`).join(",\n")}\n${indent}${close}`;
}

function inOrder(fields: Fields): [string, unknown][] {
  const rank = (key: string): number =>
    FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : LAST.indexOf(key) + 1;
  return Object.entries(fields)
    .filter(([key, value]) => value !== undefined && !DROPPED.includes(key))
    .sort(([one], [other]) => rank(one) - rank(other) || (one < other ? -1 : 1));
}

function withPlainTiles({ encoding: _, compression, ...layer }: Fields): Fields {
  const unpack = (part: Fields): Fields => {
    const stored = { data: part.data, compression: compression as string | undefined };
    // This refuses a size past the limit, before memory is taken for it.
    const size = { x: 0, y: 0, width: Number(part.width), height: Number(part.height) };
    const { width, height } = enclose([size]);
    return { ...part, data: [...readTileData(stored, width * height)] };
  };
  return Array.isArray(layer.chunks)
    ? { ...layer, chunks: layer.chunks.map(unpack) }
    : unpack(layer);
}
