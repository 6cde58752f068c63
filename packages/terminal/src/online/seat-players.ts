// Who answers for a seat at an online table: the person at the terminal, or a bot in their place.

import { setTimeout as sleep } from "node:timers/promises";
import { type BotOf, newSeed, type Player, Random, type Turn, type TurnGame } from "@tartaria/core";
import { warningSeconds } from "@tartaria/online";
import type { Io } from "../io.js";
import type { Screen } from "../screen.js";
import { hasCode } from "../stops.js";
import type { Visit } from "./connect.js";
import { resignIfChosen } from "./resigning.js";

type Choose = Player<TurnGame>["choose"];

const BELL = "\x07";

/** The person at the terminal. They are warned before their time runs out, and the question then goes. */
export function person(io: Io, { client, terminal }: Visit, screen: Screen): Choose {
  const ask: Choose = (turn, signal) =>
    terminal.ask(signal, async () => {
      const { deadline, table } = client.state;
      if (deadline === null || !table?.clock) return screen.choose(turn);
      const left = deadline - Date.now();
      const seconds = Math.max(0, Math.floor(left / 1000));
      const last = Math.min(seconds, warningSeconds(table.clock));
      io.note({ en: `  You have ${seconds} s.`, es: `  Tienes ${seconds} s.` });
      const warning = setTimeout(() => last > 0 && warn(io, last), left - 1000 * last).unref();
      try {
        return await screen.choose(turn);
      } finally {
        clearTimeout(warning);
      }
    });
  return async (turn, signal) => {
    try {
      return await ask(turn, signal);
    } catch (error) {
      await resignIfChosen(client, error);
      return [];
    }
  };
}

// At a terminal it goes at the end of the cursor's line, so that the question stays as it is.
function warn(io: Io, seconds: number): void {
  const text = io.say({ en: `Hurry: ${seconds} s left!`, es: `¡Date prisa: ${seconds} s!` });
  if (!io.interactive) return io.note(`  ${text}`);
  const column = Math.max(1, io.width - text.length);
  io.prompt(`${BELL}\x1b7\x1b[${column}G${io.colors.inverse(text)}\x1b8`);
}

/** A bot that plays from this end. A table has no forfeits, so a move that it fails to make is made at random. */
export function localBot(io: Io, name: string, bot: BotOf<TurnGame>, pauseMs: number): Choose {
  const random = new Random(newSeed());
  const think = async ({ view, legal, seat }: Turn<TurnGame>): Promise<unknown> => {
    try {
      return await bot(view, legal, random, seat);
    } catch (error) {
      if (!hasCode(error, "forfeit")) throw error;
      io.warn({
        en: `${name} forfeits this move, which is made at random.`,
        es: `${name} pierde esta jugada, que se hace al azar.`,
      });
      return random.pick(legal);
    }
  };
  // It is asked one turn at a time, and a turn may pass while it is still thinking.
  let thinking: Promise<unknown> = Promise.resolve();
  return async (turn, signal) => {
    if (pauseMs > 0) await sleep(pauseMs, undefined, { signal });
    const next = (): Promise<unknown> => think(turn);
    thinking = thinking.then(next, next);
    return thinking;
  };
}
