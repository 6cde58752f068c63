// Bots for the main thread, which must stay free to time programs and to hear signals.
import {
  type ActionOf,
  type Player,
  type Random,
  TartariaError,
  type TurnGame,
} from "@tartaria/core";
import { hasCode } from "@tartaria/terminal/stops";
import { localBot, type NamedBot } from "./local.js";
import type { AnyBot, TurnGameName } from "./plugged.js";
import { PROGRAMS } from "./roll.js";
import type { Thread } from "./thread.js";

/** These answer at once under any rules. */
const QUICK_BOTS = { domino: ["random", "greedy", "blocker"], combat: ["random"] };

/** A bot for one game at a time. One that may think for long does so in the thread. */
export function seatBot(bot: NamedBot, thread: Thread): AnyBot {
  const program = PROGRAMS.get(bot.name);
  if (program) return program.bot(bot.game);
  if (QUICK_BOTS[bot.game]?.includes(bot.name)) {
    const making = localBot(bot);
    return async (...turn) => (await making)(...turn);
  }
  return async (view, legal, random) => {
    const { result } = await thread.call("think", bot, view, legal, random);
    Object.assign(random, result.stream);
    return result.action;
  };
}

/** By seat, the players of one match. A person's seat has none. A bot that forfeits rejects with `forfeit`. */
export function seatPlayers<Match extends TurnGame>(
  game: TurnGameName,
  kinds: readonly string[],
  streams: (seat: number) => Random,
  thread: Thread,
): (Player<Match> | undefined)[] {
  return kinds.map((name): Player<Match> | undefined => {
    if (name === "human") return undefined;
    const bot = seatBot({ game, name }, thread);
    return {
      choose: async ({ seat, view, legal }) => {
        try {
          return (await bot(view as { seat: number }, legal, streams(seat))) as ActionOf<Match>;
        } catch (error) {
          if (!hasCode(error, "forfeit")) throw error;
          throw new TartariaError("forfeit", {
            en: `${name} forfeits the match, which is left unfinished.`,
            es: `${name} pierde la partida por incomparecencia, y esta queda sin terminar.`,
          });
        }
      },
    };
  });
}
