import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FIELDS, generateCharacters, narrate, play } from "@tartaria/combat";
import { describe, expect, test } from "vitest";
import { jsonLines, user } from "./cli.js";

const PLAY = "combat play --seed 7 --date 2026-12-25";
const { events } = play({ seed: 7, date: "2026-12-25" });
const ANSWERS = generateCharacters(7).flatMap((character) =>
  FIELDS.map((field) => String(character[field] ?? "")),
);

describe("combat play", () => {
  test("narrates a match, and logs exactly what it showed", async () => {
    const { run, records } = user();
    expect(await run(PLAY)).toEqual({ code: 0, stdout: narrate(events, "en"), stderr: "" });
    expect(records()).toMatchObject([{ game: "combat", text: narrate(events, "en") }]);
  });

  test("prints events with --json, and keeps nothing with --no-log", async () => {
    const { run, home } = user({ TZ: "Pacific/Kiritimati" });
    expect(jsonLines((await run(`${PLAY} --json --no-log`)).stdout)).toEqual(events);
    expect(readdirSync(home)).toEqual([]);
  });

  test("speaks the locale's language, unless --lang says otherwise", async () => {
    const { run } = user({ LANG: "es_AR.UTF-8" });
    expect((await run(PLAY)).stdout).toBe(narrate(events, "es"));
    expect((await run(`--lang=en ${PLAY}`)).stdout).toBe(narrate(events, "en"));
  });

  test("prints the seed that it drew, which plays the match again", async () => {
    const { run } = user();
    const { stdout } = await run("combat play --date 2026-12-25");
    const [, seed] = /seed (\d+)/.exec(stdout)!;
    expect((await run(`combat play --date 2026-12-25 --seed ${seed}`)).stdout).toBe(stdout);
  });

  test("takes rules from a file, and asks for cards if they say so", async () => {
    const { run, write } = user();
    write("mine.json", '\ufeff{"cardsPerPlayer": 2, "pick": "choice", // mine\r\n}');
    const { code, stdout } = await run(`${PLAY} --rules mine.json --json`, "2\n1\n".repeat(200));
    expect(code).toBe(0);
    expect(jsonLines(stdout).at(-1).type).toBe("match-ended");
  });

  test("is quiet when its reader goes, and still saves", async () => {
    const { start, records } = user();
    const { child, ended } = start(PLAY);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: "" });
    expect(records()).toHaveLength(1);
  });
});

describe("rosters", () => {
  test.each(["csv", "json"])("a printed %s roster gives its seed's match", async (format) => {
    const { run, write } = user();
    const { stdout } = await run(`combat roster --seed 7 --format ${format}`);
    write("six", Buffer.from(`\ufeff${stdout.replaceAll("\n", "\r\n")}`, "utf16le"));
    expect(jsonLines((await run(`${PLAY} --json --roster six`)).stdout)).toEqual(events);
    expect(jsonLines((await run(`${PLAY} --json --roster -`, stdout)).stdout)).toEqual(events);
  });

  test("a date that reads both ways is refused with the flag that settles it", async () => {
    const { run } = user();
    const { stdout } = await run("combat roster --seed 7");
    const unclear = stdout.replace(/\d{4}-\d\d-\d\d/g, "03/04/1990");
    const { code, stderr } = await run(`${PLAY} --roster -`, unclear);
    expect(code).toBe(2);
    expect(stderr).toMatch(/reads both ways.*give --date-order dmy or mdy\.\n$/s);
  });

  test("an unseeded roster tells its seed apart from the file", async () => {
    const { run } = user();
    const { stdout, stderr } = await run("combat roster");
    expect((await run(`combat roster --seed ${/\d+/.exec(stderr)}`)).stdout).toBe(stdout);
  });

  test("a bad one is named, with the place, in the user's language", async () => {
    const { run, write } = user();
    write(
      "six.csv",
      (await run("combat roster --seed 7")).stdout.replace("human", "\x1b[2Jgoblin"),
    );
    const { code, stdout, stderr } = await run(`${PLAY} --roster six.csv --lang es`);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(
      /^six\.csv: .*\n {2}- fila 2, columna race: el valor "\\u001b\[2Jgoblin" no es válido; indica una de estas razas/,
    );
  });

  test("one past the limit is refused without reading on", async () => {
    const { child, ended } = user().start(`${PLAY} --roster -`);
    child.stdin.write(Buffer.alloc(1_100_000, "x"));
    expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining("1 MB") });
  });
});

describe("typed characters", () => {
  test("a bad answer is asked again, < goes back, and earlier answers are kept", async () => {
    const typed = ANSWERS.toSpliced(5, 0, "11", "fast", "3", "<").join("\r\n");
    const { code, stdout, stderr } = await user().run(`${PLAY} --manual --json`, `${typed}\r\n`);
    expect([code, jsonLines(stdout)]).toEqual([0, events]);
    expect(stderr).toContain('found "11"; expected a whole number from 1 to 10');
    expect(stderr).toContain("birth date (DD/MM/YYYY)");
  });

  test("if the input ends, the answers are kept as a roster to finish", async () => {
    const { run, home } = user();
    const { code, stderr } = await run(`${PLAY} --manual`, ANSWERS.slice(0, 13).join("\n"));
    const path = join(home, readdirSync(home)[0]!);
    expect([code, stderr]).toEqual([1, expect.stringContaining(path)]);
    expect(readFileSync(path, "utf8").split("\n").slice(1, 3)).toEqual([
      ANSWERS.slice(0, 11).join(","),
      `${ANSWERS.slice(11, 13).join(",")},,,,,,,,,`,
    ]);
  });

  test("Ctrl-C exits 130, and keeps them too", async () => {
    const { child, seen, ended } = user().start(`${PLAY} --manual`);
    child.stdin.write("elf\nAna\n");
    await expect.poll(() => seen.stderr, { timeout: 20_000 }).toContain("nickname");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("draft-") });
  });

  test("the command that plays a kept draft has its rules", async () => {
    const { stderr } = await user().run(`${PLAY} --manual --rules conquest`, "elf\nAna\n");
    expect(stderr).toMatch(/combat play --roster \S+ --rules conquest\n/);
  });
});

test("a match in a pipe loads nothing to measure text with, which would slow every start", async () => {
  const { run, write } = user({ NODE_OPTIONS: "--require ./trap.cjs" });
  write("trap.cjs", "Intl.Segmenter = undefined;");
  expect(await run("combat play --no-log")).toMatchObject({ code: 0, stderr: "" });
});
