// Settings of maps, layers and tilesets that a designer would expect to count, and that do not.
// None stops a world from loading. They are looked for in the files, since reading drops them.
import { because, type Cause, fieldsOf, isObject, type Problem, quote } from "@tartaria/core";
import { beside, propertyName } from "../tiled/format.js";
import { isThingProperty } from "../world/properties.js";
import type { World } from "../world/world.js";
import type { Finding } from "./scripts.js";

type Fields = Readonly<Record<string, unknown>>;

const PARALLAX = because("parallax", {
  en: "its Parallax Factor is not read, so play would not look as it does in Tiled. Set it to 1",
  es: "no se lee su factor de paralaje (Parallax Factor), así que el juego no se vería como en Tiled. Ponlo en 1",
});
const OLD_TILESET = because("old-tileset", {
  en: "the properties of its tiles are in the form of Tiled 1.1, which is not read. Save it again in a newer Tiled",
  es: "las propiedades de sus casillas tienen la forma de Tiled 1.1, que no se lee. Vuelve a guardarlo con un Tiled más nuevo",
});

/** Every setting of a map, a layer or a tileset that is passed over, though it would change play. */
export function findIgnoredSettings({ areas, content, files }: World): Finding[] {
  const tilesetFiles = new Set<string>();
  const inMaps = [...areas.values()].flatMap(({ id, tiled }) => {
    const file = content.maps[id] ?? "";
    const map = fieldsOf(files[file]);
    const problems = [...inMap(map, tiled.properties.dark), ...inLayers(map.layers)];
    for (const [index, tileset] of listed(map.tilesets).entries()) {
      if (typeof tileset.source === "string") tilesetFiles.add(beside(file, tileset.source));
      else problems.push(...inTileset(tileset, `tilesets[${index}]`));
    }
    for (const { name, lost } of tiled.layers) if (lost) problems.push(offMap(name, lost));
    return problems.map((problem) => ignored(file, problem));
  });
  const inTilesets = [...tilesetFiles].flatMap((file) =>
    inTileset(fieldsOf(files[file])).map((problem) => ignored(file, problem)),
  );
  return [...inMaps, ...inTilesets];
}

/** A finding of something in a file that is passed over. */
export function ignored(file: string, { path, ...problem }: Problem): Finding {
  return { kind: "ignored", path: path ? `${file}: ${path}` : file, ...problem };
}

function inMap(map: Fields, dark: unknown): Problem[] {
  const misplaced = findMisplaced(map).filter(([name]) => name !== "dark");
  const problems: Problem[] = misplaced.map(([, cause]) => ({ path: "properties", ...cause }));
  if (dark === undefined || typeof dark === "boolean") return problems;
  const cause = because("not-a-bool", {
    en: "found {found}, so the map is not dark. In Tiled, convert the property to the type bool",
    es: "se encontró {found}, así que el mapa no es oscuro. En Tiled, convierte la propiedad al tipo bool",
    values: { found: quote(dark) },
  });
  return [...problems, { path: "properties.dark", ...cause }];
}

function inLayers(layers: unknown): Problem[] {
  return listed(layers).flatMap((layer) => {
    const causes = findMisplaced(layer).map(([, cause]) => cause);
    const drifts = [layer.parallaxx, layer.parallaxy].some((factor) => (factor ?? 1) !== 1);
    // A backdrop that stands still is only a matter of looks.
    if (drifts && layer.type !== "imagelayer") causes.push(PARALLAX);
    const own = causes.map((cause) => ({ path: layerPlace(layer.name), ...cause }));
    return [...own, ...(layer.type === "group" ? inLayers(layer.layers) : [])];
  });
}

function inTileset(tileset: Fields, path?: string): Problem[] {
  const causes = findMisplaced(tileset).map(([, cause]) => cause);
  if (isObject(tileset.tileproperties)) causes.push(OLD_TILESET);
  return causes.map((cause) => ({ path, ...cause }));
}

// Our own properties, on something that is neither a tile nor an object.
function findMisplaced({ properties }: Fields): [name: string, cause: Cause][] {
  return listed(properties).flatMap(({ name: typed, value }): [string, Cause][] => {
    const name = propertyName(String(typed));
    // A map is often given a `title` for other ends.
    const isOfTiles = name === "terrain" || name === "collides";
    const isOurs = isOfTiles || (isThingProperty(name) && name !== "title");
    if (!isOurs || value === "" || value === false) return [];
    const owner = isOfTiles
      ? { en: "tiles in the tileset", es: "casillas del conjunto" }
      : { en: "objects", es: "objetos" };
    const cause = because("misplaced-property", {
      en: "the property {name} does nothing here. Set it on {owner}",
      es: "la propiedad {name} no hace nada aquí. Ponla en {owner}",
      values: { name: quote(name), owner },
    });
    return [[name, cause]];
  });
}

function offMap(layer: string, count: number): Problem {
  const cause = because("tiles-off-map", {
    en: "its Offset moves tiles off the map, where they are left out: {count}. Set it to 0, and use Map > Offset Map",
    es: "su desplazamiento (Offset) saca casillas del mapa, y se pierden: {count}. Ponlo en 0 y usa Mapa > Desplazar mapa",
    values: { count },
  });
  return { path: layerPlace(layer), ...cause };
}

function layerPlace(name: unknown): string {
  return `layer ${quote(name ?? "")}`;
}

function listed(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}
