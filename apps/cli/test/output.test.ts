import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "./cli.js";

const ROSTER = "combat roster --seed 7";

test("--output writes what stdout would have had, and keeps the file's mode", async () => {
  const { run, write, home } = user();
  const path = join(home, "out.csv");
  write("out.csv", "old");
  chmodSync(path, 0o666);
  expect(await run(`${ROSTER} --output out.csv`)).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(readFileSync(path, "utf8")).toBe((await run(ROSTER)).stdout);
  expect([statSync(path).mode & 0o777, readdirSync(home)]).toEqual([0o666, ["out.csv"]]);
});

test.each([
  ["a read-only file", ROSTER, "out", 0o444, 1, /out: it is read-only/],
  ["a file, if the command fails", "logs export nope", "out", 0o644, 2, /No game/],
  ["the log", "logs export", "logs.jsonl", 0o644, 2, /the log itself/],
])("--output does not replace %s", async (_, line, name, mode, code, told) => {
  const { run, write, home } = user();
  write(name, "old");
  chmodSync(join(home, name), mode);
  expect(await run(`${line} -o ${name}`)).toMatchObject({
    code,
    stderr: expect.stringMatching(told),
  });
  expect([readFileSync(join(home, name), "utf8"), readdirSync(home)]).toEqual(["old", [name]]);
});

test("a rename that fails for a moment is tried again", async () => {
  const { run, write, home } = user({ NODE_OPTIONS: "--require ./busy.cjs" });
  write(
    "busy.cjs",
    `const fs = require("node:fs"), rename = fs.renameSync;
    let tries = 0;
    fs.renameSync = (...paths) => {
      if (++tries < 3) throw Object.assign(new Error("busy"), { code: "EPERM" });
      rename(...paths);
    };`,
  );
  expect((await run(`${ROSTER} -o out.csv`)).code).toBe(0);
  expect(readFileSync(join(home, "out.csv"), "utf8")).toMatch(/^race,name/);
});

test("a roster that is not Unicode gets one line, unless its encoding is named", async () => {
  const { run, write } = user();
  const fixture = "../../../packages/combat/test/fixtures/roster-macroman.csv";
  write("mac.csv", readFileSync(new URL(fixture, import.meta.url)));
  const odds = "combat odds --roster mac.csv";
  expect((await run(odds)).stderr).toMatch(/^Warning: mac.csv is not Unicode.*--encoding.*\n$/);
  expect(await run(`${odds} --encoding macintosh`)).toMatchObject({
    stdout: expect.stringContaining("Ramón"),
    stderr: "",
  });
});

test("warnings stop after twenty, and the rest are counted", async () => {
  const { run, write } = user();
  write("logs.jsonl", "junk\n".repeat(500));
  const lines = (await run("logs list")).stderr.trimEnd().split("\n");
  expect([lines.length, lines.at(-1)]).toEqual([21, "Warnings not shown: 480."]);
});

test("imported games are listed and shown by date", async () => {
  const { run } = user();
  const game = (year: number) => ({
    format: 1,
    id: `y${year}`,
    game: "chess",
    time: `${year}-01-01T00:00:00Z`,
    summary: "",
    text: "",
  });
  await run("logs import -", JSON.stringify([2020, 2022, 2021].map(game)));
  expect((await run("logs list --last 2")).stdout.match(/y\d+/g)).toEqual(["y2022", "y2021"]);
  expect((await run("logs show")).stdout.match(/y\d+/g)).toEqual(["y2020", "y2021", "y2022"]);
});

test("a worker that dies is reported in one line", async () => {
  const { run, write } = user({ NODE_OPTIONS: "--require ./die.cjs" });
  write("die.cjs", 'if (!require("node:worker_threads").isMainThread) throw new Error("boom");');
  const { code, stderr } = await run("combat simulate -n 2 --seed 1");
  expect(code).toBe(1);
  expect(stderr).toMatch(/(^|\n)A worker thread stopped unexpectedly \(Error: boom\)\.\n$/);
});

test("the Spanish help has Spanish placeholders", async () => {
  const { stdout } = await user().run("--lang es domino referee --help");
  expect(stdout).toMatch(/referee \[opciones\] <ARCHIVO>.*--rules <NOMBRE\|ARCHIVO>/s);
  expect(stdout).not.toMatch(/FILE|NAME/);
});
