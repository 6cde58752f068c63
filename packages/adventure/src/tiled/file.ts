// The edge at which files become JSON values. Only this leads to the XML parser, so a bundle that
// just plays Tartaria, or replays a recording, leaves that out.
import { decodeText, parseJson } from "@tartaria/core";
import { planMap, type TiledMap } from "./map.js";
import { parseTileset } from "./tileset.js";
import { convertXml } from "./tmx.js";
import { readXml } from "./xml.js";

/**
 * Reads an orthogonal map as Tiled saves it, in XML or JSON. Throws `invalid-xml`, `invalid-json`,
 * `too-large`, or `invalid-map`, which names the setting to change if there is one. The limit of
 * 1,024 × 1,024 is checked before unpacking.
 *
 * @param content - The map's file.
 * @param readTileset - Gives the file of an external tileset or a template, by its path from the map.
 */
export function parseMap(
  content: string | Uint8Array,
  readTileset: (source: string) => string | Uint8Array,
): TiledMap {
  const load = (source: string): unknown => parseFile(readTileset(source));
  return planMap(parseFile(content), {
    path: "",
    reading: 2,
    loadTemplate: load,
    loadTileset: (source) => parseTileset(load(source), source),
  }).unpack();
}

/** The JSON value of a file, which may be Tiled's XML whatever its name is. */
export function parseFile(content: string | Uint8Array): unknown {
  const text = decodeText(content);
  return isXml(text) ? convertXml(readXml(text)) : parseJson(text);
}

/** Whether a file's text is XML, and not JSON. */
export function isXml(text: string): boolean {
  return text.trimStart().startsWith("<");
}
