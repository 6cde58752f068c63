import { createTranslator, type Journey, type View, type World } from "@tartaria/adventure";
import { inBoth, type Localized } from "@tartaria/core";
import { type Cell, isKnown, LOOKS, lookOf, lookOfThing, lookOfTile } from "./looks.js";
import { LANDED, WARNING } from "./marks.js";
import { BADGES, LIT_GROUND, looksOfSwitch, THREAD, TRAP_CELLS, withBadge } from "./signs.js";

/** A glyph, and what it stands for. */
export interface LegendLine {
  readonly cell: Cell;
  readonly name: Localized;
}

const HERO: LegendLine = {
  cell: { glyph: "@→", ink: 231, paper: 160 },
  name: { en: "you, and the way that you face", es: "tú, y hacia dónde miras" },
};
const MARKED: LegendLine = {
  cell: WARNING,
  name: { en: "ground that is about to be hit", es: "suelo que va a recibir un golpe" },
};
const TRAPS: readonly LegendLine[] = [
  { cell: TRAP_CELLS.resting, name: { en: "a trap at rest", es: "una trampa en reposo" } },
  { cell: LANDED, name: { en: "a trap as it strikes", es: "una trampa que golpea" } },
];
const LIGHT: LegendLine = {
  cell: LIT_GROUND,
  name: { en: "ground that a light reaches", es: "suelo al que llega una luz" },
};
const LEAD: LegendLine = {
  cell: THREAD,
  name: {
    en: "a thread that leads to what to shoot",
    es: "un hilo que lleva a lo que hay que disparar",
  },
};
const SIGNS_OF_BATTLE: readonly LegendLine[] = [
  {
    cell: { glyph: "!→", ink: 231, paper: 196 },
    name: { en: "an enemy about to attack that way", es: "un enemigo que va a atacar hacia ahí" },
  },
  { cell: { glyph: "● ", ink: 201 }, name: { en: "an enemy's shot", es: "un disparo enemigo" } },
  {
    cell: { glyph: "::", ink: 252 },
    name: { en: "an enemy that arrows pass through", es: "un enemigo inmune a las flechas" },
  },
];

/** The glyphs of the hero's map. A hidden passage is left out, since it is a secret. */
export function listLegend({ world, state }: Journey, view: View): LegendLine[] {
  const tiled = world.areas.get(view.map)?.tiled;
  const gids = new Set(tiled?.layers.flatMap((layer) => [...new Set(layer.gids)]));
  const lowest = new Set(tiled?.layers[0]?.gids);
  const looks = new Set([
    ...view.things.map((thing) => (state.spent[thing.id] ? "open-chest" : lookOfThing(thing))),
    ...view.enemies.map(({ kind }) => world.content.enemies[kind]?.look),
    ...view.switches.flatMap(looksOfSwitch),
    ...view.fish.map(() => "fish"),
    ...[...gids].map((gid) => lookOfTile(tiled?.tiles.get(gid))),
    ...[...lowest].map((gid) => gid && (lookOfTile(tiled?.tiles.get(gid)) ?? "ground")),
  ]);
  const shown = Object.entries(LOOKS).flatMap(([look, [, , name]]) =>
    name && looks.has(look) ? { cell: lookOf(look), name } : [],
  );
  // An enemy whose look has no glyph shows as two letters, which only the world can explain.
  const strangers = [...new Set(view.enemies.map(({ kind }) => kind))].flatMap((kind) => {
    const look = world.content.enemies[kind]?.look ?? "";
    const name = inBoth((language) => createTranslator(language, world)(`enemy.${kind}`));
    return isKnown(look) ? [] : { cell: lookOf(look), name };
  });
  return [HERO, ...listSigns(world, view), ...strangers, ...shown];
}

// What is drawn over the map and its figures, as far as this map can have it.
function listSigns({ content }: World, { enemies, traps, lights, switches }: View): LegendLine[] {
  const shielded = enemies.flatMap(({ kind }) => {
    const { look = "", phases = [] } = content.enemies[kind] ?? {};
    return phases.flatMap(({ shield }) => (shield ? [[shield.until, look] as const] : []));
  });
  const breakable = shielded.find(([until]) => until !== "alone");
  const badges = [...new Map(shielded), ...(breakable ? [["dazed", breakable[1]] as const] : [])];
  const when = (count: number, ...lines: LegendLine[]): LegendLine[] => (count > 0 ? lines : []);
  return [
    ...when(enemies.length, ...SIGNS_OF_BATTLE),
    ...when(enemies.length + traps.length, MARKED),
    ...when(traps.length, ...TRAPS),
    ...badges.map(([badge, look]) => ({
      cell: withBadge(lookOf(look), BADGES[badge]),
      name: BADGES[badge].name,
    })),
    ...when(shielded.length + switches.length, LEAD),
    ...when(lights.length + switches.filter(({ thing }) => thing.shines).length, LIGHT),
  ];
}
