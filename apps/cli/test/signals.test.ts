import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "./cli.js";
import { terminal, terminalTest } from "./terminal.js";

const GREEDY = "--players greedy,greedy,greedy,greedy --hands 1000000";
const UNFINISHED = [{ summary: expect.stringContaining("unfinished") }];

test.each([
  [`domino play ${GREEDY}`, "SIGINT", 130],
  [`domino protocol ${GREEDY}`, "SIGTERM", 143],
  ["domino play --players expert,expert,expert,expert --hands 1000", "SIGINT", 130],
  ["domino play", "SIGTERM", 143],
  ["combat play --rules tactical", "SIGHUP", null],
] as const)("%s stops on %s, and is saved", async (line, signal, code) => {
  const { start, records, run } = user();
  const { child, ended } = start(line);
  await once(child.stdout, "data");
  child.kill(signal);
  expect((await ended).code).toBe(code);
  expect(records()).toMatchObject(UNFINISHED);
  expect((await run("logs verify")).code).toBe(0);
});

test("a match whose reader has stopped reading still stops, and is saved", async () => {
  const { start, records } = user();
  const { child } = start(`domino protocol ${GREEDY}`);
  await once(child.stdout, "data");
  child.stdout.pause();
  await expect.poll(() => child.stdout.readableLength, { timeout: 20_000 }).toBeGreaterThan(16_000);
  await new Promise((resolve) => setTimeout(resolve, 300));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(records()).toMatchObject(UNFINISHED);
});

terminalTest.for([
  ["domino play --seed 3 --pace 0", /then Enter$/],
  ["combat play --seed 7 --pace 20000", /Two houses/],
] as const)("closing the terminal saves %s", async ([line, waiting]) => {
  const player = user();
  await terminal(player, line).shows(waiting);
  // A second window keeps tmux running when the game's is closed.
  const tmux = ["-S", join(player.home, "tmux")];
  execFileSync("tmux", [...tmux, "new-window", "-d", "cat", ";", "kill-window", "-t", ":0"]);
  await expect
    .poll(() => existsSync(player.log) && player.records(), { timeout: 20_000 })
    .toMatchObject(UNFINISHED);
});
