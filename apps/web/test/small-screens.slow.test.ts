// On a small phone in Spanish, whatever the player must act on next is in view and uncovered.
import { generateCharacters, makeRoster, start as startCombat } from "@tartaria/combat";
import { play } from "@tartaria/domino";
import { makeTranscript } from "@tartaria/domino/protocol";
import { makeLink } from "@tartaria/log-store/links";
import type { Locator, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { button, drop, link } from "./actions.js";
import { browserTest, visit } from "./browser.js";
import { expectInView, SMALL_SCREENS, tap } from "./small-screens.js";
import { dominoesUntil, resume } from "./stored-matches.js";

const NAMES = ["Guillermo Pérez", "Guillermo Díaz", "María de los Ángeles", "Maximiliano"];
/** What is under the table: the board's own question, or what the site puts in its place. */
const PROMPT = ".prompt > :not(slot), tartaria-board > :not(.frame)";
const LIT = '.held[aria-disabled="false"]';

const goTo = (page: Page, route: string) =>
  page.evaluate((hash) => location.assign(hash), `#/${route}`);

async function expectUncut(names: Locator) {
  await expectInView(names);
  const cut = await names.evaluateAll((all) =>
    all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
  );
  expect(cut).toEqual([]);
}

describe.for(SMALL_SCREENS)("at $viewport.width × $viewport.height", (screen) => {
  const open = (route: string) => visit(route, { ...screen, reducedMotion: "reduce" });

  browserTest("the home page, the credits and a dead end", async () => {
    const page = await open("");
    await expectInView(page.locator(".door .button").first());
    await expectInView(page.locator(".site-header :is(a, button)"));
    await goTo(page, "credits");
    await expectInView(page.getByRole("heading", { name: "Créditos" }));
    await goTo(page, "combat/replay/roto");
    await expectInView(page.locator(".dead-end :is(p, a)"));
  });

  browserTest("the character form, its answers, and the odds", async () => {
    const page = await open("combat/new");
    const begin = button(page, "Empezar la partida");
    await expectInView(begin);
    await drop(
      page,
      "troles.csv",
      makeRoster(generateCharacters(1).map((one) => ({ ...one, race: "troll" }))),
    );
    await expectInView(page.locator(".message"));
    const unclear = generateCharacters(1).map((one) => ({
      ...one,
      name: "Ramón",
      birthDate: "03/04/1990",
    }));
    await drop(page, "fechas.csv", Buffer.from(makeRoster(unclear), "latin1"));
    await expectInView(button(page, /El día|El mes/));
    await tap(button(page, "El día"));
    await expectInView(page.locator(".notice:visible button"));
    await expectInView(page.locator(".message, .floating"));

    const name = page.getByLabel(/^nombre/).last();
    await name.fill("");
    await page.evaluate(() => scrollTo(0, 0));
    await tap(begin);
    await expectInView(page.locator("[aria-invalid=true], .sheet .fault"));
    await name.fill("Ana");
    await tap(link(page, "Probabilidades"));
    await expectInView(page.locator(".tabs a, .odds section:first-child .options label"));
  });

  browserTest(
    "a card match: the choice, a pause, the throne and a replay that stops short",
    async () => {
      const page = await open("credits");
      const characters = generateCharacters(2).map((one, place) => ({
        ...one,
        name: NAMES[place % 4]!,
      }));
      const match = startCombat({ seed: 2, date: "2026-12-25", rules: "tactical", characters });
      match.apply({ type: "advance" });
      while (match.turn === null) match.apply({ type: "advance" });
      if (match.turn === 0) match.apply(match.legal()[0]!);
      const led = match.snapshot();
      await resume(page, led, ["human", "human"]);
      if (match.view(0).picked === null) await tap(page.locator(".pickable").first());
      await page.locator(".badge").first().waitFor();
      await expectInView(page.locator(".pickable, .question, .house h2, .badge"));
      await expectUncut(page.locator(".card-name"));
      const [badge, house] = [
        page.locator(".badge").first(),
        page.locator(".house:has(.badge) h2"),
      ];
      const [over, under] = [(await badge.boundingBox())!, (await house.boundingBox())!];
      expect(over.y >= under.y + under.height || over.y + over.height <= under.y).toBe(true);

      while (!match.over) match.apply(match.legal()[0]!);
      await resume(page, match.snapshot(), ["human", "bot"], { shown: 4, paused: true });
      await expectInView(button(page, "Seguir"));
      await tap(button(page, "Saltar adelante"));
      await expectInView(page.locator(".ceremony h2, tartaria-combat-board > button"));
      await tap(button(page, "Copiar enlace"));
      await expectInView(page.locator(".notice:visible p, tartaria-combat-board > button"));

      await goTo(page, `combat/replay/${makeLink(led)}`);
      await expectInView(page.getByText("La partida quedó aquí sin terminar."));
    },
  );

  browserTest("the form of dominoes, and a transcript", async () => {
    const page = await open("domino/new");
    await expectInView(button(page, "Repartir"));
    for (const seat of [1, 2]) await page.getByLabel(RegExp(`^Asiento ${seat}`)).fill("Ana");
    await page.evaluate(() => scrollTo(0, 0));
    await tap(button(page, "Repartir"));
    await expectInView(page.locator(".message, .floating"));

    await tap(link(page, "Transcripción"));
    await expectInView(button(page, "Reproducir"));
    const text = makeTranscript(play({ seed: 4, hands: 1 }).events);
    await page.getByRole("textbox").fill(text.replace("EndTurn", "FinTurno"));
    await tap(button(page, "Reproducir"));
    await expectInView(page.locator(".message"));
    await expectInView(button(page, "Reproducir hasta esa línea"));
    await tap(button(page, "Reproducir hasta esa línea"));
    await expectInView(page.getByText("La transcripción acaba aquí."));
  });

  browserTest("a table with long names, 16 tiles, or many ends", async () => {
    const page = await open("credits");
    const asked = dominoesUntil(
      { seed: 3, players: NAMES },
      (match) => match.turn === 0 && match.view(0).table.length > 3,
    );
    await resume(page, asked.snapshot(), ["human", "greedy", "greedy", "greedy"]);
    await expectInView(page.locator(`${LIT}, ${PROMPT}`));
    await expectUncut(page.locator(".name-tag b"));
    await resume(page, asked.snapshot(), ["human", "human", "greedy", "greedy"]);
    await expectInView(button(page, "Ver mis fichas"));
    await resume(page, asked.snapshot(), ["human", "greedy", "greedy", "greedy"], {
      shown: 2,
      paused: true,
    });
    await expectInView(button(page, "En pausa: reanudar"));

    const laden = dominoesUntil(
      { seed: 548, rules: "all-fives", players: 2 },
      (match) => match.turn !== null && match.view(match.turn).tiles.length >= 16,
    );
    await resume(page, laden.snapshot(), ["greedy", "greedy"].with(laden.turn!, "human"));
    await page.locator(LIT).first().waitFor();
    await expectInView(page.locator(`.held, ${PROMPT}, .spot.lit`));

    const late = dominoesUntil(
      { seed: 3, rules: "tri" },
      (match) => match.turn === 0 && match.view(0).tiles.length <= 2,
    );
    await resume(
      page,
      late.snapshot(),
      late.setup.players.map((_, seat) => (seat ? "greedy" : "human")),
    );
    await expectInView(page.locator(`${LIT}, .chain`));
    const sides = await page
      .locator(".spot rect")
      .evaluateAll((ends) => ends.map((end) => end.getBoundingClientRect().width));
    expect(Math.min(...sides)).toBeGreaterThan(17);
  });

  browserTest("the end of a hand, its review, and the log", async () => {
    const page = await open("credits");
    const ended = dominoesUntil({ seed: 3, players: NAMES }, (match) => match.turn === null);
    await resume(page, ended.snapshot(), ["human", "greedy", "greedy", "greedy"]);
    await button(page, "Otra mano").waitFor();
    await expectInView(page.locator(PROMPT));
    await tap(link(page, "Analizar"));
    await expectInView(page.locator(".judgement, .choice"));
    await tap(page.locator(".moves button").last());
    await expectInView(page.locator(".judgement, .choice"));
    await tap(page.locator(".moves button:has(.cost)").first());
    await expectInView(page.locator(".judgement, .choice"));

    await goTo(page, "domino/new");
    await page.getByLabel("Semilla").fill("3");
    await tap(button(page, "Repartir"));
    await button(page, "Volver a ella").waitFor();
    await expectInView(page.locator(".notice:visible button"));
    // Even where the tabs are scrolled away, the notice must not be on them.
    const [notice, tabs] = await Promise.all(
      [".notices", ".tabs"].map((part) => page.locator(part).boundingBox()),
    );
    expect(notice!.y >= tabs!.y + tabs!.height || notice!.y + notice!.height <= tabs!.y).toBe(true);
    await page.locator(LIT).first().waitFor();
    await expectInView(page.locator(`${LIT}, ${PROMPT}`));

    await goTo(page, "logs");
    await expectInView(link(page, "Continuar"));
    await tap(button(page, "Borrar esta partida"));
    await expectInView(page.locator(".confirm :is(p, button)"));
  });
});

browserTest("the card game's controls are right under a scene that is short", async () => {
  const page = await visit("combat", { viewport: { width: 360, height: 640 } });
  await page.locator(".duel").waitFor();
  const [hall, controls] = await Promise.all(
    [".hall", ".transport"].map((part) => page.locator(part).boundingBox()),
  );
  expect(controls.y - hall.y - hall.height).toBeLessThan(20);
});

browserTest("the adventure keeps its pixel font, and not the site's", async () => {
  const title = (await visit("adventure")).getByRole("button", { name: "New game" });
  expect(await title.evaluate((button) => getComputedStyle(button).fontFamily)).toContain("Jersey");
});
