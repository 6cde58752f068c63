// What a club brings to the table: big games, house rules, and the coach.
import { readFileSync } from "node:fs";
import { knownFacts, type Match, parseRules, presets, replay } from "@tartaria/domino";
import { advise } from "@tartaria/domino/bots";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, eventually, link, shows, untilAsked } from "./actions.js";
import { browserTest, expectAccessible, visit } from "./browser.js";
import { changeSeat } from "./online-players.js";
import { expectInView, SMALL_SCREENS } from "./small-screens.js";
import { dominoesUntil, resume } from "./stored-matches.js";

const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo"];
const stored = (page: Page) =>
  page.evaluate(() => JSON.parse(sessionStorage.getItem("tartaria.domino")!).replay);
const sit = (page: Page, match: Match) =>
  resume(
    page,
    match.snapshot(),
    match.setup.players.map((_, seat) => (seat ? "blocker" : "human")),
  );

// The pairs of tiles and open ends that share some of the screen. Those that have wrapped out of sight do not count.
const overlaps = (page: Page) =>
  page.locator(".branches .tile, .branches .spot, .branches .deed").evaluateAll((parts) => {
    const boxes = parts
      .map((part) => ({
        box: part.getBoundingClientRect(),
        row: part.closest("li, section")!.getBoundingClientRect(),
      }))
      .filter(({ box, row }) => box.top < row.bottom - 1)
      .map(({ box }) => box);
    return boxes.flatMap((one, index) =>
      boxes
        .slice(0, index)
        .filter(
          (other) =>
            Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
            Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1,
        ),
    ).length;
  });

// Opens an online table with the form's rules, and fills its other seats with bots.
async function sitWithBots(page: Page, seats: number) {
  await page.locator("form").getByRole("link", { name: "Play with friends" }).click();
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Open a table").click();
  for (let seat = 2; seat <= seats; seat++) await changeSeat(page, seat, "Bot 3: Club player");
}

browserTest.for(SMALL_SCREENS)(
  "late hands of trains and feet fit $viewport.width × $viewport.height, and say what is open and owed",
  async (screen) => {
    const page = await visit("credits", { ...screen, reducedMotion: "reduce" });
    for (const [rules, seats, laid] of [
      ["mexican-train", 8, 42],
      ["chicken-foot", 7, 20],
    ] as const) {
      const match = dominoesUntil({ seed: 2, rules, players: NAMES.slice(0, seats) }, (game) => {
        const { table, faces } = game.view(0);
        return (
          game.turn === 0 &&
          table.length > laid &&
          faces.length > 8 &&
          faces.some(({ duty }) => duty)
        );
      });
      const { faces, table } = match.view(0);
      await sit(page, match);
      await expectInView(page.locator(".branch .spot, .held, .prompt p"));
      expect(await overlaps(page)).toBe(0);
      expect(await page.locator(".cover").count()).toBe(faces.filter(({ duty }) => duty).length);
      const open = faces.filter(({ owner, marked }) => owner === null || marked);
      expect((await page.locator(".open-train .owner > b").allTextContents()).sort()).toEqual(
        open.map(({ owner }) => NAMES[owner ?? -1] ?? "Común").sort(),
      );
      await expectAccessible(page);
      await page.locator(".branch:has(.lit)").first().tap();
      if (await page.getByText("¿Qué ficha pones").isVisible())
        await page.locator('.held[aria-disabled="false"]').first().tap();
      await eventually(
        async () => replay(await stored(page)).game.view(0).table[table.length]?.face?.duty,
      ).toBe(true);
    }
  },
);

browserTest(
  "the Dominican bonuses become 30, are named and sent, and a friend plays by them, online too",
  async () => {
    const page = await visit("domino/new");
    await page.getByRole("radio", { name: "Dominican" }).check();
    await button(page, "Change these rules").click();
    for (const bonus of [/^Salida/, /^Pase corrido/, /^Capicúa/])
      await page.getByLabel(bonus).fill("30");
    await button(page, "Copy link").click();
    await shows(page, "Give these rules a name first.");
    await page.getByLabel("Name").fill("La <peña>");
    await page.getByLabel("How many points win the match?").fill("many");
    await button(page, "Keep and play").click();
    await shows(page, /“How many points win the match\?”: "many" is not a whole number/);
    await page.getByLabel("How many points win the match?").fill("200");
    await page.reload();
    await expectAccessible(page);
    await button(page, "Copy link").click();
    const address = await page.evaluate(() => navigator.clipboard.readText());
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export").click(),
    ]);
    const thirty = { points: 30 };
    const rules = parseRules({
      extends: "dominican",
      name: "La <peña>",
      bonuses: { salida: thirty, "pase-corrido": thirty, capicua: thirty },
    });
    expect(parseRules(JSON.parse(readFileSync(await download.path(), "utf8")))).toEqual(rules);
    await page.getByLabel("Start again from").selectOption("bergen");
    await page.locator("input[type=file]").setInputFiles(await download.path());
    await shows(page, /Capicúa: 30 for going out/);

    const friend = await visit(address.split("#/")[1]);
    await button(friend, "Keep and play").click();
    await button(friend, "Delete").click();
    await button(friend, "Undo").click();
    await expectAccessible(friend);
    await button(friend, "Deal").click();
    await shows(friend, "La <peña>, to 200");
    expect((await stored(friend)).setup.rules).toEqual(rules);

    await link(friend, "New game").click();
    await sitWithBots(friend, 4);
    await shows(friend, /Salida: 30 .*Pase corrido: 30 .*Capicúa: 30 /);
  },
);

