import { odds, restore } from "@tartaria/combat";
import { expect } from "vitest";
import {
  button,
  crown,
  deal,
  eventually,
  link,
  loggedGames,
  move,
  narration,
  shows,
  untilAsked,
} from "./actions.js";
import { browserTest, visit, visitor } from "./browser.js";

browserTest("a double press does not turn up the next person's tiles", async () => {
  const page = await visit("domino/new");
  await deal(page, "Partnership", "1", ["human", "human", "human", "human"]);
  await button(page, "Show my tiles").click();
  await page.locator(".rack.awake").waitFor();
  // From inside the page, so that the second press comes as soon as there is something to press.
  await page.evaluate(async () => {
    const board = document.querySelector("tartaria-board")!;
    board.shadowRoot!.querySelector<HTMLElement>('.held[aria-disabled="false"]')!.click();
    while (!board.querySelector(".primary")) await new Promise(requestAnimationFrame);
    board.querySelector<HTMLElement>(".primary")!.click();
    await new Promise(requestAnimationFrame);
  });
  expect(await page.locator(".held").count()).toBe(0);
  await shows(page, "Pass the screen to");
});

browserTest(
  "a match that is replaced can be taken back, and one in two tabs has one ending",
  async () => {
    const { open } = await visitor();
    const page = await open("domino/new");
    await deal(page, "Block", "5");
    await untilAsked(page);
    await move(page);
    await untilAsked(page);
    const before = await narration(page);
    await deal(page, "Cuban", "6");
    await button(page, "Go back to it").click();
    await eventually(() => narration(page)).toBe(before);

    const other = await open("domino");
    while (await untilAsked(other)) await move(other);
    await page.locator(".verdict").waitFor();
    expect(await narration(page)).toBe(await narration(other));
    const endings = (await loggedGames(other)).filter(
      ({ summary }) => !summary.includes("unfinished"),
    );
    expect(endings).toHaveLength(1);
  },
);

browserTest(
  "Back returns to a finished match, and the home page's door begins another",
  async () => {
    const page = await visit("combat");
    await crown(page);
    await link(page, "Log").click();
    await page.locator(".entry").waitFor();
    await page.goBack();
    await page.locator(".ceremony").waitFor();
    await link(page, "Tartaria").click();
    await page.locator(".door").first().click();
    await page.locator(".drafting").waitFor();
    expect(await narration(page)).not.toContain("takes the Iron Throne");
  },
);

browserTest("whoever answers a card sees each of their own's exact chance", async () => {
  const page = await visit("combat");
  await button(page, "A friend").click();
  await page.locator(".pickable").first().click();
  await page.locator(".badge").first().waitFor();
  const stored = await page.evaluate(() => JSON.parse(sessionStorage.getItem("tartaria.combat")!));
  const view = restore(stored.replay).view(0);
  const chances = odds(view)
    .filter(({ starter, cards }) => starter === view.starter && cards.includes(view.picked!))
    .map(({ win, loss }) => `wins ${Math.round(100 * (view.starter === 0 ? loss : win))}%`);
  expect(await page.locator(".badge").allTextContents()).toEqual(chances);
});

browserTest.for([
  [1366, 650],
  [740, 360],
  [360, 640],
])("at %i × %i, each stage is wholly in sight", async ([width, height]) => {
  const page = await visit("combat", {
    viewport: { width: width!, height: height! },
    reducedMotion: "reduce",
  });
  const overhang = (selector: string) =>
    page.locator(selector).evaluate((stage) => {
      const { top, bottom } = stage.getBoundingClientRect();
      return Math.max(0, -top, bottom - innerHeight, stage.scrollHeight - stage.clientHeight - 1);
    });
  await button(page, "A friend").click();
  await page.locator(".pickable").first().waitFor();
  await eventually(() => overhang(".hall")).toBe(0);
  // With the seed 2 the person leads, so their turn comes before the board has been drawn.
  await page.evaluate("void (crypto.getRandomValues = (numbers) => numbers.fill(2))");
  await link(page, "Dominoes").click();
  await page.getByText("You lead.").waitFor();
  await eventually(() => overhang(".board")).toBe(0);
});
