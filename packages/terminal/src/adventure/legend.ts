import { createTranslator, type Journey, type View } from "@tartaria/adventure";
import { inBoth, type Localized } from "@tartaria/core";
import { type Cell, isKnown, LOOKS, lookOf, lookOfThing, lookOfTile } from "./looks.js";
import { WARNING } from "./marks.js";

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
  const signs = world.planners.size > 0 ? [...SIGNS_OF_BATTLE, MARKED] : SIGNS_OF_BATTLE;
  return [HERO, ...(view.enemies.length > 0 ? signs : []), ...strangers, ...shown];
}
