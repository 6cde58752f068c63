interface Schema {
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  anyOf?: Schema[];
}

/** The path of each field in a JSON Schema that a fast path's table of supported rules leaves out. */
export function unlistedFields(schema: Schema, table: unknown, path = "rules"): string[] {
  if (table === undefined) return [path];
  // A check, such as `only(null)`, answers for the whole of its field.
  if (typeof table === "function") return [];
  const { $schema: _, ...named } = schema.properties ?? {};
  const anyKey = schema.additionalProperties ? { "*": schema.additionalProperties } : {};
  return [
    ...Object.entries({ ...named, ...anyKey }).flatMap(([key, part]) =>
      unlistedFields(part, Object(table)[key], `${path}.${key}`),
    ),
    ...(schema.anyOf ?? []).flatMap((part) => unlistedFields(part, table, path)),
  ];
}

/** For each plain object within a value, its path, and a copy of the value with a new field there. */
export function withNewField(value: unknown, path = ""): [path: string, grown: unknown][] {
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return [];
  const deeper = Object.entries(value).flatMap(([key, part]) =>
    withNewField(part, `${path}.${key}`).map(([place, grown]): [string, unknown] => [
      place,
      { ...value, [key]: grown },
    ]),
  );
  return [[path, { ...value, novelty: 1 }], ...deeper];
}
