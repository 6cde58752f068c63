import { because, isTartariaError, type Problem, problemsOf, TartariaError } from "@tartaria/core";
import { badOption, checkShape, ErrorKind, refuseNewerFormat } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { beside, type Reading } from "../tiled/format.js";
import { checkCells } from "../tiled/layers.js";
import { planMap } from "../tiled/map.js";
import { parseTileset, type Tileset } from "../tiled/tileset.js";
import { type Area, makeArea, type Thing } from "./area.js";
import type { Content, Sections } from "./content.js";
import { withEveryField } from "./enemy-kind.js";
import { type AttackPlanner, type Extensions, plannersOf } from "./extensions.js";
import { makeSchemas } from "./schema.js";

/** A world's files as JSON values, by their paths from its folder. */
export type WorldFiles = Readonly<Record<string, unknown>>;

/** Where a world comes from: its files' values, or a function that reads a file by its path. */
export type WorldSource = WorldFiles | ((path: string) => string | Uint8Array);

/** A world's files as JSON values, or a function that gives each value by its path. */
export type WorldValues = WorldFiles | ((path: string) => unknown);

/** A world that has been read. It never changes, so any number of games can share it. */
export interface World {
  /** Its people, items, quests and the rest. */
  readonly content: Content;
  /** Its maps, by id. */
  readonly areas: ReadonlyMap<string, Area>;
  /** The objects of all its maps, by id. */
  readonly things: ReadonlyMap<string, Thing>;
  /** Each language's catalogue. */
  readonly text: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** All that it was read from, which is how a recording holds it. */
  readonly files: WorldFiles;
  /** The file that each entry, such as `items.bow`, is in. */
  readonly origins: ReadonlyMap<string, string>;
  /** The reading of Tiled's format that its maps were given. It is 2, except in an older recording. */
  readonly reading: Reading;
  /**
   * The kinds of attack that its extensions add.
   *
   * @internal
   */
  readonly planners: ReadonlyMap<string, AttackPlanner>;
}

/** The error for any of a world's files. */
export const INVALID_WORLD = new ErrorKind("invalid-world", {
  en: "The world is not valid.",
  es: "El mundo no es válido.",
});

/** The file that a world starts from. */
export const MAIN_FILE = "world.json";

const SECTIONS = [
  "maps",
  "people",
  "dialogues",
  "quests",
  "items",
  "skills",
  "enemies",
  "shops",
  "loot",
  "ponds",
] as readonly (keyof Sections)[];

/** Reads a world's files, and checks their form alone. Throws `invalid-world`, naming each bad file. */
export function readWorld(
  source: WorldValues,
  extensions?: Extensions,
  reading: Reading = 2,
): World {
  const planners = plannersOf(extensions);
  const reader = new Reader(source);
  const schemas = makeSchemas();
  const outline = reader.read(MAIN_FILE, (value) => {
    refuseNewerFormat(value, { en: "The world", es: "El mundo" });
    return checkShape(schemas.outline, value, INVALID_WORLD);
  });
  if (!outline) throw INVALID_WORLD.with(reader.problems);

  const origins = new Map<string, string>();
  const sections = Object.fromEntries(SECTIONS.map((name) => [name, {}]));
  for (const path of [MAIN_FILE, ...outline.include]) {
    const part =
      path === MAIN_FILE
        ? outline
        : reader.read(path, (value) => checkShape(schemas.sections, value, INVALID_WORLD));
    for (const name of SECTIONS) {
      for (const entry of Object.keys(part?.[name] ?? {}).map((id) => `${name}.${id}`)) {
        const other = origins.get(entry);
        if (other) {
          const cause = because("repeated-id", {
            en: "{other} has this id too",
            es: "{other} también tiene este id",
            values: { other },
          });
          reader.problems.push({ path: `${path}: ${entry}`, ...cause });
        }
        origins.set(entry, path);
      }
      Object.assign(sections[name] ?? {}, part?.[name]);
    }
  }
  const merged = { ...outline, ...sections } as Content;
  const enemies = Object.entries(merged.enemies).map(([id, kind]) => [id, withEveryField(kind)]);
  const content: Content = { ...merged, enemies: Object.fromEntries(enemies) };
  const catalogue = z.record(z.string(), z.string());
  const text = Object.entries(content.text).map(([language, path]) => [
    language,
    reader.read(path, (value) => checkShape(catalogue, value, INVALID_WORLD)),
  ]);
  const areas = reader.areas(content, reading);
  if (reader.problems.length > 0) throw INVALID_WORLD.with(reader.problems);
  return {
    content,
    areas: new Map(areas.map((area) => [area.id, area])),
    things: new Map(areas.flatMap(({ things }) => things.map((thing) => [thing.id, thing]))),
    text: Object.fromEntries(text),
    files: Object.fromEntries(reader.files),
    origins,
    reading,
    planners,
  };
}

/** Throws `invalid-option` for what is no {@link World}, such as the files of one. */
export function checkIsWorld(world: World): World {
  if (world?.areas instanceof Map) return world;
  const allowed = { en: "a world from parseWorld", es: "un mundo leído con parseWorld" };
  throw badOption("world", allowed, world);
}

/** Goes on past a bad file, so that all of them are reported at once. */
class Reader {
  readonly problems: Problem[] = [];
  readonly files = new Map<string, unknown>();
  private readonly tilesets = new Map<string, Tileset>();
  private readonly source: WorldValues;

  constructor(source: WorldValues) {
    this.source = source;
  }

  read<Value>(path: string, parse: (value: unknown) => Value): Value | undefined {
    try {
      return parse(this.load(path));
    } catch (error) {
      if (!isTartariaError(error) || error.code === "newer-format") throw error;
      for (const one of problemsOf(error))
        this.problems.push({ ...one, path: one.path ? `${path}: ${one.path}` : path });
      return undefined;
    }
  }

  // All are measured before any is unpacked, since a few bytes can name a great many tiles.
  areas({ maps, collisions }: Content, reading: Reading): Area[] {
    const plans = Object.entries(maps).flatMap(([id, path]) => {
      const loadTileset = (name: string): Tileset => this.tileset(beside(path, name), collisions);
      const loadTemplate = (name: string): unknown => this.load(beside(path, name));
      const context = { path, loadTileset, loadTemplate, reading, collisions };
      const plan = this.read(path, (value) => planMap(value, context));
      return plan ? { id, path, plan } : [];
    });
    const cells = plans.reduce((sum, { plan }) => sum + plan.cells, 0);
    if (!this.read(MAIN_FILE, () => checkCells("maps", cells))) return [];
    return plans.flatMap(
      ({ id, path, plan }) => this.read(path, () => makeArea(id, plan.unpack())) ?? [],
    );
  }

  private tileset(path: string, collisions?: boolean): Tileset {
    const tileset = this.tilesets.get(path) ?? parseTileset(this.load(path), path, collisions);
    this.tilesets.set(path, tileset);
    return tileset;
  }

  private load(path: string): unknown {
    const { source } = this;
    if (this.files.has(path)) return this.files.get(path);
    if (typeof source !== "function" && !Object.hasOwn(source, path)) {
      throw new TartariaError("invalid-world", {
        en: "there is no such file",
        es: "no existe ese archivo",
      });
    }
    const value = typeof source === "function" ? source(path) : source[path];
    this.files.set(path, value);
    return value;
  }
}
