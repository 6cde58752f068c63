import * as z from "zod/mini";
import { isObject } from "./data.js";
import { INVALID_RULES } from "./error-kind.js";
import { TartariaError } from "./errors.js";
import { quote } from "./quote.js";
import { findName } from "./typed.js";

/**
 * Turns what a user gave as rules into a whole, unchecked rules value.
 *
 * A string names a preset, in any case. An object overrides the preset that its `extends` names (by default the
 * first): objects merge field by field, and anything else replaces. With `"extends": null` it
 * stands alone, which is how a replay stays clear of later changes to a preset.
 */
export function resolveRules(input: unknown, presets: Readonly<Record<string, object>>): unknown {
  const names = Object.keys(presets);
  const preset = (name: unknown): object => {
    const found = presets[findName(name, names) ?? ""];
    if (found) return found;
    throw new TartariaError("unknown-preset", {
      en: `There are no rules called ${quote(name)}. The presets are: ${names.join(", ")}.`,
      es: `No hay reglas llamadas ${quote(name)}. Las predefinidas son: ${names.join(", ")}.`,
    });
  };
  if (input === undefined || typeof input === "string") return preset(input ?? names[0]);
  if (!isObject(input)) {
    const allowed = { en: "an object or a preset's name", es: "un objeto o un nombre de reglas" };
    throw INVALID_RULES.expected("", allowed, input);
  }
  if (input.extends === null && !("$schema" in input)) return input;
  const { $schema: _, extends: base = names[0], ...changes } = input;
  return base === null ? { extends: null, ...changes } : merge(preset(base), changes);
}

/** The JSON Schema of a rules file, given the schema of whole rules: any part may be left out. */
export function makeRulesSchema(
  whole: z.ZodMiniType,
  presets: Readonly<Record<string, object>>,
): Record<string, unknown> {
  const schema = z.toJSONSchema(whole, {
    io: "input",
    override: ({ jsonSchema }) => {
      delete jsonSchema.required;
    },
  });
  const file = { $schema: { type: "string" }, extends: { enum: [...Object.keys(presets), null] } };
  return { ...schema, properties: { ...schema.properties, ...file } };
}

function merge(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (!isObject(base) || !isObject(changes)) return changes;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(changes))
    merged.set(key, merge(merged.get(key), value));
  return Object.fromEntries(merged);
}
