import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  Arena,
  type ArenaOptions,
  checkProgram,
  playContest,
  playTournament,
} from "@tartaria/arena";
import { defineGame, Random } from "@tartaria/core";
import { arena as playHere } from "@tartaria/domino/bots";
import { createEnv } from "@tartaria/domino/env";
import { domino } from "@tartaria/domino/game";
import { expect, onTestFinished, test, vi } from "vitest";

// Threads take their process's flags, and the runner's would lead them to the TypeScript sources.
vi.mock("piscina", async (importOriginal) => {
  const { Piscina } = await importOriginal();
  return {
    Piscina: class extends Piscina {
      constructor(options) {
        super({ ...options, execArgv: [] });
      }
    },
  };
});

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const DOMINO = path("../../domino/dist/game.js");
const ONE_HAND = { hands: 1 };

function open(options: ArenaOptions) {
  const arena = new Arena({ moveTime: 20_000, startTime: 20_000, ...options });
  onTestFinished(() => arena.close());
  return arena;
}

function scratch(name: string, content = "") {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-arena-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A program that asks for observations, notes each turn in a file, and answers with this expression's number. */
function learner(action: string, notes = scratch("notes")) {
  const source = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { type, id, actions } = JSON.parse(line);
    if (type === "hello") console.log('{"name":"learner","observation":true}');
    if (type !== "turn") return;
    require("node:fs").appendFileSync(${JSON.stringify(notes)}, line + "\\n");
    console.log(JSON.stringify({ id, action: ${action} }));
  });`;
  return `"${process.execPath}" "${scratch("learner.cjs", source)}"`;
}

test("a program rates a Python bot, which plays as the same bot does in the engine", async () => {
  const arena = open({ programs: { mine: `python3 "${path("../../../docs/examples/bot.py")}"` } });
  const entry = { bots: ["random", "mine"], games: 200, seed: 1, settings: ONE_HAND };
  const { ratings, pairings } = await playTournament(arena, domino, entry);

  const rate = ({ tile = [] }) => tile[0] + tile[1] + (tile[0] === tile[1] ? 10 : 0);
  const doublesFirst = (_, legal) =>
    legal.reduce((best, one) => (rate(one) > rate(best) ? one : best));
  const { wins, deals } = playHere({ seed: "1/random,mine", bots: ["random", doublesFirst] }, 200);
  expect(pairings).toMatchObject([{ wins, deals, forfeits: [0, 0] }]);
  expect(ratings.map(({ bot }) => bot)).toEqual(["mine", "random"]);
});

test.each([
  ["partnership", 4],
  ["all-fives", 2],
  ["mexican-train", 3],
])(
  "under %s a process is sent the environment's numbers, and answers with one",
  async (rules, players) => {
    const notes = scratch("notes");
    const bot = open({ programs: { learner: learner("actions.at(-1)", notes) } }).bot(
      domino,
      "learner",
    );
    const env = createEnv({ rules, players, matches: true });
    env.reset(3);
    const due = [];
    while (!env.last()[2] && due.length < 150) {
      const { view, legal, actions } = env.turn();
      due.push({ observation: [...env.last()[0].observation], actions });
      expect(await bot(view, legal, new Random(0), view.seat)).toEqual(legal.at(-1));
      env.step(actions.at(-1));
    }
    const sent = readFileSync(notes, "utf8").trim().split("\n");
    expect(sent.map((line) => JSON.parse(line))).toMatchObject(due);
  },
);

test("an action's number that was not offered is a forfeit", async () => {
  const arena = open({ programs: { learner: learner("999") } });
  const entry = { bots: ["learner", "random"], games: 2, seed: 1, settings: ONE_HAND };
  expect((await playContest(arena, domino, entry)).forfeits).toEqual([2, 0]);
  expect(arena.faultOf("learner")).toMatchObject({
    kind: "illegal",
    message: expect.stringMatching(/999, and must be one of actions: \d/),
  });
});

test("a game with no environment tells a program that it has no observations", async () => {
  const coin = defineGame({
    name: "coin",
    seats: 2,
    setup: () => ({ calls: 0 }),
    turn: ({ calls }) => (calls < 2 ? calls : null),
    legal: () => [{ type: "call" }],
    apply: (state) => void state.calls++,
    view: (state) => state,
    winners: () => [0],
  });
  const { value } = await checkProgram(coin, learner("0")).next();
  expect([value.check, value.fault.message]).toEqual([
    "hello",
    expect.stringContaining("coin has none"),
  ]);
});

test("workers play a plugin's bot, and count what one thread does", async () => {
  const plugin = scratch(
    "last.mjs",
    "export const domino = { bots: { last: (_, legal) => legal.at(-1) } };",
  );
  const arena = open({ modules: [DOMINO, plugin], workers: 2 });
  const entry = { bots: ["last", "blocker"], games: 101, seed: 5, settings: ONE_HAND };
  const { tally } = await playContest(arena, await arena.load("domino"), entry);
  expect(tally).toEqual(playHere({ seed: 5, bots: [(_, legal) => legal.at(-1), "blocker"] }, 101));
});

test("a hosted bot that is hurried is told to stop, though no other table waits", async () => {
  const module = scratch(
    "patient.mjs",
    `import { domino as game } from ${JSON.stringify(pathToFileURL(DOMINO))};
    const loadBot = async (_, { shouldStop }) => async () => {
      await new Promise((resolve) => setTimeout(resolve, 50));
      return { wasStopped: shouldStop() };
    };
    export const games = [{ ...game, loadBot }];`,
  );
  const hosted = open({ modules: [module] }).host(domino);
  const turn = { seat: 0, view: {}, legal: [] };
  expect(await hosted.think("expert", turn, true)).toEqual({ wasStopped: true });
  expect(await hosted.think("expert", turn, false)).toEqual({ wasStopped: false });
});

test.each([
  ["this thread", undefined],
  ["workers", [DOMINO]],
])("a signal stops a contest in %s, which gives the games so far", async (_, modules) => {
  const stop = new AbortController();
  const { played, tally, interrupted } = await playContest(
    open({ modules, signal: stop.signal }),
    domino,
    {
      bots: ["greedy", "random"],
      games: 1e12,
      seed: 1,
      settings: ONE_HAND,
      onProgress: () => void setTimeout(() => stop.abort()),
    },
  );
  expect([interrupted, tally]).toEqual([
    true,
    playHere({ seed: 1, bots: ["greedy", "random"] }, played),
  ]);
});

test("threads that cannot start fail every task that waits for them", async () => {
  const arena = open({ worker: new URL("missing.js", import.meta.url), workers: 1 });
  const match = domino.start(domino.readSettings({}), ["a", "b", "c", "d"], "1");
  const think = async () => arena.bot(domino, "expert")(match.view(0), [], new Random(0), 0);
  const answers = await Promise.allSettled([think(), think(), think(), think()]);
  expect(answers).toMatchObject(Array(4).fill({ reason: { code: "worker-failed" } }));
});

test("bad input is refused with its place", async () => {
  const entry = { bots: ["random", "greedy"], games: 2, seed: 1 };
  expect(() => new Arena({ workers: 0 })).toThrow(/workers: found 0/);
  expect(() => new Arena({ programs: { mine: ["python3"] } })).toThrow(/programs\.mine: found/);
  await expect(playContest(open({}), domino, { ...entry, games: 0.5 })).rejects.toThrow(
    /games: found/,
  );
  await expect(
    playTournament(open({}), domino, { ...entry, bots: ["random", "nobody"] }),
  ).rejects.toThrow(/no bot called "nobody"/);
  await expect(playContest(open({ modules: [] }), domino, entry)).rejects.toMatchObject({
    code: "unknown-game",
  });
});
