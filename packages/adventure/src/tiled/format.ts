// The parts of Tiled's JSON that are read. Tiled writes much else, which is passed over.
import { isTartariaError, type Localized, TartariaError } from "@tartaria/core";
import * as z from "zod/mini";

/** The summary of every `invalid-map` error. */
export const INVALID_MAP: Localized = {
  en: "The map cannot be read.",
  es: "No se puede leer el mapa.",
};

/** An `invalid-map` error about one field. */
export function badMap(path: string, message: Localized): TartariaError {
  return new TartariaError("invalid-map", INVALID_MAP, [{ path, message }]);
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
  return Object.fromEntries(
    set.map(({ name, value }) => [name.normalize("NFKC").trim().toLowerCase(), value]),
  );
}

/** Does some work, and puts a path before that of each problem that it throws. */
export function under<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const inner = error.problems.length > 0 ? error.problems : [{ message: error.summary }];
    const problems = inner.map((one) => ({
      ...one,
      path: [path, one.path].filter(Boolean).join("."),
    }));
    throw new TartariaError(error.code, error.summary, problems);
  }
}
