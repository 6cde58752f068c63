import { PLUGIN } from "../bots/flags.js";
import { command, type Definition } from "../program/define.js";
import { JSON_OUTPUT, OUTPUT, PACE } from "../program/flags.js";

/** `tartaria replay`. */
export const REPLAY: Definition = command({
  usage: "replay <ID|FILE>",
  en: "Run a game of the log, or of a JSON file, through its engine again",
  es: "Repetir en su motor una partida del registro o de un archivo JSON",
  examples: ["replay 4fq", "replay game.json --lang es"],
  flags: [PACE, JSON_OUTPUT, OUTPUT, PLUGIN],
  load: async () => (await import("./replay.js")).replayGames,
});
