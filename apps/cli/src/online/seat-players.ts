// Who answers for a seat at an online table: the person at the terminal, or a bot in their place.

import { setTimeout as sleep } from "node:timers/promises";
import { newSeed, type Player, Random, type Turn, type TurnGame } from "@tartaria/core";
import { warningSeconds } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import type { Screen } from "@tartaria/terminal/screen";
import { hasCode } from "@tartaria/terminal/stops";
import type { NamedBot } from "../bots/local.js";
import { seatBot } from "../bots/seating.js";
import type { Thread } from "../bots/thread.js";
import type { Visit } from "./connect.js";

type Choose = Player<TurnGame>["choose"];

const BELL = "\x07";

/** The person at the terminal. They are warned before their time runs out, and the question then goes. */
export function person(io: Io, { client, desk }: Visit, screen: Screen<TurnGame>): Choose {
  return (turn, signal) =>
    desk.ask(signal, async () => {
      const { deadline, table } = client.state;
      if (deadline === null || !table?.clock) return screen.choose(turn, signal);
      const left = deadline - Date.now();
      const seconds = Math.max(0, Math.floor(left / 1000));
      const last = Math.min(seconds, warningSeconds(table.clock));
      io.note({ en: `  You have ${seconds} s.`, es: `  Tienes ${seconds} s.` });
      const warning = setTimeout(() => last > 0 && warn(io, last), left - 1000 * last).unref();
      try {
        return await screen.choose(turn, signal);
      } finally {
        clearTimeout(warning);
      }
    });
}

// At a terminal it goes at the end of the cursor's line, so that the question stays as it is.
function warn(io: Io, seconds: number): void {
  const text = io.say({ en: `Hurry: ${seconds} s left!`, es: `¡Date prisa: ${seconds} s!` });
  if (!io.interactive) return io.note(`  ${text}`);
  const column = Math.max(1, io.width - text.length);
  io.prompt(`${BELL}\x1b7\x1b[${column}G${io.colors.inverse(text)}\x1b8`);
}

/** A bot that plays from this end. */
export function localBot(
  think: (turn: Turn<TurnGame>) => Promise<unknown>,
  pauseMs: number,
): Choose {
  // Its thread does one job at a time, and a turn may pass while it is still thinking.
  let thinking: Promise<unknown> = Promise.resolve();
  return async (turn, signal) => {
    if (pauseMs > 0) await sleep(pauseMs, undefined, { signal });
    const next = (): Promise<unknown> => think(turn);
    thinking = thinking.then(next, next);
    return thinking;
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
