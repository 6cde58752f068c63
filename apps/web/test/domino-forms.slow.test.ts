// The forms for a new game of dominoes and for house rules, as people fill them in.
import { parseRules } from "@tartaria/domino";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, shows } from "./actions.js";
import { browserTest, expectAccessible, visit } from "./browser.js";
import { doubleTap, expectInView, SMALL_SCREENS } from "./small-screens.js";

const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const answer = (page: Page, question: string, label: string) =>
  page.getByLabel(question).selectOption({ label });

async function dealtSetup(page: Page) {
  await button(page, "Deal").click();
  await page.waitForURL(/#\/domino$/);
  return page.evaluate(() => JSON.parse(sessionStorage.getItem("tartaria.domino")!).replay.setup);
}

async function keptAs(page: Page, name: string) {
  await page.getByLabel("Name").fill(name);
  await button(page, "Keep and play").click();
  return (await dealtSetup(page)).rules;
}

browserTest("a target belongs to its rules, and is checked against them", async () => {
  const page = await visit("domino/new");
  const target = page.getByLabel("Points to win");
  await choose(page, "Draw");
  await target.fill("1,000");
  await choose(page, "Jamaican");
  expect(await target.inputValue()).toBe("");
  await target.fill("20");
  await button(page, "Deal").click();
  await shows(page, /Points to win: .* 20 wins in a row.* the most is 10/);
  await choose(page, "Draw");
  expect(await page.getByRole("alert").filter({ hasText: "in a row" }).count()).toBe(0);
  await page.reload();
  expect((await dealtSetup(page)).target).toBe(1000);
});

browserTest("a bonus is the number that was meant, or else a question", async () => {
  const page = await visit("domino/rules");
  const bonus = page.getByLabel(/winning hand 1, 2, 3/);
  for (const [typed, told] of [
    ["1,000", /: 1000 for winning a hand\.$/],
    ["1.500", /: 1500 for winning a hand\.$/],
    ["10 000", /: 10000 for winning a hand\.$/],
    ["1,000, 500", /: 1000, 500 for winning a hand, in hands 1 to 2/],
    ["100,75,50", /: 100, 75, 50 for winning a hand, in hands 1 to 3/],
    ["200 100 50", /: 200, 100, 50 for winning a hand, in hands 1 to 3/],
    ["100,100", /Is "100,100" one number, or one for each hand\?/],
    ["12,5", /Is "12,5" one number, or one for each hand\?/],
  ] as const) {
    await bonus.fill(typed);
    await shows(page, told);
  }
});

browserTest("a bonus that is cleared and typed again keeps its other answers", async () => {
  const page = await visit("domino/rules");
  await page.getByLabel("Start again from").selectOption("dominican");
  await answer(page, "May a bonus for passes win", "Yes");
  for (const bonus of [/^Salida/, /^Pase corrido/, /^Capicúa/])
    await page.getByLabel(bonus).clear();
  await page.reload();
  await page.getByLabel(/^Salida/).pressSequentially("30");
  await page.getByLabel(/^Chuchazo/).pressSequentially("50");
  expect((await keptAs(page, "Club")).bonuses).toEqual({
    salida: { when: "opening-pass", points: 30, canWin: true },
    chuchazo: { when: "out-double-blank", points: 50, canWin: true },
  });
});

browserTest.for([
  [
    "jamaican",
    "Who leads after the scores go back to 0?",
    "The highest double",
    { seats: { afterReset: { lead: "highest", tile: "highest" } } },
  ],
  ["mexican-train", "How long is a first turn?", "A whole chain", { centre: { chain: true } }],
  ["fives-and-threes", "When does a pair go out?", "When both have", { end: { wholeTeam: true } }],
] as const)("%s asks: %s", async ([preset, question, label, changes]) => {
  const page = await visit("domino/rules");
  await page.getByLabel("Start again from").selectOption(preset);
  await answer(page, question, label);
  expect(await page.getByText("As these rules came").count()).toBe(0);
  expect(await keptAs(page, "Ours")).toEqual(
    parseRules({ extends: preset, name: "Ours", ...changes }),
  );
});

browserTest("answers that conflict are told in the form's words, with ways out", async () => {
  const page = await visit("domino/rules", SMALL_SCREENS[0]);
  const centre = "¿Hay un doble en el centro?";
  await page.getByLabel("¿A cuántos puntos se juega?").fill("mil");
  await answer(page, centre, "Sí, con un tren por jugador y otro común");
  // The slip is under a question that a centre makes moot, and must stay within reach.
  await page.getByLabel("¿A cuántos puntos se juega?").fill("100");
  await button(page, "Guardar y jugar").tap();
  const told = page.getByRole("alert").filter({ hasText: centre });
  await expectInView(told.getByRole("button"));
  expect(await told.getByRole("button").allTextContents()).toEqual([
    "¿Quién sale en la primera mano? Por sorteo, con cualquier ficha",
    `${centre} No`,
  ]);
  await expectAccessible(page);
  await doubleTap(told.getByRole("button").first());
  await shows(page, /el juego tiene 27 aparte del centro; reparte menos/);
  await page.getByLabel("¿Cuántas fichas para cada uno?").fill("6");
  await shows(page, /Se parte de un doble en el centro/);

  // No question asks about three heads, or about a limit on faces.
  await page.getByLabel("Empezar de nuevo desde").selectOption("tri");
  await answer(page, centre, "Sí, con un tren por jugador y otro común");
  expect(await page.locator("tartaria-domino-rules form").innerText()).not.toMatch(
    /set\.|table\.|centre/,
  );
  await button(page, `${centre} No`).first().tap();
  await shows(page, /Cada una de sus otras cabezas/);
});
