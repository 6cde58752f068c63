import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePuzzle } from "@tartaria/domino/training";
import { expect, test } from "vitest";
import { FIRST_OPTION, user } from "./cli.js";

test("a date's puzzle is the library's in any time zone, and its link holds it whole", async () => {
  const { run, log } = user({ TZ: "Pacific/Kiritimati" });
  const printed = JSON.parse((await run("domino puzzle --date 2027-03-01 --json")).stdout);
  const { view, legal, best, theme } = makePuzzle({ date: "2027-03-01" });
  expect(printed).toMatchObject(JSON.parse(JSON.stringify({ view, legal, best, theme })));
  const url = `https://example.org/#/domino/learn/puzzle/${printed.link}`;
  expect(JSON.parse((await run(["domino", "puzzle", "--link", url, "--json"])).stdout)).toEqual(
    printed,
  );
  expect(existsSync(log)).toBe(false);
});

test("today's puzzle is asked, explained and counted once", async () => {
  const { run } = user({ LANG: "es_ES", TZ: "UTC" });
  const date = new Date().toISOString().slice(0, 10);
  const { best, reason } = makePuzzle({ date });
  const { code, stdout } = await run("domino puzzle", `${best + 1}\n`);
  expect([code, stdout]).toEqual([0, expect.stringContaining("Correcto")]);
  expect(stdout.replace(/\s+/g, " ")).toContain(reason!.text.es.replace(/\s+/g, " "));
  expect(stdout).toContain(`${date}: 🟩 resuelto, 1 día seguido`);
  const again = await run("domino puzzle", `${best === 0 ? 2 : 1}\n`);
  expect(again.stdout).toMatch(/No: es mejor.*🟩/s);
  expect((await run("logs verify")).code).toBe(0);
});

test("a lesson has its words and three puzzles", async () => {
  const { run, records } = user();
  const { code, stdout } = await run("domino puzzle --lesson way-out", FIRST_OPTION);
  expect([code, stdout]).toEqual([0, expect.stringContaining("A tile has two numbers")]);
  expect(records().map(({ details }) => details.theme)).toEqual(Array(3).fill("way-out"));
});

test("progress follows from the log, survives its damaged marks, and goes with an export", async () => {
  const { run, home } = user();
  expect((await run("domino puzzle --retry")).stderr).toContain("no mistakes to retry");
  await run(
    "domino play --seed 3 --hands 3 --pace 0 --players human,greedy,greedy,greedy",
    FIRST_OPTION,
  );
  const progress = JSON.parse((await run("domino progress --json")).stdout);
  expect(progress.periods).toMatchObject([{ hands: 3 }]);
  expect(progress.bots[1]).toMatchObject({ bot: "greedy", matches: 1 });
  expect((await run("domino progress")).stdout).toContain(`puzzle --theme ${progress.weakest}`);

  writeFileSync(join(home, "domino-marks.json"), '{"format":1,"han');
  const { best } = JSON.parse((await run("domino puzzle --retry --json")).stdout);
  expect((await run("domino puzzle --retry", `${best + 1}\nq\n`)).stdout).toContain("Right:");
  const other = user();
  other.write("log.json", (await run("logs export --format json")).stdout);
  await other.run("logs import log.json");
  expect(JSON.parse((await other.run("domino progress --json")).stdout)).toEqual({
    ...progress,
    retries: progress.retries - 1,
  });
});

test.each([
  ["--date 2027-02-30", /2027-02-30/],
  ["--date 2027-01-01 --seed 1", /cannot be used with/],
  ["--theme luck", /way-out/],
  ["--link 1.abc", /link is broken/],
  ["--rules block --theme partner", /No puzzle about/],
])("domino puzzle %s is refused", async (flags, message) => {
  expect(await user().run(`domino puzzle ${flags}`)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
