import { PLUGIN } from "../bots/flags.js";
import { command, type Definition, type Flag, oneOf, type Values } from "../program/define.js";
import { JSON_OUTPUT, NO_LOG, OUTPUT, SEED } from "../program/flags.js";

const WORLD = {
  flags: "--world <DIR|FILE>",
  en: "a world's folder or zip, in place of Tartaria",
  es: "la carpeta o el zip de un mundo, en vez de Tartaria",
} as const satisfies Flag;

const DIFFICULTY = {
  flags: "--difficulty <LEVEL>",
  en: "story, normal (the default) or hard",
  es: "story (historia), normal (por defecto) o hard (difícil)",
  takes: oneOf("story", "normal", "hard"),
} as const satisfies Flag;

// In other commands `-` stands for stdout, where neither a zip nor a folder can go.
const PATH: Values<string> = {
  allowed: { en: "a path", es: "una ruta" },
  read: (text) => (text === "" || text === "-" ? undefined : text),
};

const COMMANDS: readonly Definition[] = [
  command({
    usage: "play",
    en: "Play in the terminal",
    es: "Jugar en el terminal",
    examples: ["adventure play", "adventure play --load max.json"],
    flags: [
      SEED,
      {
        flags: "--load <FILE>",
        en: "go on from a save, and save to it",
        es: "seguir una partida guardada, y guardar en ella",
        conflicts: ["seed"],
      },
      DIFFICULTY,
      WORLD,
      NO_LOG,
      PLUGIN,
    ],
    load: async () => (await import("./play.js")).playAdventure,
  }),
  command({
    usage: "autoplay",
    en: "Have a bot finish the game, and narrate it",
    es: "Dejar que un bot acabe el juego, y narrarlo",
    examples: [
      "adventure autoplay --complete --record game.json",
      "adventure autoplay --skill novice --difficulty story",
    ],
    flags: [
      SEED,
      WORLD,
      {
        flags: "--complete",
        en: "also do every quest, chest and secret",
        es: "hacer también cada misión, cofre y secreto",
      },
      {
        flags: "--skill <SKILL>",
        en: "how well the bot plays: novice, fair or perfect (the default)",
        es: "cómo juega el bot: novice (novato), fair (regular) o perfect (por defecto)",
        takes: oneOf("novice", "fair", "perfect"),
      },
      DIFFICULTY,
      {
        flags: "--record <FILE>",
        en: "write a recording for tartaria replay",
        es: "escribir una grabación para tartaria replay",
      },
      NO_LOG,
      JSON_OUTPUT,
      {
        flags: "--bot <NAME>",
        en: "have a plugin's bot play",
        es: "que juegue un bot de un plugin",
      },
      PLUGIN,
    ],
    load: async () => (await import("./autoplay.js")).autoplay,
  }),
  command({
    usage: "new <DIR>",
    en: "Start a world of your own, from a small one",
    es: "Empezar un mundo propio, a partir de uno pequeño",
    examples: ["adventure new my-world"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./design.js")).createWorld,
  }),
  command({
    usage: "check [DIR|FILE]",
    en: "Find the mistakes in a world",
    es: "Buscar los errores de un mundo",
    examples: ["adventure check my-world"],
    flags: [JSON_OUTPUT, PLUGIN],
    load: async () => (await import("./check.js")).checkFolder,
  }),
  command({
    usage: "pack <DIR>",
    en: "Pack a world as one zip, to give to a friend",
    es: "Empaquetar un mundo en un zip, para dárselo a alguien",
    examples: ["adventure pack my-world --output my-world.zip"],
    flags: [
      {
        flags: "-o, --output <FILE>",
        en: "the zip to write",
        es: "el zip que escribir",
        takes: PATH,
        required: true,
      },
      JSON_OUTPUT,
      PLUGIN,
    ],
    writesOutput: true,
    load: async () => (await import("./design.js")).writeZip,
  }),
  command({
    usage: "site <DIR>",
    en: "Make a static website that plays a world",
    es: "Crear un sitio web estático para jugar un mundo",
    examples: ["adventure site my-world --output public"],
    flags: [
      {
        flags: "-o, --output <DIR>",
        en: "the folder to write it in",
        es: "la carpeta en la que escribirlo",
        takes: PATH,
        required: true,
      },
      JSON_OUTPUT,
    ],
    writesOutput: true,
    load: async () => (await import("./design.js")).writeSite,
  }),
  command({
    usage: "export <DIR>",
    en: "Write Tartaria out, to change and play",
    es: "Escribir Tartaria en una carpeta, para cambiarla y jugarla",
    examples: ["adventure export my-world"],
    flags: [JSON_OUTPUT],
    load: async () => (await import("./design.js")).exportWorld,
  }),
  command({
    usage: "map <NAME|FILE>",
    en: "Draw a map of the world, or a Tiled file",
    es: "Dibujar un mapa del mundo, o un archivo de Tiled",
    examples: ["adventure map tartaria", "adventure map my-world/maps/tower.tmj --json"],
    flags: [WORLD, JSON_OUTPUT, OUTPUT, PLUGIN],
    load: async () => (await import("./map.js")).printMap,
  }),
];

/** `tartaria adventure`. */
export const ADVENTURE: Definition = {
  usage: "adventure",
  en: "Max's journey, an action adventure",
  es: "El viaje de Max, una aventura de acción",
  examples: ["adventure play", "adventure autoplay"],
  commands: COMMANDS,
};
