import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { simulate } from "@tartaria/combat";
import * as duel from "@tartaria/combat/bots";
import { start } from "@tartaria/domino";
import { arena } from "@tartaria/domino/bots";
import { expect, test } from "vitest";
import { jsonLines, user } from "./cli.js";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const bot = (habit: string) => `"${process.execPath}" "${path("test-bot.mjs")}" ${habit}`;
const PYTHON = `python3 "${path("../../../docs/examples/bot.py")}"`;
const TYPESCRIPT = `"${path("../../../docs/node_modules/.bin/tsx")}" "${path("../../../docs/examples/bot.ts")}"`;
const first = <Action>(_: unknown, legal: readonly Action[]) => legal[0]!;

/** A command line, with a program called `mine` that has plenty of time unless the line says otherwise. */
function withMine(line: string, command: string) {
  const [group, name, ...flags] = line.split(" ");
  return [group!, name!, "--move-time=20000", "--program", `mine=${command}`, ...flags];
}

const pids = (home: string) => readFileSync(join(home, "pids"), "utf8").trim().split("\n");

// A killed process whose parent is gone may stay listed as a zombie, until the system's first process collects it.
const survivors = (home: string) =>
  spawnSync("ps", ["-o", "stat=", "-p", pids(home).join()], { encoding: "utf8" })
    .stdout.split("\n")
    .filter((state) => /^\s*[^Z\s]/.test(state));

test("a program plays as the same bot does in the library, and is sent only its seat's tiles", async () => {
  const { run, home } = user();
  const line = "domino arena --bots mine,expert --samples 5 -n 6 --seed 7 --workers 2 --json";
  const { stdout } = await run(withMine(line, bot("windows")));
  const asked: unknown[] = [];
  const noting = <Action>(view: unknown, legal: readonly Action[]) => {
    asked.push([view, legal]);
    return legal[0]!;
  };
  expect(JSON.parse(stdout)).toMatchObject(
    arena({ seed: 7, bots: [noting, "expert"], samples: 5 }, 6),
  );
  expect(survivors(home)).toEqual([]);

  const deals = [0, 1, 2].map((deal) => start({ seed: `7/${deal}` }));
  for (const deal of deals) deal.apply({ type: "advance" });
  const sent: unknown[] = [];
  const files = readdirSync(home).filter((name) => name.startsWith("sent-"));
  expect(files.length).toBeGreaterThanOrEqual(4);
  for (const file of files) {
    const [hello, ...turns] = jsonLines(readFileSync(join(home, file), "utf8"));
    expect(hello).toEqual({ type: "hello", protocol: 1, game: "domino" });
    expect(new Set(turns.map(({ view }) => view.seat)).size).toBe(1);
    for (const turn of turns) {
      sent.push([turn.view, turn.legal]);
      const { rules: _, teams: __, scores: ___, ...view } = turn.view;
      expect(Object.keys(turn)).toEqual(["type", "id", "view", "legal", "ms"]);
      const laid = view.table.map(({ tile }: { tile: number[] }) => JSON.stringify(tile));
      const named = JSON.stringify([view, turn.legal]).match(/\[\d,\d\]/g)!;
      const unlaid = named.filter((tile) => !laid.includes(tile));
      const dealt = deals.map((deal) => JSON.stringify(deal.view(view.seat).tiles));
      expect(dealt.some((hand) => unlaid.every((tile) => hand.includes(tile)))).toBe(true);
      expect(JSON.stringify(turn)).not.toContain("seed");
    }
  }
  expect(sent).toHaveLength(asked.length);
  expect(sent).toEqual(expect.arrayContaining(asked));
});

test.each([
  ["slow", "late", /did not answer "turn" within 1500 ms/],
  ["silent", "late", /flush/],
  ["crashing", "crash", /exit code 3: out of ideas/],
  ["illegal", "illegal", /choice was 99/],
  ["stale", "garbled", /where \{"id":3,"choice":…\} was due/],
  ["chatty", "garbled", /thinking \\u001b/],
  ["flooding", "flood", /more than 64 kB/],
])("a %s program forfeits, and the run goes on", async (habit, kind, cause) => {
  const { run, home } = user();
  const time = kind === "late" ? " --move-time 1500" : "";
  const line = `combat arena --bots mine,random -n 3 --seed 1 --workers 1 --json${time}`;
  const { code, stdout } = await run(withMine(line, bot(habit)));
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      wins: [0, 3],
      forfeits: [3, 0],
      forfeitCauses: [{ bot: "mine", kind, cause: expect.stringMatching(cause) }],
    },
  ]);
  expect([pids(home).length, survivors(home)]).toEqual([3, []]);
});

