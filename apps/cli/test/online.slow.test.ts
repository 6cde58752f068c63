import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ONLOOKER } from "@tartaria/core";
import { redact, replay } from "@tartaria/domino";
import { playAtTable, TableClient } from "@tartaria/online";
import { expect, onTestFinished, test } from "vitest";
import { FIRST_OPTION, jsonLines, user } from "./cli.js";
import { eventually, serve } from "./hosting.js";

const firstLegal = { choose: ({ legal }) => legal[0] };
/** A server's deal takes no seed. A hand of `block` can end before a seat has moved, so these play `draw`. */
const AGAINST_A_BOT = "--game domino --rules draw --players human,greedy --hands 1";

test("two terminals and an onlooker get each event once, though the server and a player are killed", async () => {
  const [host, ana, beto] = [user(), user(), user()];
  const first = await serve(host);
  const url = await first.open("--game domino --players human,blocker,human,expert --hands 2");
  const watcher = user().start(`online watch ${url} --json`);
  const anas = ana.start(`online join ${url} --name Ana --as blocker --pace 40 --json`);
  await eventually(() => anas.seen.stderr).toContain("You are seated as Ana");
  const line = `online join ${url} --as sampler --pace 40 --json`;
  const killed = beto.start(line);
  await eventually(() => killed.seen.stdout).toContain('"play"');
  for (const { child, ended } of [first, killed]) {
    child.kill("SIGKILL");
    await ended;
  }
  await eventually(() => anas.seen.stderr).toContain("The server does not answer");
  await serve(host, `--port ${new URL(url).port}`);

  const results = await Promise.all([anas.ended, beto.run(line), watcher.ended]);
  const [record] = ana.records();
  const { events } = replay(record.replay);
  expect(record.replay.setup.players).toEqual(["Ana", "Beto", "Carla", "Dani"]);
  expect(beto.records()).toMatchObject([{ replay: record.replay }]);
  for (const [index, seat] of [0, 2, ONLOOKER].entries()) {
    const { code, stdout } = results[index]!;
    expect([code, jsonLines(stdout)]).toEqual([0, events.map((event) => redact(event, seat))]);
  }
  expect(await user().run(`online join ${url}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Every seat is taken. To watch:"),
  });
});

test("a person has no hints, loses their seat to a bot when time runs out, and takes it back", async () => {
  const { open } = await serve();
  const url = await open(`${AGAINST_A_BOT} --clock 1`);
  const { child, seen, ended } = user().start(`online join ${url} --name Ana`);
  await eventually(() => seen.stderr).toContain("A bot is playing for you.");
  child.stdin.write(FIRST_OPTION);
  const { code, stderr } = await ended;
  expect([code, /Hint/.test(stderr)]).toEqual([0, false]);
  expect(stderr).toMatch(/Ana, your move:.*Take my seat back.*Ana, your move:/s);
});

test("a player who comes back is let in past the onlookers, and logs the match that they missed", async () => {
  const { open } = await serve(user(), "--port 0 --limits onlookers=1");
  const url = await open("--game domino --rules block --players human,human --hands 1");
  const ana = user();
  const line = `online join ${url} --name Ana --as greedy`;
  const beto = new TableClient(url);
  onTestFinished(() => beto.close());
  await beto.ask({ type: "sit", name: "Beto" });
  await Promise.all([ana.run(`${line} --no-log`), playAtTable(beto, firstLegal)]);
  await beto.until(({ table }) => !table?.seats[1]?.connected);
  await beto.ask({ type: "hand-over", seat: 1 });
  await beto.ask({ type: "rematch" });
  const watching = new TableClient(url);
  onTestFinished(() => watching.close());
  await watching.until(({ matches }) => matches.at(-1)?.number === 2);
  await Promise.all([ana.run(line), playAtTable(beto, firstLegal, { match: 2 })]);
  expect(ana.records().map(({ replay }) => replay)).toEqual(
    beto.state.matches.map(({ replay }) => replay),
  );
});

test("the card game is played from two terminals of one user", async () => {
  const { open } = await serve();
  const url = await open("--game combat");
  const both = user();
  const results = await Promise.all(
    ["greedy", "bot"].map((bot) => both.run(`online join ${url} --name ${bot} --as ${bot} --json`)),
  );
  const [one, other] = results.map(({ stdout }) => jsonLines(stdout).at(-1));
  expect([one.type, other]).toEqual(["match-ended", one]);
  expect(both.records()).toHaveLength(2);
});

test("a second server on the folder, or one that cannot write, serves the site with its tables off", async () => {
  const host = user();
  host.write("file", "");
  const first = await serve(host);
  const others = [
    [await serve(host), "Another server is using the same folder"],
    [
      await serve(host, `--port 0 --store ${join(host.home, "file", "tables")}`),
      "Could not write in",
    ],
  ] as const;
  expect(await first.health()).toBe(200);
  for (const [{ site, seen, health }, reason] of others) {
    await eventually(() => seen.stderr).toContain(`online tables are off. ${reason}`);
    expect([(await fetch(site)).status, await health()]).toEqual([200, 503]);
  }
  expect(await host.run(`online new --server ${others[0][0].site} --game domino`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("This server's tables are off."),
  });
});

test.skipIf(spawnSync("prlimit", ["--version"]).error)(
  "when no file can grow, a move is refused with a message, and the table goes on later",
  async () => {
    const { open, child, health } = await serve();
    const allow = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${bytes}:unlimited`]);
    const url = await open(AGAINST_A_BOT);
    const ana = user();
    const playing = ana.start(`online join ${url} --name Ana`);
    await eventually(() => playing.seen.stderr).toContain("Ana, your move:");
    allow("0");
    playing.child.stdin.write(FIRST_OPTION);
    await eventually(() => playing.seen.stderr).toContain("The server cannot save just now");
    expect(await health()).toBe(503);
    allow("unlimited");
    expect((await playing.ended).code).toBe(0);
    expect([await health(), replay(ana.records()[0].replay).game.over]).toEqual([200, true]);
  },
);

test("a person resigns from the menu, and everyone is told and has it in their log", async () => {
  const { open } = await serve();
  const url = await open("--game domino --rules draw --players human,human --hands 3");
  const [ana, beto] = [user(), user({ LANG: "es_ES.UTF-8" })];
  const anas = ana.start(`online join ${url} --name Ana`);
  anas.child.stdin.write("r\n");
  await eventually(() => anas.seen.stderr).toContain("You are seated");
  const betos = await beto.run(`online join ${url} --name Beto --as greedy --json`);
  expect(jsonLines(betos.stdout).at(-1)).toEqual({ type: "resigned", seats: [0], winners: [1] });
  expect(await anas.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Ana resigned. Beto wins."),
  });
  expect((await user().run(`online watch ${url}`)).stdout).toContain("Ana resigned.");
  expect(beto.records()[0].summary).toMatch(/^Ana se ha rendido\. Gana Beto\./);
  expect((await ana.run("logs verify")).code).toBe(0);
  expect((await ana.run("domino play --resume")).stderr).toContain("no unfinished match");
  const { players } = JSON.parse((await ana.run("logs standings --json")).stdout);
  expect(players).toMatchObject([
    { players: ["Beto"], wins: 1 },
    { players: ["Ana"], matches: 1, wins: 0 },
  ]);
});
