// An object that is placed from a template states only what it changes. The rest is filled in here.
import { fieldsOf, isObject } from "@tartaria/core";
import { checkShape } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { beside, ID_BITS, INVALID_MAP, under } from "./format.js";
import { checkObject } from "./objects.js";

type Fields = Readonly<Record<string, unknown>>;

/** What a map's templates are read with. Each path is from the map. */
export interface TemplateContext {
  readonly loadTemplate: (source: string) => unknown;
  /** Gives the map's id for the first tile of a tileset. */
  readonly firstGidOf: (source: string) => number;
}

const SHAPES = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];
/** An object that has these empty has not changed them. */
const UNSET_IF_EMPTY = ["name", "type", "class", "gid", "width", "height", ...SHAPES];
/** A few bytes can place a large template once more, so what all the copies hold has a limit. */
const MOST_COPIED = 1_000_000;

/** Makes the function that gives an object of one map as Tiled's Detach would leave it. It throws `invalid-map`. */
export function createDetacher(context: TemplateContext): (object: unknown) => unknown {
  const templates = new Map<string, Fields>();
  let copied = 0;
  return (object) => {
    if (!isObject(object) || typeof object.template !== "string" || !object.template) return object;
    const source = object.template;
    if (!templates.has(source)) {
      // A bad template is told of at its first object alone.
      templates.set(source, {});
      templates.set(
        source,
        under(`template (${source})`, () => readTemplate(source, context)),
      );
    }
    const template = fieldsOf(templates.get(source));
    const before = copied;
    for (const field of Object.values(template)) copied += Array.isArray(field) ? field.length : 1;
    if (copied <= MOST_COPIED) return merge(template, object);
    if (before > MOST_COPIED) return object;
    throw INVALID_MAP.because("template", "too-many-copies", {
      en: "a map's objects may take {limit} fields, points and properties from templates",
      es: "los objetos de un mapa pueden tomar de plantillas {limit} campos, puntos y propiedades",
      values: { limit: MOST_COPIED },
    });
  };
}

function readTemplate(source: string, { loadTemplate, firstGidOf }: TemplateContext): Fields {
  const schema = z.object({
    object: z.looseObject({}),
    tileset: z.optional(z.object({ firstgid: z.int(), source: z.string() })),
  });
  const { object, tileset } = checkShape(schema, loadTemplate(source), INVALID_MAP);
  const { gid } = under("object", () => checkObject(object));
  if (!tileset || (gid & ID_BITS) === 0) return object;
  // A template numbers its tileset's tiles in its own way.
  const firstgid = under(`tileset (${tileset.source})`, () =>
    firstGidOf(beside(source, tileset.source)),
  );
  return { ...object, gid: gid - tileset.firstgid + firstgid };
}

function merge(template: Fields, object: Fields): Fields {
  const replaced = [
    ...["id", "x", "y"],
    ...(SHAPES.some((shape) => object[shape]) ? SHAPES : []),
    ...(object.type || object.class ? ["type", "class"] : []),
  ];
  const kept = Object.entries(template).filter(([name]) => !replaced.includes(name));
  const own = Object.entries(object).filter(
    ([name, value]) => value || !UNSET_IF_EMPTY.includes(name),
  );
  // Of two properties with one name, the later counts.
  const properties = [template.properties ?? [], object.properties ?? []].flat();
  return { ...Object.fromEntries([...kept, ...own]), properties };
}
