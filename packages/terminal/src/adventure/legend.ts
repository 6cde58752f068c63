import { createTranslator, type Journey, type View } from "@tartaria/adventure";
import type { Language, Localized } from "@tartaria/core";
import { type Cell, isKnown, lookOf, lookOfThing, lookOfTile } from "./looks.js";
import { WARNING } from "./marks.js";

/** A glyph, and what it stands for. */
export interface LegendLine {
  readonly cell: Cell;
  readonly name: Localized;
}

/** What each look that has a glyph is called, with those that matter most to a player first. */
const NAMES: Readonly<Record<string, Localized>> = {
  person: { en: "someone to talk to", es: "alguien con quien hablar" },
  monster: { en: "monster", es: "monstruo" },
  crab: { en: "crab", es: "cangrejo" },
  snake: { en: "snake", es: "serpiente" },
  ghost: { en: "ghost", es: "fantasma" },
  "ghost-boss": { en: "a great ghost", es: "un gran fantasma" },
  chest: { en: "chest", es: "cofre" },
  "open-chest": { en: "opened chest", es: "cofre abierto" },
  bush: { en: "bush, which can be cut", es: "arbusto, que se puede cortar" },
  prop: { en: "something to look at", es: "algo que examinar" },
  door: { en: "door", es: "puerta" },
  stairs: { en: "stairs", es: "escalera" },
  portal: { en: "teleporter", es: "teletransportador" },
  lock: { en: "locked door", es: "puerta con cerradura" },
  gate: { en: "gate", es: "verja" },
  sign: { en: "sign", es: "cartel" },
  book: { en: "book", es: "libro" },
  target: { en: "target", es: "diana" },
  bell: { en: "bell", es: "campana" },
  well: { en: "well", es: "pozo" },
  cat: { en: "cat", es: "gato" },
  fish: { en: "fish", es: "pez" },
  mushroom: { en: "mushroom", es: "seta" },
  water: { en: "water", es: "agua" },
  bridge: { en: "bridge", es: "puente" },
  path: { en: "road", es: "camino" },
  paving: { en: "paving", es: "empedrado" },
  floor: { en: "floor", es: "suelo" },
  boards: { en: "floorboards", es: "tarima" },
  ground: { en: "ground", es: "terreno" },
  wall: { en: "in the way", es: "obstáculo" },
  cliff: { en: "cliff", es: "risco" },
  rock: { en: "rock", es: "roca" },
  masonry: { en: "stone wall", es: "muro de piedra" },
  timber: { en: "wooden wall", es: "pared de madera" },
  tree: { en: "tree", es: "árbol" },
  pine: { en: "pine", es: "pino" },
  "dead-tree": { en: "dead tree", es: "árbol seco" },
  hedge: { en: "hedge", es: "seto" },
  stump: { en: "stump", es: "tocón" },
  fence: { en: "fence", es: "valla" },
  house: { en: "house", es: "casa" },
  "red-roof": { en: "roof", es: "tejado" },
  "blue-roof": { en: "roof", es: "tejado" },
  "ruined-roof": { en: "ruined roof", es: "tejado en ruinas" },
  pillar: { en: "pillar", es: "columna" },
  statue: { en: "statue", es: "estatua" },
  stone: { en: "standing stone", es: "piedra" },
  furniture: { en: "furniture", es: "mueble" },
  barrel: { en: "barrel", es: "barril" },
  lamp: { en: "lamp", es: "farol" },
  brazier: { en: "fire", es: "fuego" },
  crystal: { en: "crystal", es: "cristal" },
  animal: { en: "animal", es: "animal" },
  boat: { en: "boat", es: "barca" },
  lily: { en: "water lily", es: "nenúfar" },
  crops: { en: "crops", es: "cultivo" },
  reeds: { en: "reeds", es: "juncos" },
  pebbles: { en: "pebbles", es: "guijarros" },
  meadow: { en: "meadow", es: "prado" },
  flowers: { en: "flowers", es: "flores" },
};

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
  const shown = Object.entries(NAMES).flatMap(([look, name]) =>
    looks.has(look) ? { cell: lookOf(look), name } : [],
  );
  // An enemy whose look has no glyph shows as two letters, which only the world can explain.
  const strangers = [...new Set(view.enemies.map(({ kind }) => kind))].flatMap((kind) => {
    const look = world.content.enemies[kind]?.look ?? "";
    const nameIn = (language: Language): string =>
      createTranslator(language, world)(`enemy.${kind}`);
    return isKnown(look)
      ? []
      : { cell: lookOf(look), name: { en: nameIn("en"), es: nameIn("es") } };
  });
  const signs = world.planners.size > 0 ? [...SIGNS_OF_BATTLE, MARKED] : SIGNS_OF_BATTLE;
  return [HERO, ...(view.enemies.length > 0 ? signs : []), ...strangers, ...shown];
}
