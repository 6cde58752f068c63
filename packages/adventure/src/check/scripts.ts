import { because, type Cause, type Localized, type Problem, quote } from "@tartaria/core";
import { branchesAfter, type Effect, type Test } from "../world/script.js";
import { MAIN_FILE, type World } from "../world/world.js";

/** A mistake in a world. Its path starts with its file. */
export interface Finding extends Problem {
  /** Its kind. A world with a `dangling` name cannot be played. */
  readonly kind: "dangling" | "unreachable" | "dead-end" | "untranslated" | "art" | "ignored";
  readonly path: string;
}

/** A place in a world's content that has tests or effects. */
export interface Script {
  readonly path: string;
  readonly if?: readonly Test[];
  readonly effects?: readonly Effect[];
}

/** A finding at a path of the content, such as `items.bow.use`, or at a thing's id. */
export function finding(world: World, kind: Finding["kind"], place: string, cause: Cause): Finding {
  return { kind, ...cause, path: pathInFiles(world, place) };
}

/** A path of the content, or a thing's id, as a finding gives it: after its file. */
export function pathInFiles({ things, content, origins }: World, place: string): string {
  const thing = things.get(place);
  if (!thing) return `${origins.get(/^\w+\.[\w-]+/.exec(place)?.[0] ?? "") ?? MAIN_FILE}: ${place}`;
  const name = place.slice(thing.map.length + 1);
  return `${content.maps[thing.map]}: ${thing.kind} ${name} (${thing.x}, ${thing.y})`;
}

/** The cause for a name that names nothing of its kind. */
export function unknownName(kind: Localized, name: string): Cause {
  return because("unknown-name", {
    en: "there is no {kind} {found}",
    es: "no hay {kind} {found}",
    values: { kind, found: quote(name) },
  });
}

/** Every script of a world. */
export function listScripts({ content }: World): Script[] {
  const each = <Value>(
    name: string,
    table: Readonly<Record<string, Value>>,
    of: (value: Value, path: string) => Script[],
  ): Script[] => Object.entries(table).flatMap(([id, value]) => of(value, `${name}.${id}`));
  const listed = (path: string, parts: readonly Omit<Script, "path">[] = []): Script[] =>
    parts.map((part, index) => ({ ...part, path: `${path}[${index}]` }));
  return [
    ...each("dialogues", content.dialogues, ({ start, lines }, path) => [
      ...listed(`${path}.start`, start),
      ...each(`${path}.lines`, lines, (line, at) => [
        { path: at, effects: line.effects },
        ...listed(`${at}.answers`, line.answers),
        ...listed(`${at}.next`, branchesAfter(line)),
      ]),
    ]),
    ...each("quests", content.quests, ({ stages, effects }, path) => [
      { path, effects },
      ...listed(
        `${path}.stages`,
        stages.map(({ until }) => ({ if: until })),
      ),
    ]),
    ...each("items", content.items, ({ use }, path) => [{ path, effects: use }]),
    ...each("enemies", content.enemies, ({ effects }, path) => [{ path, effects }]),
    ...each("loot", content.loot, (effects, path) => [{ path, effects }]),
    ...each("ponds", content.ponds, (prizes, path) => listed(path, prizes)),
    ...listed("magic", content.magic),
  ];
}
