import { generateCharacters, type Match, play, replay, start } from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import { Random } from "@tartaria/core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, crown, drop, link, loggedGames, narration, shows } from "./actions.js";
import { browserTest, expectAccessible, visit } from "./browser.js";
import { expectInView, SMALL_SCREENS } from "./small-screens.js";
import { resume } from "./stored-matches.js";

const CHOICES = '.conquest button[aria-disabled="false"]';

/** A match between two greedy bots, stopped at the first turn of seat 0 at which something holds. */
function until(holds: (view: ReturnType<Match["view"]>, match: Match) => unknown) {
  const greedy = createBot("greedy");
  for (let seed = 0; ; seed++) {
    const match = start({ seed, date: "2026-12-25", rules: "conquest" });
    match.apply({ type: "advance" });
    while (!match.over) {
      const view = match.view(match.turn!);
      if (view.seat === 0 && holds(view, match)) return match;
      match.apply(greedy(view, match.legal(), new Random(0)));
    }
  }
}

const POSITIONS = {
  draft: until((view) => view.pool!.length === 5),
  field: until((view) => !view.fight && view.rounds === 1),
  parry: until((view, match) => view.fight?.threat && match.legal().length === 9),
  ability: until((view, match) => !view.fight?.threat && match.legal().at(-1)!.type === "ability"),
  rallied: until((view) => view.hands![0].count === 10),
};

const LOST = play(
  { seed: 1, date: "2026-12-25", rules: "conquest" },
  { bots: [undefined, createBot("greedy")] },
).game;

/** Skips to the next choice or to the end, and says whether there is a choice. */
async function isAsked(page: Page) {
  const found = await page.waitForFunction((choices) => {
    document.querySelector<HTMLElement>('[aria-label="Skip ahead"]')?.click();
    const board = document.querySelector("tartaria-combat-board")?.shadowRoot;
    return board?.querySelector(`${choices}, .ceremony`)?.tagName;
  }, CHOICES);
  return (await found.jsonValue()) === "BUTTON";
}

browserTest("Play on the home page begins a conquest, and Watch a classic match", async () => {
  const page = await visit("");
  await page.locator(".door").first().click();
  await shows(page, "take a card (1/3)");
  await page.goBack();
  await link(page, "Watch").click();
  await crown(page);
});

browserTest("a player who never parries loses, and is told where", async () => {
  const page = await visit("combat", { reducedMotion: "reduce" });
  await resume(page, POSITIONS.draft.snapshot(), ["human", "bot"]);
  while (await isAsked(page)) {
    await page.keyboard.press((await page.locator(".take").count()) > 0 ? "0" : "1");
  }
  await shows(page, /chose to take the blow, with about \d+% to win/);
  await expectAccessible(page);
  const [record] = await loggedGames(page);
  expect(replay(record?.replay).game.outcome.winner).toBe(1);
});

browserTest("a parry does what its button said, and the match survives a reload", async () => {
  const page = await visit("combat");
  await resume(page, POSITIONS.parry.snapshot(), ["human", "greedy"]);
  const parry = page.locator(".parry").nth(2);
  const [, roll, taken] = /(\d+): you take (\d+)/.exec((await parry.getAttribute("title"))!)!;
  await parry.click();
  await isAsked(page);
  await page.reload();
  await isAsked(page);
  expect(await narration(page)).toMatch(RegExp(`parries with ${roll},.*\\s+.*: ${taken} damage`));
});

browserTest("two people at one screen see their own rolls only, once they claim it", async () => {
  const page = await visit("combat");
  const match = POSITIONS.field;
  await resume(page, match.snapshot(), ["human", "human"]);
  const claim = button(page, /show my rolls/);
  const shown = async () => (await page.locator(".in-hand b").allInnerTexts()).map(Number);
  await claim.waitFor();
  expect(await shown()).toEqual([]);
  await claim.click();
  await expect.poll(shown).toEqual(match.view(0).hands![0].rolls);
  await page.locator(".choosable").first().click();
  await button(page, RegExp(`I am ${match.setup.players[1]}`)).waitFor();
  expect(await page.locator(".in-hand, .roll, .sent").count()).toBe(0);
});

browserTest.for([...SMALL_SCREENS, { viewport: { width: 1280, height: 800 } }])(
  "every choice and its question are in view at $viewport.width × $viewport.height",
  async (screen) => {
    const page = await visit("combat", screen);
    for (const [name, match] of Object.entries(POSITIONS)) {
      await resume(page, match.snapshot(), ["human", "greedy"]);
      await expectInView(page.locator(`${CHOICES}, .question`));
      if (name === "draft" || name === "parry") await expectAccessible(page);
    }
    await resume(page, LOST.snapshot(), ["human", "greedy"]);
    await expectInView(page.locator(".slips p, tartaria-combat-board > button"));
    await expectInView(page.locator(".slips p"));
  },
);

browserTest("a rules file gives five cards a side, and a race of one's own its names", async () => {
  const page = await visit("combat/new");
  await page.getByLabel(/^name/).first().fill("Carmilla");
  await drop(page, "bad.json", '{"cardsPerPlayer": 50}');
  await shows(page, /bad\.json: .*cardsPerPlayer: found 50/s);
  const vampire = { factor: 1, names: { en: "vampire", es: "vampiro" } };
  await drop(page, "night.json", JSON.stringify({ cardsPerPlayer: 5, races: { nos: vampire } }));
  await shows(page, "night.json: rules read");
  await page.reload();
  await page.getByRole("combobox").first().selectOption({ label: "vampire" });
  expect(await page.locator(".sheet").count()).toBe(10);
  await button(page, "Begin the match").click();
  await button(page, "Pause").click();
  const card = page.locator(".card", { hasText: "Carmilla" });
  expect(await card.innerText()).toContain("vampire");
  expect(await card.locator(".stranger").count()).toBe(1);
  await button(page, /Español/).click();
  await shows(page, /vampiro/);
});

browserTest("namesakes in reserve have their numbers", async () => {
  const { setup, actions } = POSITIONS.parry.snapshot();
  const match = start({
    ...setup,
    characters: generateCharacters(setup.seed, "conquest").map((one) => ({ ...one, name: "Ana" })),
  });
  for (const action of actions) match.apply(action);
  const page = await visit("combat");
  await resume(page, match.snapshot(), ["human", "greedy"]);
  await page.locator(".parry").first().waitFor();
  const names = await page.locator(".reserves li > .unseen:first-child").allTextContents();
  expect(names).toEqual(Array(4).fill(expect.stringMatching(/^Ana #\d, $/)));
});
