import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRecord } from "@tartaria/log-store";
import { createFileStore } from "@tartaria/log-store/node";
import { describe, expect, test } from "vitest";
import { CLI, jsonLines, user } from "./cli.js";

async function withGames(count: number) {
  const player = user();
  for (let seed = 0; seed < count; seed++) await player.run(`combat play --seed ${seed}`);
  const add = (change: object) =>
    createFileStore(player.log).append({
      ...createRecord({ game: "other", summary: "Another", text: "Text\n" }),
      ...change,
    });
  return { ...player, games: player.records(), add };
}

test.each(["list", "show", "verify", "clear"])("logs %s with no file says so", async (command) => {
  const { run } = user();
  const plain = await run(`logs ${command}`);
  expect(plain).toEqual({ code: 0, stdout: "There are no games yet.\n", stderr: "" });
  expect(await run(`logs ${command} --json`)).toMatchObject({ code: 0, stdout: "" });
});

test("list is newest first, and narrows by game and count", async () => {
  const { run, games, add } = await withGames(3);
  await add({ id: "x1" });
  const ids = async (flags: string) =>
    jsonLines((await run(`logs list --json ${flags}`)).stdout).map(({ id }) => id);
  expect(await ids("")).toEqual(["x1", games[2].id, games[1].id, games[0].id]);
  expect(await ids("--game combat --last 2")).toEqual([games[2].id, games[1].id]);
  expect((await run("logs list --last 1")).stdout).toMatch(/^ID .*\nx1 .* other +Another\n$/);
});

test("show prints one game by a prefix, or all of them oldest first", async () => {
  const { run, games, add } = await withGames(2);
  expect((await run(`logs show ${games[1].id.slice(0, 8)}`)).stdout).toBe(games[1].text);
  const { stdout } = await run("logs show");
  expect(stdout.split(/\n?^### .*\n/m)).toEqual(["", games[0].text, games[1].text]);
  await Promise.all([add({ id: "uu1" }), add({ id: "uu2" })]);
  expect((await run("logs show uu")).stderr).toContain("Several games start with");
});

test("control characters in a record never reach the terminal", async () => {
  const { run, add } = await withGames(1);
  await add({ id: "u1", summary: "\x1b]0;x\x07", text: "\x1b[2J\x9b\r\n" });
  for (const line of ["list", "list --json", "show", "show u1", "show --json", "export"]) {
    expect((await run(`logs ${line}`)).stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test("an export is imported elsewhere once, and verifies", async () => {
  const { run, games } = await withGames(2);
  const other = user();
  other.write("one.json", (await run(`logs export ${games[0].id} --format json`)).stdout);
  expect((await other.run("logs import one.json")).stdout).toContain("Games added: 1.");
  const rest = await other.run("logs import - --json", (await run("logs export")).stdout);
  expect(JSON.parse(rest.stdout)).toMatchObject({ added: 1, present: 1 });
  expect(other.records()).toEqual(games);
  expect(await other.run("logs verify")).toMatchObject({ code: 0, stderr: "" });
});

test("a bad import names the file and the place", async () => {
  const { run, write } = user();
  write("cut.json", '[\n{"id": ');
  write("odd.json", '[{"format": 1, "id": "a b"}]');
  expect((await run("logs import cut.json")).stderr).toMatch(/^cut\.json: .*line 2/s);
  const { code, stderr } = await run("logs import odd.json");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^odd\.json: .*\[0\]\.id/s)]);
});

describe("damage", () => {
  test("is a warning to list and show, and a failure to verify, which gives the line", async () => {
    const { run, log } = await withGames(3);
    const damaged = readFileSync(log, "utf8").replace("seed 1.", "seed 9.");
    writeFileSync(log, damaged);
    for (const command of ["list", "show"]) {
      const { code, stdout, stderr } = await run(`logs ${command} --json`);
      expect([code, jsonLines(stdout).length]).toEqual([0, 2]);
      expect(stderr).toContain("damaged");
    }
    const { code, stdout, stderr } = await run("logs verify");
    expect([code, stdout]).toEqual([1, expect.stringContaining("Damage on line 2.")]);
    expect(stderr).toContain(`${log}: line 2`);
    expect(readFileSync(log, "utf8")).toBe(damaged);
  });

  test("includes a replay that does not lead to its outcome", async () => {
    const { run, games, add } = await withGames(1);
    const { replay } = games[0];
    await add({ replay: { ...replay, outcome: { ...replay.outcome, rounds: 99 } } });
    const { code, stdout } = await run("logs verify --json");
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, records: 2, replays: 1, faults: [{ line: 2, code: "replay-mismatch" }] },
    ]);
  });

  test("does not include what a later version wrote", async () => {
    const { run, log, games, add } = await withGames(1);
    await add({ replay: { ...games[0].replay, game: "chess" } });
    writeFileSync(log, '{"format":2}\n', { flag: "a" });
    const { code, stderr } = await run("logs verify");
    expect([code, stderr]).toEqual([0, expect.stringMatching(/"chess".*line 3: .*newer format/s)]);
  });
});

