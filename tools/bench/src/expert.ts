// The strength of dominoes' `expert`, and its time for a move.
import { gameSeed, rateOf } from "@tartaria/core";
import { type Bot, play, presets, start } from "@tartaria/domino";
import { arena, type BotName, createBot, summarizeArena } from "@tartaria/domino/bots";
import { show, verdict } from "./verdict.js";

const SEED = "bench";
const HAND_GOAL_MS = 20;
const MATCH_GOAL_MS = 50;

/** These presets are Tartaria's own, and have no target. */
const INVENTED = ["tri", "shuffle"];

/** `GAMES=100` gives any of these rows a quicker and rougher run. */
const GAMES = Number(process.env.GAMES) || undefined;

/** The rows of `bench:bots` that measure `expert`. */
export const EXPERT = [
  { name: "expert-greedy", run: () => handsAgainst("greedy", 0.76) },
  { name: "expert-sampler", run: () => handsAgainst("sampler", 0.6) },
  ...Object.keys(presets).map((rules) => ({
    name: `match-${rules}`,
    run: () => matchesAgainstBlocker(rules),
  })),
];

function handsAgainst(rival: BotName, target: number): string {
  const { expert, pace } = timedExpert();
  const hands = GAMES ?? 10_000;
  const tally = arena({ seed: SEED, rules: "partnership-all", bots: [expert, rival] }, hands);
  const { winRate, interval } = summarizeArena(tally);
  const met = winRate >= target && pace() <= HAND_GOAL_MS;
  const goal = verdict(`${Math.round(100 * target)}% within ${HAND_GOAL_MS} ms`, met);
  return `wins ${show({ rate: winRate, interval })} of ${hands} hands, at ${pace().toFixed(1)} ms a move; ${goal}`;
}

// One side is `expert`'s and the rest are `blocker`'s. It plays each seed from every side in turn.
function matchesAgainstBlocker(rules: string): string {
  const { expert, pace } = timedExpert();
  const blocker = createBot("blocker");
  const { teams, setup } = start({ seed: SEED, rules });
  const sides = teams.length;
  const matches = GAMES ?? 200;
  let won = 0;
  for (let match = 0; match < matches; match++) {
    const side = match % sides;
    const bots = setup.players.map((_, seat) => (seat % sides === side ? expert : blocker));
    const { game } = play({ seed: gameSeed(SEED, Math.floor(match / sides)), rules }, { bots });
    if (game.outcome.winner === side) won++;
  }
  const result = `wins ${show(rateOf(won, matches))} of ${matches} matches of ${sides} sides, at ${pace().toFixed(1)} ms a move`;
  if (INVENTED.includes(rules)) return result;
  const target = sides === 2 ? 0.65 : 1.3 / sides;
  const met = won / matches >= target && pace() <= MATCH_GOAL_MS;
  return `${result}; ${verdict(`${(100 * target).toFixed(1)}% within ${MATCH_GOAL_MS} ms`, met)}`;
}

// `pace` is the mean processor time of its moves so far, forced ones too, in milliseconds.
function timedExpert(): { readonly expert: Bot; readonly pace: () => number } {
  const bot = createBot("expert");
  let [moves, microseconds] = [0, 0];
  const expert: Bot = (...position) => {
    const before = process.cpuUsage();
    const action = bot(...position);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
    moves++;
    return action;
  };
  return { expert, pace: () => microseconds / moves / 1000 };
}
