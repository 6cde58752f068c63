import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { play, simulate } from "@tartaria/domino";
import { arena, createBot } from "@tartaria/domino/bots";
import { expect, test } from "vitest";
import { domino } from "../../../docs/examples/plugin.mjs";
import { jsonLines, user } from "./cli.js";

const rules = { extends: "partnership", score: { tile: "dear-blanks" } };
const { extensions } = domino;
const HOUSE = "--plugin plugin.mjs --rules house.json --seed 1";

function author() {
  const one = user();
  one.write(
    "plugin.mjs",
    readFileSync(new URL("../../../docs/examples/plugin.mjs", import.meta.url)),
  );
  one.write("house.json", JSON.stringify(rules));
  return one;
}

test("a plugin's own rule is played, logged, replayed, verified and reviewed", async () => {
  const { run, records } = author();
  const players = "--players human,thrifty,sampler,blocker --hands 1";
  const played = await run(`domino play ${HOUSE} ${players} --json`, `h\n${"1\n".repeat(9)}`);
  expect(played).toMatchObject({ code: 0, stderr: expect.stringContaining("Try ") });
  const [{ id }] = records();
  const [replayed, bare, checked, unchecked, reviewed] = await Promise.all([
    run(`replay ${id} --plugin plugin.mjs --json`),
    run(`replay ${id}`),
    run("logs verify --plugin plugin.mjs --json"),
    run("logs verify --json"),
    run(`domino review ${id} --plugin plugin.mjs --budget 100 --samples 2 --json`),
  ]);
  expect(jsonLines(replayed.stdout).at(-1)).toEqual(jsonLines(played.stdout).at(-1));
  expect(bare).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--plugin.*tileWorth\.dear-blanks/),
  });
  expect(JSON.parse(checked.stdout)).toMatchObject({ ok: true, replays: 1 });
  expect(JSON.parse(unchecked.stdout)).toMatchObject({ ok: true, replays: 0, skipped: 1 });
  expect(reviewed.code).toBe(0);
});

test("two workers load a plugin's rule and its bot", async () => {
  const { run } = author();
  const simulated = await run(`domino simulate ${HOUSE} -n 200 --workers 2 --json`);
  expect(JSON.parse(simulated.stdout)).toMatchObject(simulate({ seed: 1, rules, extensions }, 200));
  const contest = await run(
    `domino arena ${HOUSE} --bots thrifty,blocker --matches -n 8 --workers 2 --json`,
  );
  const bots = [domino.bots.thrifty, "blocker"] as const;
  expect(JSON.parse(contest.stdout)).toMatchObject(
    arena({ seed: 1, rules, extensions, bots, matches: true }, 8),
  );
});

test("a CommonJS plugin brings a trait, an asynchronous duellist and an adventurer", async () => {
  const { run, write, records } = user();
  write(
    "own.cjs",
    `module.exports = {
      combat: {
        extensions: { trait: { thorns: ({ role }) => (role === "defender" ? { counter: 1 } : undefined) } },
        bots: { patient: async (_, legal) => legal.at(-1) },
      },
      adventure: { bots: { idle: () => [] } },
    };`,
  );
  write(
    "thorny.json",
    JSON.stringify({ extends: "conquest", races: { elf: { trait: "thorns" } } }),
  );
  const flags = "--plugin own.cjs --rules thorny.json --seed 1";
  const [played, rated, idled] = await Promise.all([
    run(`combat play ${flags} --players patient,human`, "1\n2\n3\n4\n5\n6\n7\n8\nt\n".repeat(200)),
    run(`combat tournament ${flags} --bots patient,random,greedy -n 10 --workers 1`),
    run("adventure autoplay --plugin own.cjs --bot idle --no-log --json"),
  ]);
  expect([played.code, (await run(`replay ${records()[0].id} --plugin own.cjs`)).code]).toEqual([
    0, 0,
  ]);
  expect(rated.stdout).toMatch(/^1 {2}greedy +\+\d+ +[+-]?\d+ to \+\d+ +· +[\d.]+% +[\d.]+%$/m);
  expect(JSON.parse(idled.stdout)).toMatchObject({ ticks: 0, finished: false });
});

