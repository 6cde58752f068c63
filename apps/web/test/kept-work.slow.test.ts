// Nothing that a player typed or played is lost to a press, a reload or another tab.

import { generateCharacters, makeRoster, play, replay, start } from "@tartaria/combat";
import { domino } from "@tartaria/domino/game";
import { createRecord, recordMatch } from "@tartaria/log-store";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  button,
  crown,
  deal,
  downloaded,
  drop,
  eventually,
  link,
  loggedGames,
  move,
  narration,
  shows,
  untilAsked,
} from "./actions.js";
import { browserTest, visit, visitor } from "./browser.js";
import { dominoesUntil } from "./stored-matches.js";

const DATE = "2026-12-25";
const firstName = (page: Page) => page.getByLabel(/^name/).first();
const undo = (page: Page) => button(page.locator("main"), "Undo").click();
const summaries = (page: Page) => page.locator(".entry h2").allTextContents();

/** A match is stored for a new tab until its end is in the log. */
const untilLogged = (page: Page, game: string) =>
  page.waitForFunction((key) => localStorage.getItem(key) === null, `tartaria.${game}`);

browserTest("whatever replaces typed characters can be undone, even after a reload", async () => {
  const { context, open } = await visitor();
  const results = [..."ABCDEF"].map((one) => ({ name: { first: one }, login: { username: one } }));
  await context.route("https://randomuser.me/**", (route) => route.fulfill({ json: { results } }));
  const page = await open("combat/new");
  const name = () => firstName(page).inputValue();
  await firstName(page).fill("Mine");
  for (const replace of [
    () => button(page, "Draw another character").first().dblclick(),
    () => button(page, "Random characters").dblclick(),
    () => drop(page, "six.csv", makeRoster(generateCharacters(1))),
    () => button(page, /randomuser/).click(),
  ]) {
    await replace();
    await eventually(name).not.toBe("Mine");
    await button(page.locator(".notice").last(), "Undo").click();
    expect(await name()).toBe("Mine");
  }
  await button(page, "Random characters").click();
  await firstName(page).fill("Typed later");
  await page.reload();
  await undo(page);
  expect(await name()).toBe("Mine");
  await button(page, "Redo").click();
  expect(await name()).toBe("Typed later");

  await page.evaluate(() => location.assign("#/domino/transcript"));
  await page.getByLabel(/^Paste/).fill("Turno Ana");
  await page.reload();
  await page.getByLabel(/^Paste/).waitFor();
  await drop(page, "other.txt", "nonsense");
  await shows(page, "is not a line of the protocol");
  await undo(page);
  expect(await page.getByLabel(/^Paste/).inputValue()).toBe("Turno Ana");
});

browserTest(
  "the form keeps what is half typed through a second tab, a reload and a save",
  async () => {
    const { open } = await visitor();
    const [page, other] = [await open("combat/new"), await open("combat/new")];
    await firstName(other).waitFor();
    await firstName(page).fill("Mine");
    await eventually(() => firstName(other).inputValue()).toBe("Mine");
    await other
      .getByLabel(/^birth date/)
      .first()
      .fill("1990-0");
    await shows(page, 'found "1990-0"');
    // Neither tab may fetch it: the visitor fails the test on any request to another host.
    await page.getByLabel("image").first().fill("https://pictures.inva");
    await page.reload();
    expect(await firstName(page).inputValue()).toBe("Mine");
    const [, saved] = (await downloaded(button(page, "Save as CSV"))).split("\n");
    expect(saved).toMatch(/Mine,.*,1990-0,.*https:\/\/pictures\.inva/);
  },
);

browserTest("new rules read a refused roster again, but not over typed characters", async () => {
  const page = await visit("combat/new");
  const trolls = makeRoster(
    generateCharacters(1).map((one) => ({ ...one, race: "troll", name: "Grom" })),
  );
  const choose = (name: RegExp) => page.getByRole("radio", { name }).check();
  await firstName(page).waitFor();
  await drop(page, "trolls.csv", trolls);
  await shows(page, "The roster is not valid");
  await firstName(page).fill("Mine");
  await choose(/^Extended/);
  await choose(/^Classic/);
  expect(await firstName(page).inputValue()).toBe("Mine");
  await drop(page, "again.csv", trolls);
  await shows(page, "again.csv");
  await choose(/^Extended/);
  await eventually(() => firstName(page).inputValue()).toBe("Grom");
});

