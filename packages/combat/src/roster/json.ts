import { because, expected, isObject, type Problem, parseJson, quote } from "@tartaria/core";
import { ANY } from "@tartaria/core/engine";
import { type Column, findColumn, fold } from "../vocabulary.js";
import type { Entries, Entry } from "./entry.js";

/** Finds the characters in JSON: a list, or an object that has one as `characters`. */
export function readJson(text: string): Entries {
  const value = parseJson(text);
  const keys = isObject(value) ? Object.keys(value) : [];
  const key = keys.find((name) => ["characters", "personajes"].includes(fold(name)));
  const list = isObject(value) && key ? value[key] : value;
  if (!Array.isArray(list)) {
    const allowed = {
      en: 'a list of characters, or {"characters": […]}',
      es: 'una lista de personajes, o {"characters": […]}',
    };
    return { entries: [], problems: [expected(allowed, value)], missing: [] };
  }
  const problems: Problem[] = [];
  const entries = list.flatMap((item, index) => {
    const place = { row: index + 1 };
    if (isObject(item)) return makeEntry(item, place.row, problems);
    problems.push({ ...place, ...expected(ANY.object, item) });
    return [];
  });
  return { entries, problems, missing: [] };
}

function makeEntry(item: Record<string, unknown>, row: number, problems: Problem[]): Entry {
  const cells: Partial<Record<Column, unknown>> = {};
  const keys: Partial<Record<Column, string>> = {};
  for (const [key, value] of Object.entries(item)) {
    const column = findColumn(key);
    if (!column) continue;
    if (keys[column] !== undefined) {
      const cause = because("repeated-field", {
        en: "says the same as {other}; keep one",
        es: "da el mismo dato que {other}; deja uno",
        values: { other: quote(keys[column]) },
      });
      problems.push({ row, column: key, ...cause });
    }
    cells[column] = value;
    keys[column] = key;
  }
  return { cells, locate: (column) => ({ row, column: keys[column] ?? column }) };
}
