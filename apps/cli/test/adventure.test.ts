import { readFileSync } from "node:fs";
import { join } from "node:path";
import { start } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { describe, expect, test } from "vitest";
import { user } from "./cli.js";
import { terminal, terminalTest } from "./terminal.js";

const world = loadTartaria();

/** A save from the moment that the bot reaches a line. */
function saveAt(dialogue: string) {
  const game = start({ seed: 1, world });
  for (const input of createBot(game))
    if (game.apply(input) && game.state.talk?.dialogue === dialogue) break;
  return JSON.stringify(game.snapshot());
}

test("autoplay --complete reports all done, logs its narration, and its recording replays", async () => {
  const { run, records } = user();
  const { code, stdout } = await run(
    "adventure autoplay --seed 7 --complete --json --record game.json",
  );
  const all = (total: number) => ({ done: total, total });
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      finished: true,
      knighted: true,
      enemiesLeft: 0,
      quests: all(12),
      chests: all(32),
      secrets: all(11),
    },
  ]);
  const [{ game, text, replay }] = records();
  expect([game, replay]).toEqual(["adventure", null]);
  const story = text.slice(0, text.lastIndexOf("\nFinished"));
  expect(story).toMatch(/Robert: I am Robert.*Max is made Sacred Knight/s);
  expect((await run("replay game.json")).stdout).toContain(story);
  expect((await run("replay game.json --lang es")).stdout).toContain("Caballero Sagrado");
});

describe("adventure play", () => {
  test("says that it needs a terminal, from the menu too", async () => {
    const stderr = expect.stringContaining("needs a terminal");
    expect(await user().run("adventure play")).toMatchObject({ code: 2, stderr });
    expect(await user().run("", "6\n0\n")).toMatchObject({ code: 0, stderr });
  });

  test("names a damaged save and the place, and leaves it as it is", async () => {
    const { run, write, home } = user();
    const damaged = JSON.stringify({ ...start({ seed: 1, world }).snapshot(), coins: -1 });
    write("max.json", damaged);
    const stderr = expect.stringMatching(/^max\.json: The save is damaged.*coins: found -1/s);
    expect(await run("adventure play --load max.json")).toMatchObject({ code: 2, stderr });
    expect(readFileSync(join(home, "max.json"), "utf8")).toBe(damaged);
  });

  terminalTest("starts from the menu, takes keys, saves, and offers to go on", async () => {
    const player = user();
    const { press, shows } = terminal(player, "");
    await shows(/then Enter$/);
    press("6", "Enter");
    await shows(/How hard\?.*then Enter$/s);
    press("Enter");
    await shows(/Robert ─.*The archer, at last/s);
    press("Enter", "Up");
    await shows(/E: Talk to Robert/);
    press("e");
    await shows(/I am Robert/);
    press("q");
    await shows(/Saved\. To go on.*then Enter$/s);
    expect(player.records()).toMatchObject([
      { game: "adventure", text: expect.stringContaining("New quest") },
    ]);
    press("6", "Enter");
    await shows(/Go on with the last game.*then Enter$/s);
    press("Enter");
    await shows(/I am Robert/);
  });

  terminalTest("reaches the knighting, and Ctrl-C restores the terminal and saves", async () => {
    const player = user();
    player.write("max.json", saveAt("watcher-falls"));
    const { press, shows } = terminal(player, "adventure play --load max.json");
    await shows(/come off the wheel/);
    press("Enter", "Enter", "Enter");
    await shows(/Robert's tower/);
    press("e");
    await shows(/She was my sister/);
    // Picking the first answer by its number lets each Enter count, however quick.
    press(...Array(13).fill(["1", "Enter"]).flat());
    await shows(/Sacred Knight of Tartaria/);
    press("C-c");
    await shows(/^Saved\. To go on.*\[exit 130\]/s);
    press("-l", "echoed");
    await shows(/echoed$/);
    expect(JSON.parse(readFileSync(join(player.home, "max.json"), "utf8")).flags.ceremony).toBe(1);
  });
});
