import { existsSync } from "node:fs";
import { FIELDS, generateCharacters } from "@tartaria/combat";
import { describe, expect, test } from "vitest";
import { user } from "./cli.js";
import { terminal, terminalTest } from "./terminal.js";

const TYPED = generateCharacters(1)
  .flatMap((character) => FIELDS.map((field) => `${character[field] ?? ""}\n`))
  .join("");

describe("from a pipe", () => {
  test("entries play, read the log and leave, and no line is lost", async () => {
    const { run, records } = user();
    const { code, stdout, stderr } = await run("", `9\n1\n2\n${TYPED} 3 \r\n4\nn\n0\n1\n`);
    expect([code, stderr]).toEqual([0, expect.stringContaining('"9" is not on the list')]);
    expect(records()).toHaveLength(2);
    expect(records()[1].replay.setup.characters).toEqual(generateCharacters(1));
    for (const { text } of records()) expect(stdout.split(text)).toHaveLength(3);
    expect(stdout).not.toContain("\x1b");
  });

  test.each(["y", "s", "Sí"])("%s confirms deleting the log", async (answer) => {
    const { run, log } = user();
    const { code, stdout } = await run("--lang es", `1\n4\n${answer}\n3\n`);
    expect([code, existsSync(log)]).toEqual([0, false]);
    expect(stdout).toMatch(/Ronda 1.*Trono de Hierro.*borrado.*no hay partidas/s);
  });

  test.each(["", "2\nelf\n", "4\n"])("the end of the input %j exits 0", async (input) => {
    expect((await user().run("", input)).code).toBe(0);
  });

  test("0 leaves even though stdin is open", async () => {
    const { child, ended } = user().start("");
    child.stdin.write("0\n");
    expect((await ended).code).toBe(0);
  });
});

describe("at a terminal", () => {
  const MENU = /then Enter$/;

  terminalTest("every entry works, by arrows or numbers", async () => {
    const player = user();
    const { press, shows, history } = terminal(player, "");
    const pick = async (...keys: string[]) => {
      await shows(MENU);
      press(...keys, "Enter");
    };
    const skipMatch = async () => {
      await shows(/Two houses claim/);
      press("x");
      await shows(/Saved to the log.*then Enter$/s);
    };
    await pick();
    await skipMatch();
    await pick("Down");
    await shows(/race \(human, elf, orc\):$/);
    press("-l", TYPED);
    await skipMatch();
    expect(player.records()[1].replay.setup.characters).toEqual(generateCharacters(1));
    await pick("3");
    await expect.poll(history, { timeout: 20_000 }).toContain(`### ${player.records()[1].id}`);
    await shows(MENU);
    press("4");
    await shows(/❯ 4/);
    press("Escape", "Enter");
    await shows(/\[y\/N\]$/);
    press("y", "Enter");
    await shows(/The log is deleted/);
    await pick("7");
    await shows(/The web app is at http:.*then Enter$/s);
    await pick("Up");
    await shows(/\[exit 0\]/);
    expect(existsSync(player.log)).toBe(false);
  });

  terminalTest.each([
    ["C-c", 130],
    ["C-d", 0],
  ])("%s leaves the menu with %i", async (key, code) => {
    const { press, shows } = terminal(user(), "");
    await shows(MENU);
    press(key);
    await shows(RegExp(`\\[exit ${code}\\]`));
  });

  terminalTest.each([80, 44])(
    "a match is drawn in %i columns, and logged as shown",
    async (columns) => {
      const player = user();
      const { shows, history } = terminal(player, "combat play --seed 7 --pace 0", columns);
      await shows(/\[exit 0\]/);
      const { text } = player.records()[0];
      const trimmed = (lines: string) => lines.replace(/ +$/gm, "");
      expect(text).toMatch(/╭─ (human|elf|orc) ─.*█████.*\|::::::::::::\|.*♥ alive/s);
      expect(trimmed(history())).toContain(trimmed(text));
      expect(history("-e")).toContain("\x1b[32m");
    },
  );

  terminalTest("NO_COLOR leaves the colour out", async () => {
    const { shows, history } = terminal(user({ NO_COLOR: "1" }), "combat play --pace 0");
    await shows(/\[exit 0\]/);
    expect(history("-e")).not.toContain("\x1b");
  });

  terminalTest("Space skips a round, and Ctrl-C saves the match as unfinished", async () => {
    const player = user();
    const { press, shows } = terminal(player, "combat play --seed 7 --pace 20000");
    for (const awaited of [/Two houses/, /Round 1/]) {
      await shows(awaited);
      press("Space");
    }
    await shows(/Round 2/);
    press("C-c");
    await shows(/\[exit 130\]/);
    expect(player.records()[0].summary).toContain("unfinished");
    expect((await player.run("logs verify")).code).toBe(0);
  });
});