browserTest(
  "a hint says why, what is known can be hidden, and a bonus is on the sheet and in the standings",
  async () => {
    const page = await visit("credits");
    const setup = { seed: 4, rules: presets["puerto-rican"], players: NAMES.slice(0, 4), hands: 1 };
    const match = dominoesUntil(
      setup,
      (game) =>
        game.turn === 0 &&
        game.legal().length > 1 &&
        knownFacts(game.view(0)).lacks.slice(1).flat().length > 0,
    );
    await sit(page, match);
    const { lacks, unseen } = knownFacts(match.view(0));
    expect(await page.locator(".lacks").allTextContents()).toEqual(
      lacks
        .slice(1)
        .filter(({ length }) => length)
        .map((values) => `no ${values.join(", ")}`),
    );
    expect(await page.locator(".unseen-counts span").allTextContents()).toEqual(
      unseen.map((count, value) => `${value}×${count}`),
    );
    await button(page, "What is known").click();
    await eventually(() => page.locator(".lacks, .unseen-counts").count()).toBe(0);
    await button(page, "Hint").click();
    await shows(page, advise(match.view(0), match.legal()).reasons[0]!.text.en);
    await shows(page, /wins \d+%/);
    await page.locator(".plays .primary").click();
    while (await untilAsked(page)) {
      await page.locator('.held[aria-disabled="false"]').first().click();
      if (await page.locator(".plays").isVisible())
        await page.locator(".plays button").first().click();
    }
    expect(await page.locator(".score-sheet td small").first().textContent()).toBe(
      "Early hand 100",
    );
    const { winner, scores } = (await stored(page)).outcome;
    await link(page, "Log").click();
    await page.getByText("Standings at dominoes").click();
    const row = page.getByRole("row", { name: ["Carla and Max", "Beto and Dani"][winner] });
    await eventually(() => row.locator("td").allTextContents()).toEqual([
      "1",
      "1",
      String(scores[winner]),
    ]);
  },
);

browserTest(
  "a real hand is tapped in, asks only about a doubtful end, and is reviewed",
  async () => {
    const page = await visit("domino/hand");
    await page.getByRole("textbox").fill("6-3, 45");
    await shows(page, /move 2: \[4\|5\] does not fit/);
    await page.getByRole("textbox").fill("6-3,");
    await button(page, "[5|3]").click();
    await button(page, "[6|5]").click();
    await expectAccessible(page);
    await button(page, "Review").click();
    await shows(page, "Move 3: which end did [5|6] go on?");
    await button(page, "On the 5").click();
    await page.locator(".study").waitFor();
    expect(await page.locator(".moves button").last().textContent()).toContain("[5|6] on the 5");
    expect(await page.locator(".plaque .tiles.open").count()).toBe(2);
  },
);

browserTest("Mexican Train is played online from a seat's events alone", async () => {
  const page = await visit("domino/new");
  await page.getByRole("radio", { name: "Mexican Train" }).check();
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await sitWithBots(page, 2);
  await page.locator('.held[aria-disabled="false"]').first().click();
  if (await page.locator(".plays").isVisible()) await page.locator(".plays button").first().click();
  await shows(page, /Ana plays \[\d+\|\d+\] on the \d+ of /);
  expect(await page.locator(".trains .branch").count()).toBe(3);
  expect([
    await page.locator(".unseen-counts").count(),
    await button(page, "Hint").count(),
  ]).toEqual([1, 0]);
});

browserTest("a link to house rules is copied on a page that has no clipboard API", async () => {
  const page = await visit("domino/rules");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByLabel("Name").fill("Casa");
  await button(page, "Copy link").click();
  await shows(page, "The link to these rules is copied.");
});
