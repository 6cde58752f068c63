import { GUESTS } from "../bots/flags.js";
import { command, type Definition, wholeNumber } from "../program/define.js";
import {
  COUNT,
  JSON_OUTPUT,
  NO_LOG,
  PACE,
  PLAYERS,
  RESUME,
  SEED,
  SETTINGS,
  WORKERS,
} from "../program/flags.js";

/** `tartaria game`. */
export const GAME: Definition = {
  usage: "game",
  en: "Any game that goes by turns, such as one of your own from --plugin",
  es: "Cualquier juego por turnos, como uno tuyo que trae --plugin",
  examples: ["game play whist --plugin whist.mjs"],
  commands: [
    command({
      usage: "play <NAME>",
      en: "Play a match; by default you against bots",
      es: "Jugar una partida; si no dices más, tú contra bots",
      examples: [
        "game play whist --plugin whist.mjs",
        "game play whist --plugin whist.mjs --players Ana:human,Beto:human,random --seed 7",
      ],
      flags: [PLAYERS, SETTINGS, SEED, RESUME, PACE, NO_LOG, JSON_OUTPUT, ...GUESTS],
      load: async () => (await import("./play.js")).playGame,
    }),
    command({
      usage: "tournament <NAME>",
      en: "Rate bots by a round robin on duplicate deals",
      es: "Puntuar bots, todos contra todos con repartos duplicados",
      examples: [
        'game tournament whist --plugin whist.mjs --program "mine=python3 bot.py" --bots mine,random',
      ],
      flags: [
        {
          flags: "--bots <A,B,...>",
          en: "two or more of the game's bots and your own",
          es: "dos o más de los bots del juego y los tuyos",
          required: true,
        },
        {
          ...COUNT,
          en: "how many matches for each pairing; by default 200",
          es: "cuántas partidas por emparejamiento; si no, 200",
          required: false,
        },
        {
          flags: "--seats <N>",
          en: "how many players",
          es: "cuántos jugadores",
          takes: wholeNumber(2, 1000),
        },
        WORKERS,
        SETTINGS,
        SEED,
        ...GUESTS,
        JSON_OUTPUT,
      ],
      load: async () => (await import("./tournament.js")).rateGame,
    }),
  ],
};
