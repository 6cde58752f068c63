import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { start } from "@tartaria/adventure";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { generateCharacters, makeRoster } from "@tartaria/combat";
import { presetSummaries } from "@tartaria/domino";
import { expect } from "vitest";
import { user } from "./cli.js";
import { terminal, terminalTest } from "./terminal.js";

const QUESTION = /then Enter$/;

terminalTest("the throne is still on 24 rows when the menu comes back", async () => {
  const { press, shows, screen } = terminal(user(), "");
  await shows(QUESTION);
  press("Enter");
  await shows(/Two houses claim/);
  press("x");
  await shows(/Saved to the log.*then Enter$/s);
  expect(screen()).toMatch(/^ +\/\\\n.*\|::::::::::::\|.*♥ alive/ms);
  press("Enter");
  await shows(/❯ 1 +Iron Throne.*0 +Exit/s);
});

terminalTest("the menu's dominoes asks for seats and names", async () => {
  const player = user();
  const { press, shows } = terminal(player, "");
  const answer = async (question: RegExp, ...keys: string[]) => {
    await shows(question);
    press(...keys, "Enter");
  };
  await answer(QUESTION, "5");
  await answer(/Which game/, String(Object.keys(presetSummaries).indexOf("draw") + 1));
  await answer(/Who plays/, "2");
  await answer(/How many/, "2");
  await answer(/Seat 1/, "1");
  await answer(/Name \(empty for Max\):$/, "Ana");
  await answer(/Seat 2/, "1");
  await answer(/Name \(empty for Beto\):$/, "Ana");
  await answer(/! .*Beto\):$/s, "Luz");
  await shows(/only you can see/);
  press("C-c");
  await shows(/\[exit 130\]/);
  expect(player.records()[0].replay.setup.players).toEqual(["Ana", "Luz"]);
});

terminalTest("namesakes have their numbers on their cards and over their bars", async () => {
  const player = user();
  const characters = generateCharacters(7).map((one) => ({ ...one, name: "Guillermo Primero" }));
  player.write("same.csv", makeRoster(characters));
  await terminal(player, "combat play --roster same.csv --seed 7 --pace 0").shows(/\[exit 0\]/);
  const { text } = player.records()[0];
  expect(text).toMatch(/│ +Guillermo Primero #4 +│/);
  expect(text).toMatch(/Guillermo #[1-3] +Guillermo #[4-6]\n/);
});

terminalTest("closing the terminal keeps what was typed for --manual", async () => {
  const player = user();
  const { press, shows } = terminal(player, "combat play --manual");
  await shows(/race .*:$/);
  press("elf", "Enter", "Lia", "Enter");
  await shows(/nickname .*:$/);
  const tmux = ["-S", join(player.home, "tmux")];
  execFileSync("tmux", [...tmux, "new-window", "-d", "cat", ";", "kill-window", "-t", ":0"]);
  const drafts = () =>
    readdirSync(player.home)
      .filter((name) => name.startsWith("draft-"))
      .map((name) => readFileSync(join(player.home, name), "utf8"));
  await expect.poll(drafts, { timeout: 20_000 }).toEqual([expect.stringContaining("elf,Lia,")]);
});

terminalTest("a read-only save is left alone, and the command to go on is quoted", async () => {
  const player = user();
  const saves = join(player.home, "Application Support");
  const save = JSON.stringify(start({ seed: 1, world: loadTartaria() }).snapshot());
  player.write("max.json", save);
  chmodSync(join(player.home, "max.json"), 0o444);
  player.env.TARTARIA_HOME = saves;
  const { press, shows, screen } = terminal(player, "adventure play --load max.json", 160);
  await shows(/♥/);
  press("C-c");
  await shows(/\[exit 130\]/);
  expect(screen()).toContain(`--load '${join(saves, "saves", "tartaria-1.json")}'`);
  expect(readFileSync(join(player.home, "max.json"), "utf8")).toBe(save);
});
