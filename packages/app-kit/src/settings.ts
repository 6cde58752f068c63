import { quote, TartariaError } from "@tartaria/core";

/** A table's settings as they were asked for, which may have no other fields than these. */
export function readSettings(asked: unknown, fields: readonly string[]): Record<string, unknown> {
  const settings = asked ?? {};
  const isRecord = typeof settings === "object" && !Array.isArray(settings);
  const odd = isRecord ? Object.keys(settings).find((key) => !fields.includes(key)) : settings;
  if (odd === undefined) return settings as Record<string, unknown>;
  throw new TartariaError("invalid-settings", {
    en: `A table's settings cannot have ${quote(odd)}. They are an object with: ${fields.join(", ")}.`,
    es: `Los ajustes de una mesa no pueden llevar ${quote(odd)}. Son un objeto con: ${fields.join(", ")}.`,
  });
}
