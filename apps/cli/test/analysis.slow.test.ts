import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { jsonLines, user } from "./cli.js";

const SOLVED = new URL(
  "../../../packages/domino/test/fixtures/domino-solved.jsonl",
  import.meta.url,
);

describe("long runs", () => {
  test.each([
    [
      "combat simulate -n 3001",
      { matches: 3001, attacks: expect.any(Number), wins: expect.any(Array) },
    ],
    ["domino simulate -n 3001 --rules cuban", { hands: 3001 }],
    ["domino arena --bots blocker,greedy -n 101", { hands: 101, winRate: expect.any(Number) }],
  ])("%s gives the same with any number of workers", async (line, fields) => {
    const { run } = user();
    const [one, three] = await Promise.all(
      [1, 3].map(async (workers) =>
        JSON.parse((await run(`${line} --seed 1 --json --workers ${workers}`)).stdout),
      ),
    );
    expect(one).toMatchObject({ ...fields, seconds: expect.any(Number) });
    expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
  });

  test("draw their results, in either language", async () => {
    const { run } = user();
    const combat = await run(
      "combat simulate -n 20 --rules tactical --players bot,random --workers 1",
    );
    expect(combat.stdout).toMatch(/Player 1 \(bot\) +\d+\.\d\d% \(.*█.*Rounds in a match\n.*█/s);
    expect(combat.stderr).toMatch(/^Seed: \d+/);
    expect((await run("domino simulate -n 50 --workers 1 --lang es")).stdout).toMatch(
      /Tranca +\d+,\d\d%/,
    );
  });

  test("show progress, and stop on Ctrl-C", async () => {
    const { child, seen, ended } = user().start("domino simulate -n 999999999999 --workers 1");
    await vi.waitFor(() => expect(seen.stderr).toMatch(/0% \(\d+\/999999999999/), 30_000);
    child.kill("SIGINT");
    expect((await ended).code).toBe(130);
  });
});

test("a tournament's progress names its pairing in a pipe", async () => {
  const line = "domino tournament --bots random,greedy,blocker -n 100000000 --workers 1";
  const { child, seen, ended } = user().start(line);
  await vi.waitFor(() => expect(seen.stderr).toContain("%"), 30_000);
  child.kill("SIGINT");
  expect((await ended).stderr).toMatch(/^1\/3 {2}random – greedy: \d+% \(\d+\/100000000/m);
});

test("combat odds gives the nine pairings of a roster, by either starter", async () => {
  const { run } = user();
  const roster = (await run("combat roster --seed 7")).stdout;
  const { duels } = JSON.parse((await run("combat odds --roster - --json", roster)).stdout);
  expect(duels).toHaveLength(18);
  expect(duels[1]).toMatchObject({ cards: [0, 3], starter: 1 });
  for (const { win, draw, loss } of duels) expect(win + draw + loss).toBeCloseTo(1, 12);
});

test("a person plays the tactical bot, and the log replays what both chose", async () => {
  const { run, records } = user();
  const line = "combat play --rules tactical --players Ana:human,bot --seed 7";
  const { code, stdout, stderr } = await run(line, "1\n2\n3\n".repeat(100));
  expect([code, stdout]).toEqual([0, expect.stringContaining("Player 1 (Ana)")]);
  expect(new Set(stderr.match(/^\w+(?=, who)/gm))).toEqual(new Set(["Ana"]));
  // The seed would have given the rolls away, so only the replay's opening has it.
  const replayed = (await run(`replay ${records()[0].id}`)).stdout;
  expect(replayed).toBe(stdout.replace(/(Fought on [\d-]+)/, "$1, with seed 7"));
});

describe("domino solve", () => {
  const lines = readFileSync(SOLVED, "utf8").trim().split("\n");

  test("prints a value and a best play for each position", async () => {
    const some = [...lines.slice(0, 10), lines.at(-1)].join("\n");
    const { code, stdout } = await user().run(
      "domino solve - --rules partnership-all --json",
      some,
    );
    expect(code).toBe(0);
    expect(jsonLines(stdout)).toMatchObject(jsonLines(some).map(({ value }) => ({ value })));
    expect(jsonLines(stdout).at(-1).best).toEqual({ tile: expect.any(Array), face: null });
  });

  test("goes on past a position that is too large or wrong, and names its line", async () => {
    const input = [lines.at(-1), '{"hands":[],"turn":0}', lines[0]].join("\n");
    const { code, stdout, stderr } = await user().run(
      "domino solve - --rules partnership-all --budget 999 --json",
      input,
    );
    expect([code, jsonLines(stdout).map(({ value }) => value)]).toEqual([2, [null, null, -28]]);
    expect(stderr).toMatch(/line 1: .*budget of 999 positions.*line 2, ends: missing/s);
  });
});

test("domino review judges every move of a logged game, and no other game", async () => {
  const { run, records } = user();
  await run("domino protocol --players greedy,random,greedy,random --seed 3");
  await run("combat play");
  const [domino, combat] = records();
  const moves = jsonLines((await run(`domino review ${domino.id} --json`)).stdout);
  expect(moves.map(({ played }) => played)).toEqual(domino.replay.actions.slice(1));
  expect(moves.some(({ cost, exact }) => exact && cost > 0)).toBe(true);
  expect((await run(`domino review ${domino.id} --budget 50 --samples 20`)).stdout).toMatch(
    /~\d+\.\d ±\d+\.\d\s+better: \[/,
  );
  expect(await run(`domino review ${combat.id}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"combat"'),
  });
});
