import { type GameDefinition, type Player, type SeatedMatch, TartariaError } from "@tartaria/core";
import type { LocalSeating } from "@tartaria/session";
import type { Io } from "@tartaria/terminal/io";
import { hasCode } from "@tartaria/terminal/stops";
import { withArena } from "./arena.js";
import type { GuestFlags } from "./flags.js";

/** Lends a match its bots, by seat. A person's seat has none. A bot that forfeits rejects with `forfeit`. */
export function withBots<Match extends SeatedMatch>(
  io: Io,
  flags: GuestFlags,
  game: GameDefinition<Match>,
  { match, kinds }: LocalSeating<Match>,
  play: (bots: (Player<Match> | undefined)[]) => Promise<void>,
): Promise<void> {
  if (kinds.every((kind) => kind === "human")) return play([]);
  const streams = game.streams(match.setup.seed);
  return withArena(io, { ...flags, workers: 1 }, (arena) => {
    const seatBot = (name: string): Player<Match> => {
      const bot = arena.bot(game, name);
      const choose: Player<Match>["choose"] = async ({ seat, view, legal }) => {
        try {
          return await bot(view, legal, streams(seat), seat);
        } catch (error) {
          if (!hasCode(error, "forfeit")) throw error;
          throw new TartariaError("forfeit", {
            en: `${name} forfeits the match, which is left unfinished.`,
            es: `${name} pierde la partida por incomparecencia, y esta queda sin terminar.`,
          });
        }
      };
      return { choose };
    };
    return play(kinds.map((kind) => (kind === "human" ? undefined : seatBot(kind))));
  });
}