browserTest("Play again keeps the player's characters, and draws chance's anew", async () => {
  const page = await visit("combat");
  const cast = async () => {
    const stored = await page.evaluate(() => sessionStorage.getItem("tartaria.combat"));
    return replay(JSON.parse(stored!).replay).game.setup.characters;
  };
  const castsOfTwoMatches = async () => {
    await crown(page);
    const first = await cast();
    await button(page, "Play again").click();
    return [first, await cast()];
  };
  const [drawn, redrawn] = await castsOfTwoMatches();
  expect(redrawn).not.toEqual(drawn);
  await drop(page, "six.csv", makeRoster(generateCharacters(1)));
  await shows(page, "6 characters read");
  await button(page, "Begin the match").click();
  expect(await castsOfTwoMatches()).toEqual([generateCharacters(1), generateCharacters(1)]);
});

browserTest(
  "a match that was dealt over goes on from the log, and is one entry there",
  async () => {
    const page = await visit("domino/new");
    await deal(page, "Block", "5", ["greedy", "human"]);
    for (let round = 0; round < 2; round++) {
      await untilAsked(page);
      await move(page);
      await untilAsked(page);
      const before = await narration(page);
      await deal(page, "Cuban", "6");
      await link(page, "Log").click();
      await page.locator(".entry").waitFor();
      await page.reload();
      await eventually(() => summaries(page)).toHaveLength(1);
      await link(page, "Play on").click();
      await eventually(() => narration(page)).toBe(before);
      expect(await page.locator(".near-tags .name-tag").textContent()).toMatch(/^Beto/);
    }
    while (await untilAsked(page)) await move(page);
    await button(page, "Play again").waitFor();
    await untilLogged(page, "domino");
    await link(page, "Log").click();
    await eventually(() => summaries(page)).toEqual([expect.stringMatching(/in 1 hand$/)]);
    expect(await link(page, "Play on").count()).toBe(0);
  },
);

browserTest("imported games are listed by date, go on, and are deleted only as shown", async () => {
  const begun = start({ seed: 1, date: DATE });
  begun.apply({ type: "advance" });
  const at = (day: string, summary: string, replay: ReturnType<typeof begun.snapshot>) => ({
    ...createRecord({ game: "combat", summary, text: "", replay }),
    time: `2020-01-${day}T00:00:00.000Z`,
  });
  const ended = play({ seed: 2, date: DATE }).game.snapshot();
  const cards = [
    at("02", "Second", ended),
    at("03", "Third", begun.snapshot()),
    at("01", "First", ended),
  ];
  const page = await visit("logs");
  await shows(page, "No games yet");
  await drop(page, "cards.json", JSON.stringify(cards));
  await eventually(() => summaries(page)).toEqual(["Third", "Second", "First"]);

  await page.locator(".notice", { hasText: "may erase your games" }).waitFor();

  await page.getByLabel("Show").selectOption("domino");
  await shows(page, "Nothing under “Dominoes”");
  expect(await button(page, "Delete these").isDisabled()).toBe(true);
  const tiles = recordMatch(domino, dominoesUntil({ seed: 1 }, () => true).snapshot(), "", "en");
  await drop(page, "tiles.json", JSON.stringify([tiles]));
  await button(page, "Delete these").click();
  await button(page, "Delete").click();
  await shows(page, "Nothing under “Dominoes”");
  await page.getByLabel("Show").selectOption("");
  await eventually(() => summaries(page)).toEqual(["Third", "Second", "First"]);

  await link(page, "Replay").first().click();
  await shows(page, "The game was left unfinished here.");
  await link(page, "Play on").click();
  await page.waitForURL(/#\/combat$/);
  await crown(page);
  await untilLogged(page, "combat");
  expect((await loggedGames(page)).map(({ summary }) => summary)).toEqual([
    "First",
    "Second",
    expect.stringContaining(" beat "),
  ]);
});

browserTest.for([true, false])(
  "storage is asked to persist once there is a game: granted %s",
  async (granted) => {
    const { context, open } = await visitor();
    await context.addInitScript((granted) => {
      // A blank tab has no storage.
      if (!navigator.storage) return;
      navigator.storage.persist = async () => {
        sessionStorage.asked = "yes";
        return granted;
      };
    }, granted);
    const page = await open("combat");
    const asked = () => page.evaluate(() => sessionStorage.asked);
    await page.locator(".hall").waitFor();
    expect(await asked()).toBeUndefined();
    await crown(page);
    await eventually(asked).toBe("yes");
    await link(page, "Log").click();
    await page.locator(".entry").waitFor();
    expect(await page.locator("main").getByText("may erase your games").count()).toBe(
      granted ? 0 : 1,
    );
  },
);
