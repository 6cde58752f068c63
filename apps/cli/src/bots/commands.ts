import { command, type Definition, oneOf } from "../program/define.js";
import { JSON_OUTPUT, RULES } from "../program/flags.js";
import { PLUGIN, TIMES } from "./flags.js";

/** `tartaria bots`. */
export const BOTS: Definition = {
  usage: "bots",
  about: {
    en: "Help with writing a bot, in any language",
    es: "Ayuda para escribir un bot, en cualquier lenguaje",
  },
  examples: ['bots check "python3 bot.py"'],
  commands: [
    command({
      usage: "check <COMMAND...>",
      about: {
        en: "Try a program with the bot protocol, and tell what it gets wrong",
        es: "Probar un programa con el protocolo de bots, y decir en qué falla",
      },
      examples: ['bots check "python3 bot.py"', 'bots check --game combat "node bot.mjs"'],
      flags: [
        {
          flags: "--game <domino|combat>",
          about: { en: "the game; by default domino", es: "el juego; si no, domino" },
          takes: oneOf("domino", "combat"),
        },
        RULES,
        PLUGIN,
        ...TIMES,
        JSON_OUTPUT,
      ],
      load: async () => (await import("./check.js")).checkProgram,
    }),
  ],
};
