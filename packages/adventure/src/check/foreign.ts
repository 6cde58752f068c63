// Classes and properties that are not ours belong to other tools, or are slips of the keyboard.
import { because, type Cause, type Problem, quote } from "@tartaria/core";
import { closestMatch } from "leven";
import type { MapObject } from "../tiled/objects.js";
import { type Area, kindOf, placeOf, THING_KINDS } from "../world/area.js";
import { isThingProperty, PROPERTY_NAMES } from "../world/properties.js";
import type { World } from "../world/world.js";
import type { Finding } from "./scripts.js";
import { ignored } from "./settings.js";

/** A name that is passed over, and where. */
interface Stranger {
  readonly path: string;
  readonly what: keyof typeof WORDS;
  readonly name: string;
  /** The names that would have counted there. */
  readonly ours: readonly string[];
  /** Whether it is told of only if it is nearly one of those. */
  readonly isUsual?: boolean;
}

const WORDS = {
  class: { en: "class", es: "clase" },
  property: { en: "property", es: "propiedad" },
};
const TILE_PROPERTIES = ["terrain", "collides"];

/** Every class and property that is passed over. A map tells of each once, where it first has it. */
export function findForeign({ areas, content }: World): Finding[] {
  return [...areas.values()].flatMap((area) => {
    const strangers = [
      ...area.tiled.objects.flatMap((object) => inObject(area, object)),
      ...inTilesets(area),
      ...inProperties("properties", area.tiled.properties, ["dark"], true),
    ];
    const seen = new Map<string, { first: Stranger; count: number }>();
    for (const stranger of strangers) {
      const key = `${stranger.what} ${stranger.isUsual} ${stranger.name}`;
      const { first = stranger, count = 0 } = seen.get(key) ?? {};
      seen.set(key, { first, count: count + 1 });
    }
    return [...seen.values()]
      .flatMap(({ first, count }) => describe(first, count))
      .map((problem) => ignored(content.maps[area.id] ?? "", problem));
  });
}

/** The one of our names that was probably meant: one slip away, or two in a long name or if letters have changed places. */
export function nearMiss(typed: string, ours: readonly string[]): string | undefined {
  const name = typed.trim().toLowerCase();
  const sorted = (word: string): string => [...word].sort().join("");
  const maxDistance = Number(name.length > 2) + Number(name.length > 6);
  return (
    closestMatch(name, ours, { maxDistance }) ??
    ours.find((known) => known.length === name.length && sorted(known) === sorted(name))
  );
}

function inObject({ tiled }: Area, object: MapObject): Stranger[] {
  const path = placeOf(object);
  if (kindOf(tiled, object)) {
    return [
      ...inProperties(path, object.properties, PROPERTY_NAMES, false),
      ...inProperties(path, object.inherited, PROPERTY_NAMES, true),
    ];
  }
  // Scenery may repeat the class of its tile.
  const isNote = object.kind === "" || object.kind === tiled.tiles.get(object.gid)?.look;
  return isNote ? [] : [{ path, what: "class", name: object.kind, ours: THING_KINDS }];
}

function inTilesets({ tiled }: Area): Stranger[] {
  return tiled.tilesets.flatMap(({ tiles }, index) =>
    [...tiles].flatMap(([id, { properties }]) =>
      inProperties(`tilesets[${index}], tile ${id}`, properties, TILE_PROPERTIES, true),
    ),
  );
}

function inProperties(
  path: string,
  properties: object,
  ours: readonly string[],
  isUsual: boolean,
): Stranger[] {
  return Object.keys(properties)
    .filter((name) => !ours.includes(name) && !(isUsual && isThingProperty(name)))
    .map((name) => ({ path, what: "property", name, ours, isUsual }));
}

function describe({ path, what, name, ours, isUsual }: Stranger, count: number): Problem[] {
  const meant = nearMiss(name, ours);
  if (isUsual && !meant) return [];
  const places = count > 1 ? { en: ` in ${count} places`, es: ` en ${count} sitios` } : "";
  const cause = because(`foreign-${what}`, {
    en: "the {what} {name} is not one of ours, so it is passed over{places}",
    es: "la {what} {name} no es de las nuestras, así que se pasa por alto{places}",
    values: { what: WORDS[what], name: quote(name), places },
  });
  return [{ path, ...(meant ? didYouMean(cause, meant) : cause) }];
}

/** A cause with the name that was probably `meant`. */
export function didYouMean({ code, values, message }: Cause, meant: string): Cause {
  return because(code, {
    en: '{reason}. Did you mean "{meant}"?',
    es: '{reason}. ¿Querías decir "{meant}"?',
    values: { ...values, reason: message, meant },
  });
}
