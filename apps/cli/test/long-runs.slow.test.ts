import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createRecord } from "@tartaria/log-store";
import { expect, test } from "vitest";
import { jsonLines, user } from "./cli.js";

const HUGE_SET = {
  extends: "draw",
  set: { highest: 18, heads: 4, hand: 7 },
  seats: { players: [2, 8] },
};
const LONG_DUEL = {
  cardsPerPlayer: 10,
  attacksPerRound: 1,
  dodge: { chance: 90 },
  rewardAmounts: { health: 1000 },
  ranges: { health: [1000, 1000], armor: [100, 100] },
};
const HUGE_MATCH = "domino play --rules rules.json --players greedy,greedy --seed 1";
const TIMEOUT = 240_000;

test(
  "a match whose text is too long for the log is saved with its replay",
  async () => {
    const { run, write, records } = user();
    write("rules.json", JSON.stringify(LONG_DUEL));
    const { code, stdout, stderr } = await run("combat play --seed 1 --rules rules.json");
    expect([code, stderr]).toEqual([0, expect.stringContaining("the middle of its text")]);
    const [{ text, replay }] = records();
    const [start, end] = text.split(/\n\[… .* …\]\n/);
    expect([stdout.startsWith(start), stdout.endsWith(end)]).toEqual([true, true]);
    expect(replay.outcome.winner).not.toBeNull();
  },
  TIMEOUT,
);

test(
  "a match whose replay is too long says so first, runs in a small heap, and is saved",
  async () => {
    const { start, write, records } = user({ NODE_OPTIONS: "--max-old-space-size=64" });
    write("rules.json", JSON.stringify(HUGE_SET));
    const { child, ended } = start(`${HUGE_MATCH} --hands 1500`);
    expect(String(await once(child.stderr, "data"))).toMatch(/the replay of about \d+ such hands/);
    expect((await ended).code).toBe(0);
    expect(records()).toMatchObject([
      { summary: expect.stringMatching(/1500 hands/), replay: null },
    ]);
  },
  TIMEOUT,
);

test("a match with a large set replays, though its deals were not kept", async () => {
  const { run, write } = user();
  write("rules.json", JSON.stringify(HUGE_SET));
  await run(`${HUGE_MATCH} --hands 3`);
  expect((await run("logs verify")).stdout).toMatch(/Replays checked: 1\. No damage/);
});

test("Ctrl-C stops an import, and keeps the games that went in", async () => {
  const { start, write, log, records, run } = user();
  const games = Array.from({ length: 100_000 }, () =>
    createRecord({ game: "chess", summary: "", text: "" }),
  );
  write("games.json", JSON.stringify(games));
  const { child, ended } = start("logs import games.json");
  await expect.poll(() => existsSync(log), { timeout: 20_000, interval: 10 }).toBe(true);
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
  expect(records().length).toBeLessThan(games.length);
  expect((await run("logs verify")).code).toBe(0);
});

test("Ctrl-C stops autoplay, which is saved as unfinished", async () => {
  const { start, records } = user();
  const { child, ended } = start("adventure autoplay --complete");
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
  expect(records()[0].summary).toMatch(/^Unfinished/);
});

test("Ctrl-C cuts one long computation short", async () => {
  const { start, write } = user();
  const races = { human: null, elf: null, orc: null, troll: null, wizard: null };
  const rules = { extends: "extended", races, cardsPerPlayer: 10, ranges: { health: [500, 500] } };
  write("rules.json", JSON.stringify(rules));
  const { child, ended } = start("combat odds --rules rules.json");
  await once(child.stderr, "data");
  await new Promise((resolve) => setTimeout(resolve, 300));
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stdout: "" });
});

test("SIGTERM keeps what was typed for --manual", async () => {
  const { start, home } = user();
  const { child, seen, ended } = start("combat play --manual");
  child.stdin.write("elf\nLia\n");
  await expect.poll(() => seen.stderr, { timeout: 20_000 }).toContain("nickname");
  child.kill("SIGTERM");
  expect((await ended).code).toBe(143);
  expect(readdirSync(home)).toEqual([expect.stringMatching(/^draft-/)]);
});

test("a review names the double that a tile was played on", async () => {
  const { run, records } = user();
  await run("domino play --rules all-fives --players random,random --hands 2 --seed 11");
  const review = `domino review ${records()[0].id} --samples 1 --budget 1`;
  expect((await run(review)).stdout).toMatch(/on the (arm of the )?double \d/);
  expect(jsonLines((await run(`${review} --json`)).stdout)[0]).not.toHaveProperty("faces");
});
