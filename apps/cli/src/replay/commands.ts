import type { Definition } from "../program/define.js";
import { JSON_OUTPUT, PACE } from "../program/flags.js";

/** `tartaria replay`. */
export const REPLAY: Definition = {
  usage: "replay <ID|FILE>",
  about: {
    en: "Run a game of the log, or of a JSON file, through its engine again",
    es: "Repetir en su motor una partida del registro o de un archivo JSON",
  },
  examples: ["replay 4fq", "replay game.json --lang es"],
  flags: [PACE, JSON_OUTPUT],
  load: async () => (await import("./replay.js")).replayGames,
};
