import type { Definition, Flag } from "../program/define.js";
import { JSON_OUTPUT, NO_LOG, SEED } from "../program/flags.js";

const WORLD: Flag = {
  flags: "--world <DIR>",
  about: {
    en: "a world's folder, in place of Tartaria",
    es: "la carpeta de un mundo, en vez de Tartaria",
  },
};

const COMMANDS: readonly Definition[] = [
  {
    usage: "play",
    about: { en: "Play in the terminal", es: "Jugar en el terminal" },
    examples: ["adventure play", "adventure play --load max.json"],
    flags: [
      SEED,
      {
        flags: "--load <FILE>",
        about: {
          en: "go on from a save, and save to it",
          es: "seguir una partida guardada, y guardar en ella",
        },
        conflicts: ["seed"],
      },
      WORLD,
      NO_LOG,
    ],
    load: async () => (await import("./play.js")).playAdventure,
  },
  {
    usage: "autoplay",
    about: {
      en: "Have a bot finish the game, and narrate it",
      es: "Dejar que un bot acabe el juego, y narrarlo",
    },
    examples: ["adventure autoplay --complete --record game.json"],
    flags: [
      SEED,
      WORLD,
      {
        flags: "--complete",
        about: {
          en: "also do every quest, chest and secret",
          es: "hacer también cada misión, cofre y secreto",
        },
      },
      {
        flags: "--record <FILE>",
        about: {
          en: "write a recording for tartaria replay",
          es: "escribir una grabación para tartaria replay",
        },
      },
      NO_LOG,
      JSON_OUTPUT,
    ],
    load: async () => (await import("./autoplay.js")).autoplay,
  },
  {
    usage: "check [DIR]",
    about: { en: "Find the mistakes in a world", es: "Buscar los errores de un mundo" },
    examples: ["adventure check my-world"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./check.js")).checkFolder,
  },
  {
    usage: "export <DIR>",
    about: {
      en: "Write Tartaria out, to change and play",
      es: "Escribir Tartaria en una carpeta, para cambiarla y jugarla",
    },
    examples: ["adventure export my-world"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./export.js")).exportWorld,
  },
  {
    usage: "map <NAME|FILE>",
    about: {
      en: "Draw a map of the world, or a Tiled file",
      es: "Dibujar un mapa del mundo, o un archivo de Tiled",
    },
    examples: ["adventure map tartaria", "adventure map my-world/maps/tower.tmj --json"],
    flags: [WORLD, JSON_OUTPUT],
    load: async () => (await import("./map.js")).printMap,
  },
];

/** `tartaria adventure`. */
export const ADVENTURE: Definition = {
  usage: "adventure",
  about: {
    en: "Max's journey, an action adventure",
    es: "El viaje de Max, una aventura de acción",
  },
  examples: ["adventure play", "adventure autoplay"],
  commands: COMMANDS,
};
