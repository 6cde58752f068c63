import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, user } from "./cli.js";

/** Runs a command with a plugin whose bot `stuck` plays so many moves, and presses Ctrl-C when it stops. */
async function interrupt(line, moves = 0) {
  const person = user();
  person.write(
    "stuck.mjs",
    `import { writeFileSync } from "node:fs";
    let moves = 0;
    const stuck = (view, legal) => {
      if (moves++ < ${moves}) return legal[0];
      writeFileSync("stuck", "");
      return new Promise((resolve) => setTimeout(resolve, 60_000));
    };
    export const domino = { bots: { stuck } };
    export const combat = { bots: { stuck } };`,
  );
  const { child, ended } = person.start(`${line} --seed 1 --plugin stuck.mjs`);
  await expect.poll(() => existsSync(join(person.home, "stuck")), { timeout: 30_000 }).toBe(true);
  child.kill("SIGINT");
  return { ...person, ...(await ended) };
}

test.each([
  ["domino", "random,greedy"],
  ["combat", "random,greedy"],
])("Ctrl-C in a tournament of %s prints the finished pairings", async (game, bots) => {
  const line = `${game} tournament -n 10 --workers 1 --json --bots ${bots}`;
  const { code, stdout, run } = await interrupt(`${line},stuck`);
  const { pairings, ratings } = JSON.parse((await run(`${line} --seed 1`)).stdout);
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { pairings, ratings, interrupted: true }]);
});

test("the table of such a tournament says that it is not whole", async () => {
  const { stdout } = await interrupt("domino tournament -n 10 --bots random,greedy,stuck");
  expect(stdout).toMatch(/1 +\w+ .*%.*\n.*Stopped early\. Pairings played: 1 of 3\./s);
});

test("a program that cannot be run does not cost the pairings before it", async () => {
  const line = "domino tournament -n 10 --json --bots random,greedy,mine --program mine=./none";
  const { code, stdout } = await user().run(line);
  expect([code, JSON.parse(stdout).pairings.length]).toEqual([2, 1]);
});

test.each([
  ["domino arena --bots stuck,greedy", "hands"],
  ["combat simulate --rules tactical --players stuck,random", "matches"],
])("Ctrl-C in %s prints what a run of the finished games does", async (command, count) => {
  const line = `${command} --workers 1 --json`;
  const { code, stdout, stderr, run } = await interrupt(`${line} -n 100000`, 300);
  const { seconds, interrupted, ...cut } = JSON.parse(stdout);
  expect([code, stderr]).toEqual([130, expect.stringContaining(`Stopped after ${cut[count]}`)]);
  const whole = await run(`${line} -n ${cut[count]} --seed 1 --plugin stuck.mjs`);
  expect(JSON.parse(whole.stdout)).toMatchObject(cut);
});

test("Ctrl-C in selfplay keeps the finished games beside the output", async () => {
  const { home, stderr } = await interrupt(
    "domino selfplay --bots stuck -n 99 --workers 1 -o games.jsonl",
    60,
  );
  const [kept, ...others] = readdirSync(home).filter((name) => name.startsWith("games"));
  expect([kept, others]).toEqual([expect.stringMatching(/\.partial$/), []]);
  expect(stderr).toContain(kept);
  const games = jsonLines(readFileSync(join(home, kept), "utf8")).map(({ game }) => game);
  expect([...new Set(games)]).toEqual([0, 1]);
});
