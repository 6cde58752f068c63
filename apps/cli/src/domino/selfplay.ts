import { gameSeed, quote, TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { type LegalAction, parseRules, presets, seatStreams } from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import { createEnv, type Env } from "@tartaria/domino/env";
import type { Io } from "@tartaria/terminal/io";
import { withOutputFile } from "@tartaria/terminal/output";
import { Progress } from "@tartaria/terminal/progress";
import { hasCode } from "@tartaria/terminal/stops";
import { describeForfeits } from "../bots/forfeits.js";
import { readBots } from "../bots/names.js";
import { type AnyBot, PLUGGED } from "../bots/plugged.js";
import { botNames } from "../bots/roll.js";
import { seatBot } from "../bots/seating.js";
import { withThread } from "../bots/thread.js";
import { loadRules } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";

interface SelfplayFlags {
  readonly bots: string;
  readonly n: number;
  readonly rules?: string;
  readonly seed?: string;
  readonly seats?: number;
  readonly samples?: number;
  readonly matches?: boolean;
  readonly output?: string;
}

interface Seat {
  readonly name: string;
  readonly bot: AnyBot;
}

/** `domino selfplay`. A game that is forfeited has no result to learn from, so it is left out. */
export function selfplay(io: Io, options: SelfplayFlags): Promise<void> {
  const { output = "-" } = options;
  const print = (): Promise<void> => printGames(io, options);
  return output === "-" ? print() : withOutputFile(io, output, print, { keepsPart: true });
}

async function printGames(io: Io, options: SelfplayFlags): Promise<void> {
  const { n, samples, matches } = options;
  const { extensions } = PLUGGED.domino;
  const rules = await loadRules(options.rules, { presets, parseRules }, extensions);
  const env = createEnv({ rules, players: options.seats, matches, extensions });
  const names = readBots(options.bots, botNames("domino", BOTS), [1, env.possibleAgents.length]);
  const seed = seedOrDrawn(io, options.seed);
  const forfeits = names.map(() => 0);
  const progress = new Progress(io, n);
  await withThread(async (thread) => {
    const entrants = names.map((name) => ({
      name,
      bot: seatBot({ game: "domino", name, samples }, thread),
    }));
    const seats = env.possibleAgents.map((_, seat) => at(entrants, seat % names.length));
    const playAll = async (): Promise<void> => {
      for (let game = 0; game < n && !io.closed && !io.signals.signal.aborted; game++) {
        try {
          const decisions = await playGame(env, seats, gameSeed(seed, game));
          if (io.terminal) progress.erase();
          // In one piece, so that Ctrl-C cannot cut a game in two.
          await io.printJson(...decisions.map((decision) => ({ game, ...decision })));
        } catch (error) {
          if (!hasCode(error, "forfeit")) throw error;
          const place = env.turn().view.seat % names.length;
          forfeits[place] = at(forfeits, place) + 1;
        }
        progress.advance(1);
      }
    };
    await io.signals.interruptibly(playAll());
  }).finally(() => progress.finish());
  for (const line of describeForfeits(io, names, forfeits)) io.note(line);
}

async function playGame(env: Env, seats: readonly Seat[], seed: string): Promise<object[]> {
  const streams = seatStreams({ setup: { seed } });
  const decisions = [];
  env.reset(seed);
  for (let [observed, , isOver] = env.last(); !isOver; [observed, , isOver] = env.last()) {
    const { view, legal, actions } = env.turn();
    const { seat } = view;
    const { name, bot } = at(seats, seat);
    const choice = findChoice(name, legal, await bot(view, legal, streams(seat)));
    const action = at(actions, choice);
    const observation = Array.from(observed.observation);
    decisions.push({ seat, bot: name, view, legal, choice, observation, actions, action });
    env.step(action);
  }
  const rewards = Object.values(env.rewards);
  return decisions.map((decision) => ({ ...decision, reward: rewards[decision.seat] }));
}

// An action that has come from a thread is a copy, and a plugin's may leave fields to their defaults.
function findChoice(bot: string, legal: readonly LegalAction[], action: unknown): number {
  const fields = Object.entries(Object(action));
  const choice = legal.findIndex((option) =>
    fields.every(([key, value]) => String(Object(option)[key]) === String(value)),
  );
  if (choice >= 0) return choice;
  throw new TartariaError("plugin-failed", {
    en: `The bot ${bot} returned ${quote(action)}, which is not in legal.`,
    es: `El bot ${bot} devolvió ${quote(action)}, que no está en legal.`,
  });
}
