import { because, type Cause, type Problem } from "@tartaria/core";
import type { MapObject } from "../tiled/objects.js";
import { type Area, kindOf, placeOf, TERRAIN, type Thing, thingId } from "../world/area.js";
import { tilesOf } from "../world/footprint.js";
import type { World } from "../world/world.js";
import type { Finding } from "./scripts.js";
import { ignored } from "./settings.js";

const OPEN_LINE = because("open-line", {
  en: "a polyline has no inside, so it covers only the tile where it starts. Close it, or draw a rectangle",
  es: "una polilínea no tiene interior, así que solo cubre la casilla donde empieza. Ciérrala o dibuja un rectángulo",
});
const TOO_THIN = because("too-thin", {
  en: "it holds the middle of no tile, so nobody can enter it. Make it wider",
  es: "no contiene el centro de ninguna casilla, así que nadie puede entrar. Hazlo más ancho",
});
const NOT_SOLID = because("not-solid", {
  en: 'its tile\'s "terrain" counts only on a tile layer, so the hero walks through it. Paint it there, or set its Class to prop',
  es: 'el "terrain" de su casilla solo cuenta en una capa de patrones, así que el héroe lo atraviesa. Píntalo ahí o pon su clase (Class) en prop',
});

/** Every object that does not do what Tiled shows it to. */
export function findIgnoredObjects({ areas, content }: World): Finding[] {
  return [...areas.values()].flatMap((area) => {
    const things = new Map(area.things.map((thing) => [thing.id, thing]));
    const problems = area.tiled.objects.flatMap((object): Problem[] => {
      const thing = kindOf(area.tiled, object) && things.get(thingId(area.id, object));
      const cause = thing ? faultOfThing(area, object, thing) : faultOfNote(area, object);
      return cause ? [{ path: placeOf(object), ...cause }] : [];
    });
    return [...area.setbacks, ...problems].map((problem) =>
      ignored(content.maps[area.id] ?? "", problem),
    );
  });
}

function faultOfThing(area: Area, object: MapObject, thing: Thing): Cause | undefined {
  if (thing.kind !== "exit" && thing.kind !== "zone") return undefined;
  if (object.shape === "polyline") return OPEN_LINE;
  return thing.outline && tilesOf(thing, area).length === 0 ? TOO_THIN : undefined;
}

// An object with no class is a note, or scenery.
function faultOfNote({ tiled, terrain, width, height }: Area, note: MapObject): Cause | undefined {
  if (!note.visible || tiled.tiles.get(note.gid)?.terrain !== "wall") return undefined;
  const column = Math.floor((note.x + note.width / 2) / tiled.tileSize[0]) - tiled.x;
  const row = Math.floor((note.y + note.height / 2) / tiled.tileSize[1]) - tiled.y;
  const isOnMap = column >= 0 && row >= 0 && column < width && row < height;
  return isOnMap && terrain[row * width + column] === TERRAIN.ground ? NOT_SOLID : undefined;
}
