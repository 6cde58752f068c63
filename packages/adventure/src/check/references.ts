import type { Localized } from "@tartaria/core";
import type { Thing } from "../world/area.js";
import { branchesAfter, type Effect, simpleTests, type Test } from "../world/script.js";
import type { World } from "../world/world.js";
import { findUnknownAttacks } from "./attacks.js";
import { type Finding, finding, listScripts, unknownName } from "./scripts.js";

type Kind = keyof typeof KINDS;
type Reference = readonly [place: string, kind: Kind, id: string | null | undefined];

const KINDS = {
  people: { en: "person", es: "persona" },
  dialogues: { en: "dialogue", es: "diálogo" },
  quests: { en: "quest", es: "misión" },
  items: { en: "item", es: "objeto" },
  skills: { en: "skill", es: "habilidad" },
  enemies: { en: "enemy", es: "enemigo" },
  shops: { en: "shop", es: "tienda" },
  loot: { en: "loot", es: "botín" },
  ponds: { en: "pond", es: "caladero" },
  secret: { en: "secret", es: "secreto" },
  flag: { en: "effect that sets the flag", es: "efecto que ponga la marca" },
  spot: { en: "spot", es: "punto (spot)" },
  thing: { en: "object", es: "objeto de mapa" },
  line: { en: "line", es: "línea" },
} as const satisfies Record<string, Localized>;

/** What each key of a test or an effect refers to. */
const KEYS: Readonly<Record<string, Kind>> = {
  flag: "flag",
  item: "items",
  give: "items",
  take: "items",
  standing: "people",
  quest: "quests",
  start: "quests",
  secret: "secret",
  shop: "shops",
  teleport: "spot",
};

/** Every name in a world that names nothing. */
export function findDangling(world: World): Finding[] {
  const { content, things } = world;
  const scripts = listScripts(world);
  const effects = scripts.flatMap((script) => script.effects ?? []);
  const flags = new Set([
    ...effects.map((effect) => ("set" in effect ? effect.set : "add" in effect && effect.add)),
    ...[...things.values()].map(({ sets }) => sets),
  ]);
  const exists = (kind: Kind, id: string): boolean => {
    if (kind === "flag") return flags.has(id);
    if (kind === "secret") return content.secrets.includes(id);
    if (kind === "thing") return things.has(id);
    if (kind === "spot") return things.get(id)?.kind === "spot";
    if (kind !== "line") return Object.hasOwn(content[kind], id);
    const [dialogue = "", line = ""] = id.split(".");
    return content.dialogues[dialogue]?.lines[line] !== undefined;
  };
  const references = [
    ...scripts.flatMap(({ path, ...script }) =>
      [...simpleTests(script.if), ...(script.effects ?? [])].flatMap((part) =>
        inScript(path, part),
      ),
    ),
    ...inContent(world),
    ...inDialogues(world),
    ...[...things.values()].flatMap(inThing),
  ];
  const unknown = references.flatMap(([place, kind, id]) => {
    if (id === null || id === undefined || exists(kind, id)) return [];
    return finding(world, "dangling", place, unknownName(KINDS[kind], id));
  });
  return [...unknown, ...findUnknownAttacks(world)];
}

function inScript(path: string, part: Test | Effect): Reference[] {
  return Object.entries(part).flatMap(([key, id]) =>
    KEYS[key] ? [[path, KEYS[key], id] as const] : [],
  );
}

function inContent({ content }: World): Reference[] {
  const { entries } = Object;
  const all = (place: string, kind: Kind, ids: readonly (string | undefined)[]): Reference[] =>
    ids.map((id) => [place, kind, id]);
  return [
    ["start", "spot", content.start],
    ["story", "quests", content.story],
    ...all("hero.items", "items", content.hero.items),
    ...entries(content.people).flatMap(([id, { talk }]) =>
      all(`people.${id}`, "dialogues", [talk]),
    ),
    ...entries(content.skills).flatMap(([id, { needs }]) => all(`skills.${id}`, "skills", [needs])),
    ...entries(content.quests).flatMap(([id, { stages }]) =>
      stages.flatMap(({ at = [] }, index) => all(`quests.${id}.stages[${index}].at`, "thing", at)),
    ),
    ...entries(content.shops).flatMap(([id, { keeper, stock }]) => [
      ...all(`shops.${id}.keeper`, "people", [keeper]),
      ...all(`shops.${id}.stock`, "items", stock),
    ]),
    ...entries(content.enemies).flatMap(([id, { talk, phases }]) => [
      ...all(`enemies.${id}.talk`, "dialogues", [talk]),
      ...phases.flatMap(({ talk, shield }, index): Reference[] => {
        const place = `enemies.${id}.phases[${index}]`;
        return [
          [`${place}.talk`, "dialogues", talk],
          [`${place}.shield`, "enemies", shield?.until === "alone" ? shield.keeper : undefined],
          [`${place}.shield`, "flag", shield?.until === "switches" ? shield.flag : undefined],
        ];
      }),
      ...phases.flatMap(({ attacks }) =>
        all(
          `enemies.${id}.phases`,
          "enemies",
          attacks.map(({ enemy }) => enemy),
        ),
      ),
    ]),
  ];
}

function inDialogues({ content }: World): Reference[] {
  return Object.entries(content.dialogues).flatMap(
    ([id, { speaker, start, lines }]): Reference[] => [
      [`dialogues.${id}.speaker`, "people", speaker],
      ...start.map(
        ({ goto }): Reference => [`dialogues.${id}.start`, "line", goto && `${id}.${goto}`],
      ),
      ...Object.entries(lines).flatMap(([name, line]): Reference[] => {
        const place = `dialogues.${id}.lines.${name}`;
        const ways = [...(line.answers ?? []), ...branchesAfter(line)];
        return [
          [place, "people", line.speaker],
          ...ways.map(({ goto }): Reference => [place, "line", goto && `${id}.${goto}`]),
        ];
      }),
    ],
  );
}

function inThing(thing: Thing): Reference[] {
  const { id } = thing;
  return [
    [id, "flag", thing.if],
    [id, "flag", thing.unless],
    [id, "spot", thing.to],
    [id, "spot", thing.refuge],
    [id, "dialogues", thing.talk],
    [id, "dialogues", thing.shot],
    [id, "people", thing.person],
    [id, "loot", thing.loot],
    [id, "enemies", thing.enemy],
    [id, "ponds", thing.pond],
  ];
}
