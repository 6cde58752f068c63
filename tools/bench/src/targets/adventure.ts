import { TICKS_PER_SECOND } from "@tartaria/adventure";
import { CLI, compare, node, type Target } from "../measure.js";

const GAMES = 15;

/** The adventure's speed, with its bot, each game in a process of its own. */
export const ADVENTURE: Target = {
  name: "autoplay",
  against: "real time",
  unit: "ticks/s",
  measure: () => {
    let seed = 0;
    const play = (): number => {
      const flags = ["--complete", "--json", "--no-log", `--seed=${seed++}`];
      const { ticks, seconds } = JSON.parse(node([CLI, "adventure", "autoplay", ...flags]));
      return ticks / seconds;
    };
    return compare(GAMES, play, () => TICKS_PER_SECOND);
  },
};
