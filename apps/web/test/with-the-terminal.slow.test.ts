// What passes between the site and the command.
import { fileURLToPath } from "node:url";
import { isUnfinished } from "@tartaria/log-store";
import { expect } from "vitest";
import { FIRST_OPTION, user } from "../../cli/test/cli.js";
import { drop, exportLog, link, shows } from "./actions.js";
import { browserTest, visit } from "./browser.js";
import { guest, playOn, sit } from "./online-players.js";

const WHIST = fileURLToPath(new URL("../../../docs/examples/whist.mjs", import.meta.url));

browserTest.for([
  ["domino", "--rules block --hands 1", "greedy", '.held[aria-disabled="false"]', "new", "Deal"],
  ["combat", "--rules conquest", "random", '.choosable[aria-disabled="false"]', "", "Watch"],
])(
  "a match of %s goes from the terminal to the site and back, with its seats",
  async ([game, rules, bot, choice, route, leave]) => {
    const [first, second] = [user(), user()];
    await first.run(`${game} play ${rules} --seed 5 --players Ana:${bot},Beto:human`, "1\nq\n");
    const [left] = first.records();

    const page = await visit("logs");
    await shows(page, "No games yet");
    await drop(page, "log.json", (await first.run("logs export")).stdout);
    await shows(page, "You played as Beto");
    await link(page, "Play on").click();
    await page.locator(choice).first().click();
    if (await page.locator(".plays").isVisible())
      await page.locator(".plays button").first().click();
    await page.evaluate(`location.assign("#/${game}/${route}")`);
    await page.getByRole("button", { name: leave, exact: true }).click();
    await shows(page, "Your unfinished match is in the log");

    await second.run("logs import -", await exportLog(page));
    const [moved] = second.records();
    expect(moved).toMatchObject({ id: left.id, seats: [1], replay: { kinds: [bot, "human"] } });
    expect(moved.replay.actions.length).toBeGreaterThan(left.replay.actions.length);
    expect(await second.run(`${game} play --resume`, FIRST_OPTION)).toMatchObject({ code: 0 });
    const ended = second.records().at(-1);
    expect(ended).toMatchObject({ id: left.id, seats: [1] });
    expect([moved, ended].map(isUnfinished)).toEqual([true, false]);
    expect(ended.replay.actions.slice(0, moved.replay.actions.length)).toEqual(
      moved.replay.actions,
    );
  },
);

browserTest(
  "a plugin's game is played on a plain page, and goes to the browser's log",
  async () => {
    const host = user();
    const { seen } = host.start(["web", "--json", "--port", "0", "--plugin", WHIST]);
    await expect.poll(() => seen.stdout, { timeout: 30_000 }).toContain("\n");
    const open = `online new --server ${JSON.parse(seen.stdout).url} --json --game whist`;
    const { url } = JSON.parse((await host.run(`${open} --players human,random,random`)).stdout);

    const page = await sit(await guest(url), "Ana");
    const card = '.plain-table button[aria-disabled="false"]:text-matches("[♣♦♥♠]")';
    await playOn(page, card, 'button:text("Rematch")');
    const [record] = JSON.parse(await exportLog(page));
    expect(record).toMatchObject({
      game: "whist",
      seats: [0],
      replay: { outcome: { over: true } },
    });
  },
);