test.each([
  ["export const domino = {", 2, /own\.mjs: Could not import it: SyntaxError/],
  ["export const dominoes = {}", 2, /found "dominoes"; expected an export called one of/],
  [
    "export const domino = { bots: { own: 1 } }",
    2,
    /domino\.bots\.own: found 1; expected a function/,
  ],
  ["export const domino = { bots: { Expert() {} } }", 2, /domino.bots: the name "Expert" is taken/],
  [
    "export const domino = { bots: { own: () => 0 } }",
    1,
    /own returned 0\. It must return an action/,
  ],
  [
    "export const domino = { bots: { own: (view) => view.no.such } }",
    1,
    /own threw TypeError.*own\.mjs:1/,
  ],
])("the plugin %s is refused with its cause", async (source, code, told) => {
  const { run, write } = user();
  write("own.mjs", source);
  expect(await run("domino arena --plugin own.mjs --bots own,random -n 2")).toMatchObject({
    code,
    stderr: expect.stringMatching(told),
  });
});

test("a sequential test stops early, at the same hand on any number of workers", async () => {
  const line = "domino arena --bots blocker,random --sprt 0,30 --seed 1 --json --workers";
  const [one, two] = await Promise.all([1, 2].map((workers) => user().run(`${line} ${workers}`)));
  const { seconds: _, ...result } = JSON.parse(one!.stdout);
  expect(JSON.parse(two!.stdout)).toMatchObject(result);
  expect([result.sprt.verdict, result.hands < 1000]).toEqual(["better", true]);
});

test("selfplay writes the same with any number of workers", async () => {
  const line = `domino selfplay ${HOUSE} --bots thrifty,sampler,random --samples 2 -n 25 --workers`;
  const [one, three] = await Promise.all([1, 3].map((count) => author().run(`${line} ${count}`)));
  expect(new Set(jsonLines(one.stdout).map(({ game }) => game)).size).toBe(25);
  expect(three.stdout).toBe(one.stdout);
});

test("a game of one's own is rated, with a plugin's bot and a program", async () => {
  const { run, write } = user();
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
  write("first.mjs", "export const whist = { bots: { first: (_, legal) => legal[0] } };");
  const whist = ["--plugin", path("../../../docs/examples/whist.mjs"), "--plugin", "first.mjs"];
  const mine = `--program=mine="${process.execPath}" "${path("test-bot.mjs")}" good`;
  const rate = (flags) => run([...`game tournament whist ${flags}`.split(" "), ...whist, mine]);
  const { stdout } = await rate("--bots first,mine,random -n 20 --seed 1 --move-time 20000 --json");
  const { ratings, pairings, forfeits } = JSON.parse(stdout);
  expect([ratings.length, pairings.length, forfeits]).toEqual([3, 3, [0, 0, 0]]);
  // These two play alike, so each deal is even.
  expect(pairings[0]).toMatchObject({ bots: ["first", "mine"], deals: [0, 0, 10, 0, 0] });
  expect((await rate("--bots first,random")).stdout).toMatch(/Matches a pairing: 200\..*first/s);
  expect(await rate("--bots first,random --seats 5")).toMatchObject({ code: 2, stdout: "" });
});

test("selfplay writes each decision of the games that the library plays", async () => {
  const { stdout } = await author().run(`domino selfplay ${HOUSE} --bots thrifty,blocker -n 2`);
  const lines = jsonLines(stdout).filter(({ game }) => game === 1);
  const bots = [domino.bots.thrifty, createBot("blocker", { extensions })];
  const { game } = play({ seed: "1/1", rules, hands: 1 }, { bots: [...bots, ...bots], extensions });
  expect(lines.map(({ legal, choice }) => legal[choice])).toEqual(game.snapshot().actions.slice(1));
  for (const { seat, bot, reward, action, actions, choice, observation } of lines) {
    expect([bot, reward, action, observation.length]).toEqual([
      seat % 2 ? "blocker" : "thrifty",
      seat % 2 === game.outcome.winner ? 1 : -1,
      actions[choice],
      182,
    ]);
  }
});
