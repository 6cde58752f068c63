import { command, type Definition } from "../program/define.js";
import { JSON_OUTPUT, RULES } from "../program/flags.js";
import { PLUGIN, TIMES } from "./flags.js";

/** `tartaria bots`. */
export const BOTS: Definition = {
  usage: "bots",
  en: "Help with writing a bot, in any language",
  es: "Ayuda para escribir un bot, en cualquier lenguaje",
  examples: ['bots check "python3 bot.py"'],
  commands: [
    command({
      usage: "check <COMMAND...>",
      en: "Try a program with the bot protocol, and tell what it gets wrong",
      es: "Probar un programa con el protocolo de bots, y decir en qué falla",
      examples: ['bots check "python3 bot.py"', 'bots check --game combat "node bot.mjs"'],
      flags: [
        {
          flags: "--game <NAME>",
          en: "domino, combat or a game of --plugin; by default domino",
          es: "domino, combat o un juego de --plugin; si no, domino",
        },
        RULES,
        PLUGIN,
        ...TIMES,
        JSON_OUTPUT,
      ],
      load: async () => (await import("./check.js")).checkBot,
    }),
  ],
};
