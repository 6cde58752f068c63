import * as combat from "@tartaria/combat";
import type { Game } from "@tartaria/core";
import * as domino from "@tartaria/domino";
import { bareCombat } from "../baselines/bare-combat.js";
import { bareDomino } from "../baselines/bare-domino.js";
import { boardgameCombat } from "../baselines/boardgame-combat.js";
import { boardgameDomino } from "../baselines/boardgame-domino.js";
import { Dice } from "../baselines/dice.js";
import {
  CLI,
  type Comparison,
  checkSameGame,
  compare,
  cpuTime,
  median,
  node,
  rate,
  type Target,
} from "../measure.js";

const DATE = "2026-12-25";
const ROUNDS = 3;
const SIMULATED = 3_000_000;
const SLOWER_GAMES = 300_000;
const BARE = 1_000_000;
const DEALS = 101;
const SOLVER_ALLOWANCE = 20_000;

const TELL_CPU_TIME = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    console.log(user + system);
  });`;

/** The engines' speed. */
export const ENGINES: readonly Target[] = [
  {
    name: "combat-simulate",
    against: "a bare loop",
    unit: "matches/s",
    goal: ["at least", 0.6],
    measure: () => {
      checkSameGame("attacks a match", bareCombat(100_000) / 100_000, meanAttacks(), 0.01);
      return compare(ROUNDS, simulated("combat"), () => rate(BARE, bareCombat));
    },
  },
  {
    name: "domino-simulate",
    against: "a bare loop",
    unit: "hands/s",
    goal: ["at least", 0.6],
    measure: () => {
      checkSameGame("points a hand", bareDomino(100_000) / 100_000, meanPoints(), 0.02);
      return compare(ROUNDS, simulated("domino"), () => rate(BARE, bareDomino));
    },
  },
  {
    name: "cuban-simulate",
    against: "double-six",
    unit: "hands/s",
    goal: ["at least", 0.25],
    measure: () => compare(ROUNDS, simulated("domino", "cuban"), simulated("domino")),
  },
  ...["draw", "all-fives"].map(
    (rules): Target => ({
      name: `${rules}-simulate`,
      against: "the bare double-six loop",
      unit: "hands/s",
      goal: ["at least", 0.12],
      measure: () =>
        compare(ROUNDS, simulated("domino", rules, SLOWER_GAMES), () => rate(BARE, bareDomino)),
    }),
  ),
  {
    name: "extended-simulate",
    against: "the bare classic loop",
    unit: "matches/s",
    goal: ["at least", 0.06],
    measure: () =>
      compare(ROUNDS, simulated("combat", "extended", SLOWER_GAMES), () => rate(BARE, bareCombat)),
  },
  {
    name: "combat-steps",
    against: "boardgame.io",
    unit: "matches/s",
    goal: ["at least", 100],
    measure: () => {
      checkSameGame("attacks a match", boardgameCombat(400) / 400, meanAttacks(), 0.05);
      const own = stepped((seed) => combat.start({ seed, date: DATE }));
      return compare(ROUNDS, own, () => rate(300, boardgameCombat));
    },
  },
  {
    name: "domino-steps",
    against: "boardgame.io",
    unit: "hands/s",
    goal: ["at least", 100],
    measure: () => {
      checkSameGame("points a hand", boardgameDomino(600) / 600, meanPoints(), 0.1);
      const own = stepped((seed) => domino.start({ seed, hands: 1 }));
      return compare(ROUNDS, own, () => rate(400, boardgameDomino));
    },
  },
  {
    name: "two-workers",
    against: "one",
    unit: "matches/s",
    goal: ["at least", 1.7],
    measure: () =>
      compare(
        ROUNDS,
        () => onTheClock(2),
        () => onTheClock(1),
      ),
  },
  {
    name: "solver",
    against: "20,000 bare hands",
    unit: "ms",
    goal: ["at most", 1],
    measure: solving,
  },
];

function meanAttacks(): number {
  return combat.simulate({ seed: 1, date: DATE }, 100_000).attacks / 100_000;
}

function meanPoints(): number {
  return domino.simulate({ seed: 1 }, 100_000).points / 100_000;
}

// Through the command, so its start, its thread and its messages are paid for.
function simulated(game: string, rules?: string, count = SIMULATED): () => number {
  const flags = rules ? [`--rules=${rules}`] : [];
  const args = ["--import", TELL_CPU_TIME, CLI, game, "simulate", `-n${count}`, ...flags];
  return () => {
    const lines = node([...args, "--workers=1", "--seed=1", "--json"])
      .trim()
      .split("\n");
    return (1e6 * count) / Number(lines.at(-1));
  };
}

function onTheClock(workers: number): number {
  const flags = [`-n${SIMULATED}`, `--workers=${workers}`, "--seed=1", "--json"];
  return SIMULATED / JSON.parse(node([CLI, "combat", "simulate", ...flags])).seconds;
}

function stepped<Action>(
  start: (seed: number) => Game<Action, unknown, unknown, unknown>,
): () => number {
  const dice = new Dice();
  const playAll = (games: number): number => {
    let events = 0;
    for (let seed = 0; seed < games; seed++) {
      for (const game = start(seed); !game.over; ) {
        const legal = game.legal();
        events += game.apply(legal[dice.below(legal.length)] as Action).length;
      }
    }
    return events;
  };
  playAll(5000);
  return () => rate(30_000, playAll);
}

function solving(): Promise<Comparison> {
  const rules = "partnership-all";
  const positions = Array.from({ length: DEALS }, (_, seed) => {
    const match = domino.start({ seed, rules });
    match.apply({ type: "advance" });
    return { hands: [0, 1, 2, 3].map((seat) => match.view(seat).tiles), ends: null, turn: 0 };
  });
  return compare(
    ROUNDS,
    () => median(positions.map((position) => cpuTime(() => domino.solve(position, { rules })))),
    () => (1000 * SOLVER_ALLOWANCE) / rate(BARE, bareDomino),
  );
}
