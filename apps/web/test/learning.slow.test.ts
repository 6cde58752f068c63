import { type LegalPlay, tileName } from "@tartaria/domino";
import { makePuzzle, Progress, type Puzzle } from "@tartaria/domino/training";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, downloaded, drop, eventually, link, move, shows, untilAsked } from "./actions.js";
import { browserTest, expectAccessible, visit, visitor } from "./browser.js";
import { doubleTap, expectInView, SMALL_SCREENS } from "./small-screens.js";

const today = "2027-03-01";
const wrongIn = ({ best }: Puzzle) => (best === 0 ? 1 : 0);

async function answer(page: Page, { legal }: Puzzle, choice: number) {
  const { tile, face } = legal[choice] as LegalPlay;
  await button(page, tileName(tile)).click();
  if (legal.filter((one) => (one as LegalPlay).tile === tile).length > 1) {
    await page.locator(".plays button", { hasText: new RegExp(`(the|el) ${face}`) }).click();
  }
  await page.locator(".puzzle-answer").waitFor();
}

browserTest("a beginner learns on a small phone, in Spanish and offline", async () => {
  const { context, open } = await visitor({ ...SMALL_SCREENS[0], serviceWorkers: "allow", today });
  const page = await open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await shows(page, "Los extremos son");
  await expectAccessible(page);

  await link(page, "Aprender").click();
  await shows(page, "Los extremos son");
  await expectAccessible(page);
  await link(page, "1. Guardarse una salida").click();
  await shows(page, "Una ficha tiene dos números");
  await expectAccessible(page);
  await button(page, "Probar tres problemas").click();
  for (let step = 0; step < 3; step++) {
    const answered = Array(step).fill({
      game: "puzzle",
      details: { set: "lesson", key: "way-out" },
    });
    const puzzle = makePuzzle((await Progress.read(answered)).nextInLesson("way-out").wanted!);
    await shows(page, `Guardarse una salida ${step + 1}/3`);
    await expectInView(page.locator(".puzzle-task, .held"));
    if (step === 0) await expectAccessible(page);
    await answer(page, puzzle, step === 0 ? wrongIn(puzzle) : puzzle.best);
    await shows(page, step === 0 ? "No: es mejor" : "Correcto");
    await expectInView(page.locator(".puzzle-answer, tartaria-board > button"));
    await expectAccessible(page);
    await eventually(() => button(page, "Siguiente").getAttribute("aria-disabled")).toBe("false");
    if (step === 1) await page.reload();
    else await doubleTap(button(page, "Siguiente"));
  }
  await shows(page, "Has terminado la lección 1.");
  await expectAccessible(page);

  await link(page, "Aprender").click();
  await shows(page, "1. Guardarse una salida ✓");
  await link(page, "Resolverlo").click();
  const daily = makePuzzle({ date: today });
  await answer(page, daily, daily.best);
  await expectInView(page.locator(".puzzle-answer, tartaria-board > :is(button, a)"));
  await expectAccessible(page);

  await link(page, "Nueva partida").click();
  await page.getByLabel("Semilla").fill("3");
  await button(page, "Repartir").click();
  await page.locator(".board").waitFor();
  const skip = setInterval(() => {
    page.evaluate(() => document.querySelector<HTMLElement>('[aria-label^="Saltar"]')?.click());
  }, 100);
  for (let turn = 0; await untilAsked(page); turn++) {
    if (turn === 1) {
      await button(page, "Pista").click();
      await expectInView(page.locator(".reason, .plays button"));
      await expectAccessible(page);
      await page.locator(".plays button").first().click();
    } else await move(page);
  }
  clearInterval(skip);
  await link(page, "Analizar").click();
  await page.locator(".choice.mistake").waitFor();
  await page.locator(".judging").waitFor({ state: "detached" });
  await expectInView(page.locator(".judgement, .choice"));
  await expectAccessible(page);
  await link(page, "Repasar mis errores").click();
  await shows(page, "Eres Max");
  await expectAccessible(page);
  await move(page);
  await page.locator(".puzzle-answer").waitFor();
  await expectAccessible(page);

  await link(page, "Aprender").click();
  await link(page, "Tu progreso").click();
  await page.locator(".periods li").waitFor();
  await shows(page, "Tu tema más flojo");
  await expectAccessible(page);
  await link(page, "Tartaria").click();
  await shows(page, "Días seguidos: 1");
  await expectAccessible(page);
});

browserTest("the day's first answer stands in every tab, and is shared and exported", async () => {
  const { open } = await visitor({ today });
  const [page, other] = [await open("domino/learn/today"), await open("domino/learn/today")];
  const puzzle = makePuzzle({ date: today });
  await shows(other, "Find the best move.");
  await answer(page, puzzle, puzzle.best);
  await answer(other, puzzle, wrongIn(puzzle));
  await shows(other, "Right:");
  await expectAccessible(other);

  await button(page, "Share").click();
  await shows(page, "is copied");
  const [result, url] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(result).toBe(`Tartaria · Daily puzzle ${today}: 🟩 solved, 1 day in a row`);
  const newcomer = await visit(url!.split("#/")[1], { today });
  await shows(newcomer, "Daily puzzle · level");
  // On another day the link is a puzzle by itself.
  const friend = await visit(url!.split("#/")[1]!.replace(today, "2020-01-01"), { today });
  await answer(friend, puzzle, wrongIn(puzzle));
  await shows(friend, puzzle.options[wrongIn(puzzle)]!.reason!.text.en);

  const exported = await downloaded(button(await open("domino/learn/progress"), "Export"));
  await link(friend, "Log").click();
  await shows(friend, "No games yet.");
  await drop(friend, "log.json", exported);
  await shows(friend, `Daily puzzle, ${today}: solved`);
  await link(friend, "Tartaria").click();
  await shows(friend, "Days in a row: 1");
  await expectAccessible(friend);
});

browserTest("a broken link to a puzzle says so, and damaged marks harm nothing", async () => {
  const page = await visit("domino/learn/puzzle/1.abc");
  await shows(page, "This link is broken.");
  await page.evaluate(() =>
    localStorage.setItem("tartaria.domino.marks", '{"format":1,"hands":7}'),
  );
  await link(page, "Go and play").click();
  await link(page, "Your progress").click();
  await shows(page, "Play a hand to its end");
  await button(page, "Your next opponent: Club player").click();
  await page.locator(".board").waitFor();
});