test("a program that never says hello is given up on, and one that is missing stops the run", async () => {
  const { run } = user();
  const line = "domino arena --bots greedy,mine -n 500 --workers 1 --start-time 200";
  const mute = await run(withMine(line, bot("mute")));
  expect(mute.stdout).toMatch(
    /greedy +won 500.*Forfeits by mine: 500\. The first cause: .*"hello"/s,
  );
  expect(
    await run(withMine("domino arena --bots greedy,mine -n 500", "./no-such-bot")),
  ).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/--program mine: its command could not be run.*no-such-bot/),
  });
});

test.each([
  ["domino arena --bots mine,expert --samples 2 -n 1000 --workers 1", "SIGINT", 130],
  ["domino play --players mine,random,random,random", "SIGTERM", 143],
] as const)("%s leaves no process behind on %s", async (line, signal, code) => {
  const { start, home } = user();
  const { child, ended } = start(withMine(line, bot("stuck")));
  await expect.poll(() => existsSync(join(home, "stuck")), { timeout: 30_000 }).toBe(true);
  expect(survivors(home).length).toBeGreaterThan(1);
  child.kill(signal);
  expect(await ended).toMatchObject({ code, stderr: expect.not.stringContaining("failed") });
  expect(survivors(home)).toEqual([]);
});

test("a program takes a seat in a match, and its forfeit leaves the match to be resumed", async () => {
  const { run, home, records } = user();
  const line = "domino play --rules block --players Ana:MINE,greedy --hands 2 --seed 1";
  const failed = await run(withMine(line, bot("illegal")));
  expect([failed.code, failed.stderr]).toEqual([
    1,
    expect.stringMatching(/was 99.*mine forfeits/s),
  ]);
  expect((await run(withMine("domino play --resume", bot("stubborn")))).code).toBe(0);
  expect(records().at(-1).replay.outcome).toMatchObject({ over: true, hands: 2 });
  expect(survivors(home)).toEqual([]);
});

test("a program plays the card game's simulations", async () => {
  const line =
    "combat simulate --rules conquest --players mine,greedy -n 4 --seed 1 --workers 1 --json";
  const { stdout } = await user().run(withMine(line, bot("good")));
  const bots = [first, duel.createBot("greedy")];
  const tally = simulate({ seed: 1, rules: "conquest", bots }, 4);
  expect(JSON.parse(stdout)).toMatchObject({ ...tally, forfeits: [0, 0] });
});

test.each([
  ["eager", /✓ Plays.*\n✗ Ignores a type/],
  ["stubborn", /✓ Ignores.*\n✗ Exits when its input ends/],
  ["illegal", /✓ Answers hello.*\n✗ Plays.*index into legal/],
])("bots check tells what a %s program gets wrong", async (habit, told) => {
  const { run, home } = user();
  const { code, stdout } = await run(["bots", "check", bot(habit), "--move-time=20000"]);
  expect([code, stdout, survivors(home)]).toEqual([1, expect.stringMatching(told), []]);
});

test("the manual's bots pass the check, get a rating, and play at an online table", async () => {
  const { run, start } = user();
  for (const command of [PYTHON, TYPESCRIPT]) {
    const { stdout } = await run(["bots", "check", command, "--move-time=20000", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, checks: { length: 4 } });
  }
  const line = "domino tournament --bots random,mine,blocker -n 600 --seed 1 --workers 1 --json";
  const { ratings, forfeits } = JSON.parse((await run(withMine(line, PYTHON))).stdout);
  expect([ratings.at(-1).bot, forfeits]).toEqual(["random", [0, 0, 0]]);

  const server = start("web --json --port 0");
  await expect.poll(() => server.seen.stdout, { timeout: 30_000 }).toContain("\n");
  const table = "--game domino --rules block --players human,greedy --hands 1 --json";
  const opened = await run(`online new --server ${JSON.parse(server.seen.stdout).url} ${table}`);
  const seated = await run(
    withMine(`online join ${JSON.parse(opened.stdout).url} --as mine --json`, PYTHON),
  );
  expect(seated).toMatchObject({ code: 0, stderr: expect.not.stringContaining("Warning") });
  expect(jsonLines(seated.stdout).at(-1).type).toBe("match-ended");
});

test.each([
  [["mine"], "expected NAME=COMMAND"],
  [["a,b=cat"], "expected a name of up to 40 letters"],
  [["Expert=cat"], 'the name "Expert" is taken'],
  [["humano=cat"], 'the name "humano" is taken'],
  [["mine=cat", "MINE=cat"], 'the name "MINE" is taken'],
])("--program %j is refused", async (programs, cause) => {
  const flags = programs.flatMap((program) => ["--program", program]);
  const result = await user().run(["domino", "arena", "-n2", "--bots=random,greedy", ...flags]);
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
