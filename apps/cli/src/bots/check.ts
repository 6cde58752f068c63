import { type Localized, localDate, printable, quote, Random, type TurnGame } from "@tartaria/core";
import { figure } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { quote as quoteForShell } from "shell-quote";
import { loadRules } from "../program/rules-option.js";
import { BotProcess, USUAL_MOVE_MS, USUAL_START_MS } from "./bot-process.js";
import { Fault } from "./faults.js";
import { PLUGGED, type TurnGameName } from "./plugged.js";
import type { TimeFlags } from "./program.js";
import { relayStderr } from "./stderr.js";

interface CheckFlags extends TimeFlags {
  readonly game?: TurnGameName;
  readonly rules?: string;
  readonly json?: boolean;
}

/** One thing that a program must do. `run` resolves to what was seen, or rejects with a {@link Fault}. */
interface Check {
  readonly name: string;
  readonly about: Localized;
  readonly run: (bot: BotProcess) => Promise<Localized | undefined>;
}

const GAMES = 4;

/** `bots check`. It stops at the first fault, and then exits 1. */
export async function checkProgram(io: Io, flags: CheckFlags, words: string[]): Promise<void> {
  const checks = listChecks(io, flags, await gameStarter(flags));
  const command = words.length === 1 ? words.join() : quoteForShell(words);
  const bot = new BotProcess(command, io.signals, relayStderr(io, "stderr"));
  const results: object[] = [];
  try {
    for (const { name, about, run } of checks) {
      const seen = await run(bot).catch((error: unknown) => {
        if (error instanceof Fault) return error;
        throw error;
      });
      const fault = seen instanceof Fault ? seen : undefined;
      const remark = seen && printable(io.say(seen instanceof Fault ? seen.summary : seen));
      results.push({ check: name, ok: !fault, kind: fault?.kind, message: remark });
      const mark = fault ? io.colors.red("✗") : io.colors.green("✓");
      if (!flags.json) await io.print(`${mark} ${io.say(about)}${remark ? `: ${remark}` : ""}\n`);
      if (!fault) continue;
      io.exitCode = 1;
      break;
    }
  } finally {
    await bot.stop();
  }
  if (flags.json) await io.printJson({ ok: io.exitCode === 0, checks: results });
}

function listChecks(io: Io, flags: CheckFlags, start: (seed: number) => TurnGame): Check[] {
  const { game = "domino", moveTime = USUAL_MOVE_MS, startTime = USUAL_START_MS } = flags;
  // It takes another seat in each game, and resolves to the time of each of its moves.
  const playGame = async (bot: BotProcess, seed: number): Promise<number[]> => {
    const [match, random] = [start(seed), new Random(seed)];
    const times: number[] = [];
    while (!match.over) {
      if (match.turn !== seed % 2) {
        match.apply(random.pick(match.legal()));
        continue;
      }
      const asked = performance.now();
      match.apply(await bot.choose(Object(match.view(match.turn)), match.legal(), moveTime));
      times.push(performance.now() - asked);
    }
    return times;
  };
  return [
    {
      name: "hello",
      about: { en: "Answers hello", es: "Responde a hello" },
      run: async (bot) => {
        const name = quote(await bot.greet(game, startTime));
        return { en: `it is called ${name}`, es: `se llama ${name}` };
      },
    },
    {
      name: "turns",
      about: { en: "Plays one game after another", es: "Juega una partida tras otra" },
      run: async (bot) => {
        const times: number[] = [];
        for (let seed = 0; seed < GAMES; seed++) times.push(...(await playGame(bot, seed)));
        const slowest = figure(io, Math.max(0, ...times), 1);
        return {
          en: `${times.length} moves, the slowest in ${slowest} ms of ${moveTime}`,
          es: `${times.length} jugadas, la más lenta en ${slowest} ms de ${moveTime}`,
        };
      },
    },
    {
      name: "unknown-type",
      about: { en: "Ignores a type that it does not know", es: "Ignora un type que no conoce" },
      run: async (bot) => {
        bot.tell({ type: "something-new" });
        await playGame(bot, GAMES);
        return undefined;
      },
    },
    {
      name: "exit",
      about: { en: "Exits when its input ends", es: "Termina cuando acaba su entrada" },
      run: async (bot) => {
        if (await bot.stop()) return undefined;
        throw new Fault("late", {
          en: "it was still running a second later, and was killed",
          es: "seguía en marcha un segundo después, y hubo que matarlo",
        });
      },
    },
  ];
}

async function gameStarter({
  game,
  rules: option,
}: CheckFlags): Promise<(seed: number) => TurnGame> {
  if (game === "combat") {
    const { parseRules, presets, start } = await import("@tartaria/combat");
    const { arena } = await import("@tartaria/combat/bots");
    const { extensions } = PLUGGED.combat;
    const rules = await loadRules(option ?? "conquest", { presets, parseRules }, extensions);
    // This throws for rules that leave a bot nothing to choose.
    arena({ seed: 0, rules, extensions, bots: ["random", "random"] }, 0);
    return (seed) => start({ seed, rules, date: localDate() }, extensions);
  }
  const { parseRules, presets, start } = await import("@tartaria/domino");
  const { extensions } = PLUGGED.domino;
  const rules = await loadRules(option, { presets, parseRules }, extensions);
  return (seed) => start({ seed, rules, hands: 1 }, extensions);
}
