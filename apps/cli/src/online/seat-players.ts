// Who answers for a seat at an online table: the person at the terminal, or a bot in their place.

import { setTimeout as sleep } from "node:timers/promises";
import { newSeed } from "@tartaria/app-kit";
import { type Player, Random, type Turn, type TurnGame } from "@tartaria/core";
import type { NamedBot } from "../bots/local.js";
import { seatBot } from "../bots/seating.js";
import type { Io } from "../io/io.js";
import type { Screen } from "../io/screen.js";
import { hasCode } from "../io/stops.js";
import type { Thread } from "../io/thread.js";
import type { Visit } from "./connect.js";

/** The person at the terminal. A question is taken off the screen when its time runs out. */
export function person(
  io: Io,
  { client, desk }: Visit,
  screen: Screen<TurnGame>,
): Player<TurnGame> {
  return {
    observe: (events) => {
      // While a bot has their seat, the way back must not wait behind the pauses.
      const { table, seat } = client.state;
      return desk.showEvents(screen, events, table?.seats[seat ?? -1]?.away);
    },
    choose: (turn, signal) =>
      desk.ask(signal, () => {
        const seconds = Math.floor(((client.state.deadline ?? 0) - Date.now()) / 1000);
        if (seconds > 0) io.note({ en: `  You have ${seconds} s.`, es: `  Tienes ${seconds} s.` });
        return screen.choose(turn, signal);
      }),
  };
}

/** A bot that plays from this end, while the screen shows its seat's events. */
export function localBot(
  { desk }: Visit,
  screen: Screen<TurnGame>,
  think: (turn: Turn<TurnGame>) => Promise<unknown>,
  pauseMs: number,
): Player<TurnGame> {
  // Its thread does one job at a time, and a turn may pass while it is still thinking.
  let thinking: Promise<unknown> = Promise.resolve();
  return {
    observe: (events) => desk.showEvents(screen, events),
    choose: async (turn, signal) => {
      if (pauseMs > 0) await sleep(pauseMs, undefined, { signal });
      const next = (): Promise<unknown> => think(turn);
      thinking = thinking.then(next, next);
      return thinking;
    },
  };
}

/** Asks a bot for its moves. A table has no forfeits, so a move that a program fails to make is made at random. */
export function thinker(
  io: Io,
  named: NamedBot,
  thread: Thread,
): (turn: Turn<TurnGame>) => Promise<unknown> {
  const bot = seatBot(named, thread);
  const random = new Random(newSeed());
  return async ({ view, legal }) => {
    try {
      return await bot(Object(view), legal, random);
    } catch (error) {
      if (!hasCode(error, "forfeit")) throw error;
      io.warn({
        en: `${named.name} forfeits this move, which is made at random.`,
        es: `${named.name} pierde esta jugada, que se hace al azar.`,
      });
      return random.pick(legal);
    }
  };
}
