import { type GameDefinition, type Localized, Random } from "@tartaria/core";
import { BotProcess, type ProcessOptions } from "./bot-process.js";
import { Fault } from "./faults.js";

/** One thing that a program must do, and how it went. */
export interface Check {
  /** Answering `hello`, playing games, ignoring a type that it does not know, or ending with its input. */
  readonly check: "hello" | "turns" | "unknown-type" | "exit";
  /** What it did wrong, if anything. */
  readonly fault?: Fault;
  /** After `hello`, what it calls itself. */
  readonly name?: string;
  /** After `turns`, how many moves it made, the milliseconds of the slowest, and those that it had. */
  readonly times?: { readonly moves: number; readonly slowest: number; readonly allowed: number };
}

/** How a program is checked. */
export interface CheckOptions extends ProcessOptions {
  /** The games' settings, as `readSettings` takes them. */
  readonly settings?: unknown;
  /** Hears what it writes on stderr. */
  readonly onStderr?: (text: string) => void;
}

const GAMES = 4;

const LINGERED: Localized = {
  en: "it was still running a second later, and was killed",
  es: "seguía en marcha un segundo después, y hubo que matarlo",
};

/** Tries a shell command with the bot protocol, and yields each check as it is made. It stops at the first fault. */
export async function* checkProgram(
  game: GameDefinition,
  command: string,
  options: CheckOptions = {},
): AsyncGenerator<Check> {
  // This throws for settings that leave a bot nothing to choose.
  await game.contest({ seed: 0, settings: options.settings, bots: ["bot", "bot"] }, 0);
  const settings = game.readSettings(options.settings);
  const players = game.nameSeats(Array.from({ length: game.seats(settings).usual }));
  const bot = new BotProcess(command, options, options.onStderr);
  let [moves, slowest] = [0, 0];
  // It takes another seat in each game.
  const play = async (seed: number): Promise<void> => {
    const [match, random] = [game.start(settings, players, String(seed)), new Random(seed)];
    const seat = seed % players.length;
    while (!match.over) {
      if (match.turn !== seat) {
        match.apply(random.pick(match.legal()));
        continue;
      }
      const asked = performance.now();
      match.apply(await bot.choose({ seat, view: match.view(seat), legal: match.legal() }));
      [moves, slowest] = [moves + 1, Math.max(slowest, performance.now() - asked)];
    }
  };
  let check: Check["check"] = "hello";
  try {
    yield { check, name: await bot.greet(game) };

    check = "turns";
    for (let seed = 0; seed < GAMES; seed++) await play(seed);
    yield { check, times: { moves, slowest, allowed: bot.moveTime } };

    check = "unknown-type";
    bot.tell({ type: "something-new" });
    await play(GAMES);
    yield { check };

    check = "exit";
    if (!(await bot.stop())) throw new Fault("late", LINGERED);
    yield { check };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    yield { check, fault: error };
  } finally {
    await bot.stop();
  }
}
