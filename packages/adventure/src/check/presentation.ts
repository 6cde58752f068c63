import { because, type Localized } from "@tartaria/core";
import type { World } from "../world/world.js";
import { type Finding, finding, unknownName } from "./scripts.js";

const NO_TARGET = because("no-target", {
  en: 'an arrow does nothing to what this stage is "at", and the hint to shoot hides the one to use it. Remove this lesson',
  es: 'una flecha no hace nada a lo que señala el "at" de esta etapa, y el aviso de disparar tapa el de usarlo. Quita esta lección',
});

/** Every name in a world's `presentation` that names nothing. A player passes over these. */
export function findUnknownInPresentation(world: World): Finding[] {
  const { content, things } = world;
  const { title, ending, moods, lessons, portraits, pitches } = content.presentation ?? {};
  const keys = (table: object = {}): string[] => Object.keys(table);
  const among =
    (known: Iterable<string>, kind: Localized) =>
    (field: string, names: readonly (string | undefined)[] = []): Finding[] => {
      const all = new Set(known);
      return names.flatMap((name) => {
        if (name === undefined || all.has(name)) return [];
        return finding(world, "art", `presentation.${field}`, unknownName(kind, name));
      });
    };
  const placeNames = [
    ...keys(content.maps).map((id) => `map.${id}`),
    ...[...things.values()].flatMap((thing) => (thing.title ? `zone.${thing.title}` : [])),
  ];
  const stageNames = content.quests[content.story]?.stages.map(({ id }) => id) ?? [];
  const objects = among([...things.keys()], { en: "object", es: "objeto de mapa" });
  const people = among(keys(content.people), { en: "person", es: "persona" });
  const items = among(keys(content.items), { en: "item", es: "objeto" });
  const places = among(placeNames, { en: "place", es: "lugar" });
  const stages = among(stageNames, { en: "stage of the story", es: "etapa de la historia" });
  return [
    ...objects("title.at", [title?.at]),
    ...people("ending.cast", ending?.cast),
    ...items("ending.emblem", [ending?.emblem]),
    ...places("moods", keys(moods)),
    ...stages("lessons", keys(lessons)),
    ...findIdleLessons(world),
    ...people("portraits", keys(portraits)),
    ...objects("pitches", keys(pitches)),
  ];
}

// The lessons that tell the player to shoot a chest, a person or a sign.
function findIdleLessons(world: World): Finding[] {
  const { quests, story, presentation } = world.content;
  const isOnlyUsed = (id: string): boolean => {
    const { kind = "", shot } = world.things.get(id) ?? {};
    return ["chest", "person", "prop"].includes(kind) && !shot;
  };
  return (quests[story]?.stages ?? [])
    .filter(
      ({ id, at = [] }) =>
        presentation?.lessons?.[id] === "shoot" && at.length > 0 && at.every(isOnlyUsed),
    )
    .map(({ id }) => finding(world, "art", `presentation.lessons.${id}`, NO_TARGET));
}
