import { readFileSync } from "node:fs";
import { narrate, presets, replay } from "@tartaria/domino";
import { describe, expect, test } from "vitest";
import { FIRST_OPTION, jsonLines, user } from "./cli.js";
import { terminal, terminalTest } from "./terminal.js";

const GAMES = readFileSync(
  new URL("../../../packages/domino/test/fixtures/domino-games.jsonl", import.meta.url),
  "utf8",
);

describe("domino play", () => {
  test.each(Object.keys(presets))(
    "a person plays %s from a pipe, and it replays",
    async (rules) => {
      const { run, records } = user();
      const { code, stdout } = await run(
        `domino play --seed 1 --rules ${rules} --hands 2`,
        FIRST_OPTION,
      );
      const [record] = records();
      expect([code, record.text]).toEqual([0, stdout]);
      expect(stdout).toMatch(/You are Max.*Hand 1.*╭─{3,5}┬.*Hand 2.*the match|is a tie/s);
      const told = narrate(replay(record.replay).events, "es");
      expect((await run(`replay ${record.id} --lang es`)).stdout).toBe(told);
    },
  );

  test("the menu's entry plays a match to 100, in Spanish too", async () => {
    const { run, records } = user({ LANG: "es_CU.UTF-8" });
    const { child, seen, ended } = user({ LANG: "es_CU.UTF-8" }).start("");
    child.stdin.write("5\n1\n");
    // Answers one question at a time, so that none is left over for the menu.
    child.stderr.on("data", (text) => {
      if (text.includes("te toca")) child.stdin.write("1\n");
    });
    await expect.poll(() => seen.stdout, { timeout: 30_000 }).toMatch(/ganan la partida!/);
    child.stdin.end();
    expect((await ended).code).toBe(0);
    expect(seen.stdout).toMatch(/a 100 puntos.*Extremos: .*Marcador: /s);
    await run("", "5\n1\n");
    expect(records()[0].summary).toContain("sin terminar");
  });

  test("a hint names a legal move and changes nothing; q leaves, and the game is saved", async () => {
    const { run, records } = user();
    const { code, stdout, stderr } = await run("domino play --seed 3", "h\n99\n1\nq\n");
    await run("domino play --seed 3", "1\nq\n");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Try \d: \[\d\|\d\] on the \d/)]);
    expect(stderr).toContain('"99" is not on the list');
    expect(records()[0].replay).toEqual(records()[1].replay);
  });

  test("no other seat's tile is shown before it is played", async () => {
    const { run, records } = user();
    const { stdout, stderr } = await run("domino play --seed 2 --rules draw", "1\n1\n1\nq\n");
    const { game } = replay(records()[0].replay);
    const hidden = [1, 2, 3].flatMap((seat) => game.view(seat).tiles);
    expect(hidden.length).toBeGreaterThan(3);
    for (const tile of hidden) expect(stdout + stderr).not.toContain(`[${tile.join("|")}]`);
  });

  test("--json shows a person's own tiles, the bots' face down, and no seed", async () => {
    const { run, records } = user();
    const { stdout, stderr } = await run("domino play --json", "q\n");
    const { seed } = records()[0].replay.setup;
    expect(stdout + stderr).not.toContain(seed);
    const [own, other] = jsonLines(stdout)[1].hands;
    expect([own[0].length, other]).toEqual([2, Array(7).fill(null)]);
  });

  terminalTest("at a terminal, moves are chosen by key, and a hand's result waits", async () => {
    const { press, shows, screen } = terminal(user(), "domino play --seed 3 --pace 0");
    while (!screen().includes("Next hand")) {
      await shows(/then Enter$/);
      const before = screen();
      if (before.includes("Next hand")) break;
      press("Enter");
      await expect.poll(screen, { timeout: 20_000 }).not.toBe(before);
    }
    await shows(/Score: Max and Carla \d+.*then Enter$/s);
    press("q", "Enter");
    await shows(/Leave the match unfinished\?.*then Enter$/s);
    press("Enter");
    await shows(/No, play on.*Next hand.*then Enter$/s);
    press("q", "Enter");
    await shows(/Yes, leave.*then Enter$/s);
    press("q", "Enter");
    await shows(/unfinished.*\[exit 0\]/s);
  });

  terminalTest("two people at one terminal leave no tiles on it", async () => {
    const line = "domino play --seed 3 --pace 0 --rules block --players Ana:human,Bo:human";
    const { press, shows, history } = terminal(user(), line);
    await shows(/only you can see the screen\.$/);
    press("Enter");
    await shows(/●.*then Enter$/s);
    press("Enter");
    await shows(/opens with.*only you can see the screen\.$/s);
    expect(history()).not.toContain("●");
  });
});

test.each([
  [
    "--players Ana:human,Beto:clever",
    /--players, entry 2: found "Beto:clever".*human, bot, random/,
  ],
  ["--players Ana:human,Beto:greedy", /--players: found 2; expected 4 players/],
  ["--rules block --players Ana:human,Ana:greedy", /--players #2: .*no other player has/],
  ["--rules block --players :human,B:greedy", /--players #1: missing/],
  ["--players human --rules bad.json", /^bad\.json: .*\n.*set\.highest: found 40/],
  ["--players human --hands 2 --target 5", /cannot be used with/],
])("domino protocol %s is refused", async (flags, message) => {
  const { run, write } = user();
  write("bad.json", '{"set": {"highest": 40}}');
  const stderr = expect.stringMatching(message);
  expect(await run(`domino protocol ${flags}`)).toEqual({ code: 2, stdout: "", stderr });
});

test("rules lists the presets, and prints one that plays as a file", async () => {
  const { run, write } = user();
  expect((await run("domino rules")).stdout.match(/^\S+/gm)).toEqual(Object.keys(presets));
  write("house.json", (await run("domino rules all-fives")).stdout);
  const play = (rules: string) =>
    run(`domino protocol --players greedy,random --seed 1 --rules ${rules}`);
  expect(await play("house.json")).toEqual(await play("all-fives"));
});

describe("domino referee", () => {
  const REFEREE = "domino referee - --rules partnership-all --json";
  const records = jsonLines(GAMES);
  const verdicts = records.map(({ moves, result }) => ({
    legal: moves.map(({ legal }: { legal: number }) => legal),
    blocked: !result.won,
    points: result.points,
  }));

  test.each([GAMES, JSON.stringify(records, null, 1)])(
    "agrees with every reference hand: %#",
    async (file) => {
      const { code, stdout } = await user().run(REFEREE, file);
      expect([code, jsonLines(stdout)]).toEqual([0, verdicts]);
    },
  );

  test("names each bad line and move, and exits 2", async () => {
    const [first] = records;
    const illegal = { ...first, moves: first.moves.with(2, { ...first.moves[2], face: 1 }) };
    const lines = [JSON.stringify(first), "", JSON.stringify(illegal), "{oops"];
    const { code, stdout, stderr } = await user().run(REFEREE, lines.join("\n"));
    expect([code, jsonLines(stdout)]).toEqual([2, [verdicts[0]]]);
    expect(stderr).toMatch(/^stdin: line 3, moves\[2\]: move 3: .*\nstdin: line 4, column/);
  });

  test("exits 1 if recorded results are those of other rules", async () => {
    const { code, stderr } = await user().run("domino referee -", GAMES);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/result\.points.*give --rules/s)]);
  });
});
