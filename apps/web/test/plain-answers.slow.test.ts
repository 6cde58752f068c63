// What the page shows is right, and is about what the player thinks it is.
import { readFileSync } from "node:fs";
import { generateCharacters, makeRoster, odds, play, start } from "@tartaria/combat";
import { actionName, play as playDominoes, start as startDominoes } from "@tartaria/domino";
import { makeTranscript } from "@tartaria/domino/protocol";
import { makeLink } from "@tartaria/log-store/links";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, drop, eventually, link, narration, shows } from "./actions.js";
import { browserTest, visit, visitor } from "./browser.js";
import { resume } from "./stored-matches.js";

const DATE = "2026-12-25";
const namesOf = (seed: number, rules?: "extended") =>
  generateCharacters(seed, rules).map(({ name }) => name);
const typedNames = (page: Page) =>
  page
    .getByLabel(/^name/)
    .evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value));
const heatMap = (page: Page) => page.locator(".heat-map td b").allTextContents();
const winsOf = (view: Parameters<typeof odds>[0]) =>
  odds(view)
    .filter(({ starter }) => starter === 0)
    .map(({ win }) => `${Math.round(100 * win)}%`);

browserTest(
  "the odds are those of the form, the replay or the match that was on screen",
  async () => {
    const page = await visit("combat");
    await page.locator(".hall").waitFor();
    await drop(page, "six.csv", makeRoster(generateCharacters(1)));
    await shows(page, "6 characters read");
    await link(page, "Odds").click();
    await eventually(() => heatMap(page)).toEqual(winsOf(start({ seed: 1, date: DATE }).view(0)));

    const past = makeLink(play({ seed: 2, date: DATE }).game.snapshot());
    await page.evaluate((hash) => location.assign(hash), `#/combat/replay/${past}`);
    await page.locator(".hall").waitFor();
    await link(page, "Odds").click();
    await page.reload();
    await eventually(() => heatMap(page)).toEqual(winsOf(start({ seed: 2, date: DATE }).view(0)));

    const match = start({ seed: 3, date: DATE });
    const fresh = winsOf(match.view(0));
    for (let step = 0; step < 2; step++) match.apply({ type: "advance" });
    await resume(page, match.snapshot(), [], { paused: true });
    await link(page, "Odds").click();
    await eventually(() => heatMap(page)).toEqual(fresh);
    await page.getByRole("radio", { name: "As they are now" }).check();
    expect(winsOf(match.view(0))).not.toEqual(fresh);
    await eventually(() => heatMap(page)).toEqual(winsOf(match.view(0)));
    expect(await page.getByText("simulated").count()).toBe(0);
  },
);

browserTest(
  "a typed seed draws its characters, unless the player has typed their own",
  async () => {
    const page = await visit("combat/new");
    await page.getByLabel("Seed").fill("7");
    expect(await typedNames(page)).toEqual(namesOf(7));
    await page.getByRole("radio", { name: /^Extended/ }).check();
    expect(await typedNames(page)).toEqual(namesOf(7, "extended"));
    await page.getByLabel(/^name/).first().fill("Mine");
    await page.getByLabel("Seed").fill("8");
    expect(await typedNames(page)).toEqual(namesOf(7, "extended").with(0, "Mine"));
    await shows(page, "The seed decides the fights of the characters below");
  },
);

browserTest(
  "the form names an encoding, an impossible date and a portrait that cannot be shown",
  async () => {
    const { open, site } = await visitor();
    const page = await open("combat/new");
    await page.locator(".sheet").first().waitFor();
    const roster = makeRoster(
      generateCharacters(1).map((one) => ({
        ...one,
        name: "Ram\x97n",
        nickname: "x",
        image: "me.png",
      })),
    );
    await drop(page, "mac.csv", Buffer.from(roster, "latin1"));
    await page.getByLabel("not Unicode").selectOption({ label: "Excel for Mac" });
    await eventually(() => typedNames(page)).toEqual(Array(6).fill("Ramón"));
    await shows(page, "Portraits given by a path, which a page cannot open: 6.");
    await shows(page, "A page cannot open a portrait by its path.");
    await page.getByLabel("image").first().fill(`${site}licenses.txt`);
    await page
      .getByLabel(/^birth date/)
      .first()
      .fill("1990-02-30");
    await shows(page, "That portrait could not be loaded");
    await shows(page, 'found "1990-02-30"; expected a real date');
    await page
      .getByLabel(/^birth date/)
      .first()
      .fill("03/04/1990");
    await shows(page, /reads both ways, as 1990-04-03 or 1990-03-04; write it as YYYY-MM-DD$/);

    const picture = readFileSync(new URL("../public/icon-192.png", import.meta.url));
    await drop(page, "me.png", picture);
    await shows(page, "drop it on a character");
    await drop(page, "me.png", picture, '[data-place="4"] .portrait');
    await page.locator('[data-place="4"] img[src^="data:image/jpeg"]').waitFor();
    await drop(page, "plain.csv", makeRoster(generateCharacters(1)));
    await shows(page, "plain.csv: 6 characters read.");
    expect(await page.getByLabel("not Unicode").count()).toBe(0);
  },
);

browserTest(
  "a card match marks the player's house, numbers namesakes, and stays paused",
  async () => {
    const page = await visit("combat/new");
    await page.getByRole("radio", { name: /^Tactical/ }).check();
    for (const place of [0, 3]) await page.getByLabel(/^name/).nth(place).fill("Ana");
    await button(page, "Begin the match").click();
    await page.locator(".pickable").first().waitFor();
    expect(await page.locator(".house.side-0 h2").textContent()).toMatch(/ \(you\)$/);
    expect(await page.locator(".own-house").count()).toBe(1);
    expect(await page.locator(".card-name", { hasText: "Ana #" }).allTextContents()).toEqual([
      "Ana #4",
      "Ana #1",
    ]);
    await page.locator(".pickable").first().click();
    await page.locator(".duel").waitFor();
    await button(page, "Pause").click();
    const before = await narration(page);
    await page.clock.install();
    await page.reload();
    await button(page, "Resume").waitFor();
    await page.clock.runFor(10_000);
    expect(await narration(page)).toBe(before);
  },
);

browserTest(
  "a review names a play on a double apart, and a transcript keeps its scores",
  async () => {
    const match = startDominoes({ seed: 11, rules: "all-fives", players: 2, hands: 1 });
    match.apply({ type: "advance" });
    const names: string[] = [];
    while (!match.over) {
      const options = match.legal().map((action) => ({
        action,
        name: actionName(action as never, "en", match.view(0).faces),
      }));
      const { action, name } =
        options.find(({ name }) => name.includes("the double")) ?? options[0]!;
      names.push(name);
      match.apply(action);
    }
    const snapshot = match.snapshot();
    expect(names.join()).toContain("the double");
    const page = await visit(`domino/replay/${makeLink(snapshot)}/review/1`);
    await eventually(() => page.locator(".moves button > span").allTextContents()).toEqual(names);

    const { game, events } = playDominoes({ seed: 4, hands: 1 });
    const text = makeTranscript(events);
    await link(page, "Transcript").click();
    await page.getByRole("textbox").fill(text.slice(text.indexOf("Turno")));
    await button(page, "Play it back").click();
    await button(page, "Skip ahead").click();
    await shows(page, "The hand ends.");
    const shown = (await page.locator("tfoot td").allTextContents()).map(Number);
    expect(Math.max(...shown)).toBe(Math.max(...game.outcome.scores));
  },
);
