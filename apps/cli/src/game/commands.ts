import { GUESTS } from "../bots/flags.js";
import { command, type Definition } from "../program/define.js";
import { JSON_OUTPUT, NO_LOG, PACE, PLAYERS, RESUME, SEED, SETTINGS } from "../program/flags.js";

/** `tartaria game`. */
export const GAME: Definition = {
  usage: "game",
  about: {
    en: "Any game that goes by turns, such as one of your own from --plugin",
    es: "Cualquier juego por turnos, como uno tuyo que trae --plugin",
  },
  examples: ["game play whist --plugin whist.mjs"],
  commands: [
    command({
      usage: "play <NAME>",
      about: {
        en: "Play a match; by default you against bots",
        es: "Jugar una partida; si no dices más, tú contra bots",
      },
      examples: [
        "game play whist --plugin whist.mjs",
        "game play whist --plugin whist.mjs --players Ana:human,Beto:human,random --seed 7",
      ],
      flags: [PLAYERS, SETTINGS, SEED, RESUME, PACE, NO_LOG, JSON_OUTPUT, ...GUESTS],
      load: async () => (await import("./play.js")).playGame,
    }),
  ],
};
