// Tells Tartaria's files apart by their content. It checks nothing: each kind's own reader does that.

import { presets as combatPresets } from "@tartaria/combat";
import { attempt, decodeText, isObject, isTartariaError, parseJson } from "@tartaria/core";
import { presets as dominoPresets } from "@tartaria/domino";

/** What a file holds. */
export type FileKind =
  | "picture"
  | "roster"
  | "combat-rules"
  | "domino-rules"
  | "transcript"
  | "hand"
  | "log"
  | "replay"
  | "save"
  | "world";

/** A file's kind, if it has the look of one, and its content if that is a JSON object. */
export interface Recognised {
  readonly kind?: FileKind;
  readonly json?: Readonly<Record<string, unknown>>;
}

const RULES = [
  ["combat-rules", combatPresets],
  ["domino-rules", dominoPresets],
] as const;

/** What marks each kind of text, in the order that they are tried. */
const MARKS: readonly (readonly [FileKind, RegExp])[] = [
  // These two may have an object on each line, and so not be JSON as a whole.
  ["log", /^\s*(\[\s*)?\{.*"summary"\s*:/s],
  ["hand", /^\s*\{.*"moves"\s*:/s],
  ["roster", /\b(dexterity|destreza|strength|fuerza|armou?r|armadura)s?\b/i],
  ["transcript", /^(Turno |Equipos\s*$)/m],
  ["hand", /^(players|jugadores) *:|^[[(]?\d\d?[-,|]?\d\d?\b|[\u{1F030}-\u{1F093}]/imu],
];
const MARKED_WITHIN = 4096;

/** Recognises a file, by its name where that is enough, and otherwise by the bytes that `read` gives. */
export async function recognise(
  { name, type }: File,
  read: () => Promise<Uint8Array>,
): Promise<Recognised> {
  if (type.startsWith("image/")) return { kind: "picture" };
  // A spreadsheet is a zip too. The reader of rosters says how to save it.
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) return { kind: "roster" };
  if (/\.zip$/i.test(name)) return { kind: "world" };
  const bytes = await read();
  const start = decodeText(bytes.subarray(0, MARKED_WITHIN));
  if (start.startsWith("PK\x03\x04")) return { kind: "world" };
  const json = readObject(bytes);
  const kind = (json && kindOfObject(json)) ?? MARKS.find(([, mark]) => mark.test(start))?.[0];
  return { kind, json };
}

function readObject(bytes: Uint8Array): Recognised["json"] {
  const content = attempt(() => parseJson(bytes));
  return isObject(content) && !isTartariaError(content) ? content : undefined;
}

function kindOfObject(json: Readonly<Record<string, unknown>>): FileKind | undefined {
  if ("setup" in json) return "replay";
  if ("hero" in json && "tick" in json) return "save";
  // Rules extend a preset of their game, or have a field that its presets have.
  const fields = Object.keys(json).filter((field) => field !== "extends");
  const isOf = (presets: Readonly<Record<string, object>>): boolean =>
    Object.entries(presets).some(
      ([name, preset]) =>
        name === String(json.extends).toLowerCase() ||
        fields.some((field) => field !== "name" && Object.hasOwn(preset, field)),
    );
  return RULES.find(([, presets]) => isOf(presets))?.[0];
}
