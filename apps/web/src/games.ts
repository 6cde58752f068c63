// The site's games. Each has a folder of its name, which is loaded only when it is asked for.

import swords from "icon:crossed-swords";
import tiles from "icon:domino-tiles";
import bow from "icon:pocket-bow";
import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { AdventurePicture, CombatPicture, DominoPicture } from "./home/pictures.js";

/** A part of the site. Its folder's `page.tsx` draws it. */
export interface Place {
  /** The start of its routes. For a game it is also the name that replays and tables have for it. */
  readonly path: string;
  /** What the header calls it. */
  readonly name: Localized;
  readonly icon: string;
}

/** One of the site's games. */
export interface SiteGame extends Place {
  /** Its name in full, if that is longer. */
  readonly title?: Localized;
  /** Whether it goes by turns. It is then replayed and resumed here, and its `online.tsx` plays it with friends. */
  readonly hasTable?: true;
  /** Whether a match of it can be watched, with nothing to decide. */
  readonly watchable?: true;
  /** Where a game in progress is stored, if not under its path. */
  readonly stored?: string;
  /** The words and the picture on its door, on the home page. */
  readonly about: Localized;
  readonly Picture: () => JSX.Element;
}

/** The games, in the order of the header. */
export const GAMES: readonly SiteGame[] = [
  {
    path: "combat",
    name: { en: "Iron Throne", es: "Trono de Hierro" },
    title: { en: "The Iron Throne", es: "El Trono de Hierro" },
    about: {
      en: "Draft three champions, then strike, parry and bluff your way to the throne.",
      es: "Recluta tres campeones y ábrete paso al trono con golpes, paradas y faroles.",
    },
    icon: swords,
    Picture: CombatPicture,
    watchable: true,
    hasTable: true,
  },
  {
    path: "domino",
    name: { en: "Dominoes", es: "Dominó" },
    about: {
      en: "Sixteen games or your own rules, with friends or bots, and hints that say why.",
      es: "Dieciséis juegos o tus propias reglas, con amigos o bots, y pistas razonadas.",
    },
    icon: tiles,
    Picture: DominoPicture,
    hasTable: true,
  },
  {
    path: "adventure",
    name: { en: "Max's journey", es: "El viaje de Max" },
    about: {
      en: "Take up a bow, cross forests, caves and ruins, and learn what befell Tartaria.",
      es: "Toma el arco, cruza bosques, cuevas y ruinas, y descubre qué fue de Tartaria.",
    },
    icon: bow,
    Picture: AdventurePicture,
    stored: "adventure.slot-auto",
  },
];

/** The game with a name, unless it is a plugin's. */
export function findGame(name: unknown): SiteGame | undefined {
  return GAMES.find(({ path }) => path === name);
}

/** What players call any game. */
export function titleOf(name: string): Localized {
  const game = findGame(name);
  return game?.title ?? game?.name ?? { en: name, es: name };
}
