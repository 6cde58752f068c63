// The parts of Tiled's JSON that are read. Tiled writes much else, which is passed over.

import { attempt, isTartariaError, type Problem, problemsOf, TartariaError } from "@tartaria/core";
import { ErrorKind, problemAt } from "@tartaria/core/engine";
import * as z from "zod/mini";

/** The error for a map or a tileset. */
export const INVALID_MAP = new ErrorKind("invalid-map", {
  en: "The map cannot be read.",
  es: "No se puede leer el mapa.",
});

/**
 * Which reading of Tiled's format a world's maps are given. Reading 2 puts everything where Tiled shows
 * it. Reading 1 is kept for the recordings that were made with it: it passes over the offsets of tile
 * layers, and over an object's rotation, shape, alignment and the properties of its tile.
 */
export type Reading = 1 | 2;

/** A rectangle of tiles. */
export interface Bounds {
  /** Its left column, which is below 0 only in an infinite map. */
  readonly x: number;
  /** Its top row. */
  readonly y: number;
  /** In tiles. */
  readonly width: number;
  /** In tiles. */
  readonly height: number;
}

/** How a layer is drawn, with all that its groups add. */
export interface LayerStyle {
  /** Whether to draw it: it is neither hidden nor wholly transparent. It decides terrain either way. */
  readonly visible: boolean;
  /** From 0 to 1. It includes the alpha of the layer's tint. */
  readonly opacity: number;
  /** The colour that its pictures are multiplied by, as `#rrggbb`. */
  readonly tint: string | undefined;
  /**
   * How far right and down to draw it, in the map's pixels. A tile layer has at most half a tile
   * here, because whole tiles of its offset have already moved its tiles.
   */
  readonly offset: readonly [number, number];
}

/** The bits of a stored tile id that are not its flips. */
export const ID_BITS = 0x0fff_ffff;

/** Where the flips of a stored tile id begin. */
export const FLIP_SHIFT = 28;

/** More than anyone would read. It bounds the time that a map full of faults takes. */
const MOST_FAULTS = 1000;

/** A number that takes a default if it is absent or of another type, as it does in Tiled. */
export function numberField(fallback: number): z.ZodMiniType<number> {
  return z.catch(z._default(z.number(), fallback), fallback);
}

/** A colour as `#rrggbb` or `#aarrggbb`. Anything else is no colour. */
export function colorField(): z.ZodMiniType<string | undefined> {
  return z.catch(z.optional(z.string().check(z.regex(/^#([\da-f]{2}){3,4}$/i))), undefined);
}

/** A custom property, as Tiled lists them. */
export interface RawProperty {
  readonly name: string;
  readonly value?: unknown;
}

/** Tiled 1.9 calls `class` what the versions before and after it call `type`. */
export interface Classed {
  readonly type?: string;
  readonly class?: string;
  readonly properties?: readonly RawProperty[];
}

/** The fields of a schema for anything that is {@link Classed}. */
export function classedFields(): {
  type: z.ZodMiniOptional<z.ZodMiniString>;
  class: z.ZodMiniOptional<z.ZodMiniString>;
  properties: z.ZodMiniOptional<z.ZodMiniType<readonly RawProperty[]>>;
} {
  const property = z.object({ name: z.string(), value: z.optional(z.unknown()) });
  return {
    type: z.optional(z.string()),
    class: z.optional(z.string()),
    properties: z.optional(z.array(property)),
  };
}

/** A class under either of its names. */
export function classOf(item: Classed): string {
  return item.class || item.type || "";
}

/** Custom properties by name, which people type, so its case and spaces do not matter. An empty one is not set. */
export function propertiesOf(item: Classed): Record<string, unknown> {
  const set = (item.properties ?? []).filter(({ value }) => value !== "");
  return Object.fromEntries(set.map(({ name, value }) => [propertyName(name), value]));
}

/** A property's name, as it is compared. */
export function propertyName(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase();
}

/** Does some work, and puts a path before that of each problem that it throws. */
export function under<Value>(path: string, work: () => Value): Value {
  const result = attempt(work);
  if (!isTartariaError(result)) return result;
  const problems = problemsOf(result).map((problem) => problemAt(path, problem));
  throw new TartariaError(result.code, result.summary, problems);
}

/** Reads each item of a list. It goes on past a bad one, and then throws `invalid-map` with the faults of all. */
export function readEach<Item, Value>(
  items: readonly Item[],
  read: (item: Item, index: number) => Value,
): Value[] {
  const values: Value[] = [];
  const problems: Problem[] = [];
  for (const [index, item] of items.entries()) {
    const result = attempt(() => read(item, index));
    if (!isTartariaError(result)) values.push(result);
    else for (const problem of problemsOf(result)) problems.push(problem);
    if (problems.length >= MOST_FAULTS) break;
  }
  if (problems.length > 0) throw INVALID_MAP.with(problems);
  return values;
}

/** A path from a file's folder, as a path from the world's. */
export function beside(file: string, relative: string): string {
  if (/^([a-z]:)?[/\\]/i.test(relative)) return relative;
  const parts: string[] = [];
  for (const part of [...file.split("/").slice(0, -1), ...relative.split(/[/\\]/)]) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}
