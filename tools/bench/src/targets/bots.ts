import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bot, start } from "@tartaria/domino";
import { arena } from "@tartaria/domino/bots";
import { createEnv } from "@tartaria/domino/env";
import { Dice } from "../baselines/dice.js";
import {
  CLI,
  type Comparison,
  compare,
  cpuTime,
  node,
  type Target,
  withFolder,
} from "../measure.js";

const ROUNDS = 5;
const STEPPED_HANDS = 20_000;
const PIPED_HANDS = 3000;

// It reads only the id, so that its own time hides none of the host's.
const PROMPT_BOT = String.raw`
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const id = /"id":(\d+)/.exec(line)?.[1];
    process.stdout.write(id ? '{"id":' + id + ',"choice":0}\n' : '{"name":"prompt"}\n');
  });`;

/** What other people's bots wait for. */
export const BOTS: readonly Target[] = [
  {
    name: "env-steps",
    against: "legal and apply",
    unit: "steps/s",
    goal: ["at least", 0.5],
    measure: () => compare(ROUNDS, stepRate(envSteps), stepRate(plainSteps)),
  },
  {
    name: "program-turns",
    against: "a bare pipe",
    unit: "turns/s",
    measure: () => withFolder(roundTrips),
  },
];

function stepRate(play: (dice: Dice) => number): () => number {
  return () => {
    let steps = 0;
    const milliseconds = cpuTime(() => {
      steps = play(new Dice());
    });
    return (1000 * steps) / milliseconds;
  };
}

function plainSteps(dice: Dice): number {
  let steps = 0;
  for (let seed = 0; seed < STEPPED_HANDS; seed++) {
    const match = start({ seed, hands: 1 });
    for (match.apply({ type: "advance" }); !match.over; steps++) {
      const legal = match.legal();
      match.apply(legal[dice.below(legal.length)] ?? { type: "advance" });
    }
  }
  return steps;
}

function envSteps(dice: Dice): number {
  const env = createEnv();
  const allowed = new Int32Array(env.actionCount);
  let steps = 0;
  for (let seed = 0; seed < STEPPED_HANDS; seed++) {
    for (env.reset(seed); ; steps++) {
      const [{ actionMask }, , terminated] = env.last();
      if (terminated) break;
      let count = 0;
      for (let action = 0; action < actionMask.length; action++) {
        if (actionMask[action]) allowed[count++] = action;
      }
      env.step(allowed[dice.below(count)] ?? null);
    }
  }
  return steps;
}

// Both are timed on the clock, since most of a round trip is spent in the other process and the kernel.
function roundTrips(folder: string): Promise<Comparison> {
  const lines: string[] = [];
  const noting: Bot = (view, legal) => {
    lines.push(
      `${JSON.stringify({ type: "turn", id: lines.length + 1, view, legal, ms: 1000 })}\n`,
    );
    return legal[0] ?? { type: "advance" };
  };
  arena({ seed: 1, bots: [noting, noting] }, PIPED_HANDS);
  const bot = join(folder, "bot.cjs");
  writeFileSync(bot, PROMPT_BOT);
  const flags = [`--program=p="${process.execPath}" "${bot}"`, "--bots=p,p", `-n${PIPED_HANDS}`];
  const args = [CLI, "domino", "arena", ...flags, "--workers=1", "--seed=1", "--json"];
  return compare(
    3,
    () => lines.length / JSON.parse(node(args)).seconds,
    () => barePipe(bot, lines),
  );
}

// The same lines to the same program, with no game behind them. Like the command's, its time includes the start.
async function barePipe(bot: string, lines: readonly string[]): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, [bot], { env: {} });
  let sent = 0;
  const send = (): unknown =>
    sent < lines.length ? child.stdin.write(lines[sent++]) : child.stdin.end();
  child.stdout.on("data", send);
  send();
  await once(child, "close");
  return (1000 * lines.length) / (performance.now() - started);
}