describe("a log that cannot be written", () => {
  const shown = (log: string, cause: string) => ({
    stdout: expect.stringContaining("takes the Iron Throne"),
    stderr: expect.stringContaining(`${log}: ${cause}`),
  });

  test.runIf(existsSync("/dev/full"))(
    "on a full disk, the game is shown and the exit is 1",
    async () => {
      const { run, log } = user();
      symlinkSync("/dev/full", log);
      expect(await run("combat play")).toEqual({ code: 1, ...shown(log, "the disk is full") });
    },
  );

  test.skipIf(process.platform === "win32")("in a read-only folder, likewise", () => {
    const { home, log, env, write } = user();
    // Root may write anywhere, so a copy of the command is run as nobody.
    const asRoot = process.getuid?.() === 0;
    cpSync(dirname(CLI), join(home, "dist"), { recursive: true });
    write("package.json", '{"type":"module"}');
    write("user.cjs", asRoot ? "process.setuid(65534)" : "");
    chmodSync(home, 0o555);
    const args = ["--require", "./user.cjs", "dist/tartaria.js", "combat", "play"];
    const result = spawnSync(process.execPath, args, { cwd: home, env, encoding: "utf8" });
    chmodSync(home, 0o755);
    expect(result).toMatchObject({ status: 1, ...shown(log, "permission denied") });
  });
});

test("clear needs --yes when there is no terminal", async () => {
  const { run, log } = await withGames(1);
  expect([(await run("logs clear", "y\n")).code, existsSync(log)]).toEqual([2, true]);
  expect([(await run("logs clear --yes")).code, existsSync(log)]).toEqual([0, false]);
});

test("path is in TARTARIA_HOME, or else the user's data folder", async () => {
  const { run, log } = user();
  expect((await run("logs path")).stdout).toBe(`${log}\n`);
  const usual = await user({ TARTARIA_HOME: "", HOME: "/home/ana" }).run("logs path --json");
  expect(JSON.parse(usual.stdout).path).toMatch(/ana.*tartaria.*logs\.jsonl$/);
});

describe("replay", () => {
  test("runs a logged game again, in the current language", async () => {
    const { run, games } = await withGames(1);
    expect((await run(`replay ${games[0].id.slice(0, 5)}`)).stdout).toBe(games[0].text);
    expect((await run(`replay ${games[0].id} --lang es`)).stdout).toContain("Ronda 1");
  });

  test("takes a replay, a record or an export as a file", async () => {
    const { run, write, games } = await withGames(1);
    for (const content of [games[0].replay, games[0], games]) {
      write("game.json", JSON.stringify(content, null, 2));
      expect((await run("replay game.json")).stdout).toBe(games[0].text);
    }
  });

  test("refuses a changed file, and a game with no replay", async () => {
    const { run, games, add } = await withGames(1);
    const changed = JSON.stringify({ ...games[0].replay, actions: [{ type: "fly" }] });
    const { code, stderr } = await run("replay -", changed);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^stdin: .*actions\[0\]/s)]);
    await add({ id: "u1" });
    expect((await run("replay u1")).stderr).toContain("There is no replay");
  });
});
