// On a small phone, in Spanish, whatever the player must act on next is in view and uncovered.
import type { Journey } from "@tartaria/adventure";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { button } from "./actions.js";
import { continueGame, frames, gameAt, openAdventure, press, until } from "./adventure-player.js";
import { browserTest } from "./browser.js";
import { expectInView, SMALL_SCREENS } from "./small-screens.js";

const see = (page: Page, selector: string) => expectInView(page.locator(selector));

const CONTROLS = ".hud-buttons button:visible, .thumb-button";

/** The gauges let taps through, so `expectInView` cannot see them. This finds any two that overlap. */
const overlaps = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((parts) => {
    for (const animation of (parts[0]!.getRootNode() as ShadowRoot).getAnimations())
      animation.cancel();
    return parts.flatMap((part, index) => {
      const one = part.getBoundingClientRect();
      if (one.bottom > innerHeight) return `${part.textContent} is off screen`;
      return parts.slice(0, index).flatMap((earlier) => {
        const other = earlier.getBoundingClientRect();
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        return across > 0 && down > 0 ? `${part.textContent} / ${earlier.textContent}` : [];
      });
    });
  });

describe.each(SMALL_SCREENS)("at $viewport.width × $viewport.height", (screen) => {
  /** Puts another game in the same tab, which is quicker than opening a new one. */
  const load = async (page: Page, game: Journey, bookmarks = {}) => {
    await page.evaluate(
      (save) =>
        addEventListener("pagehide", () =>
          sessionStorage.setItem("tartaria.adventure.playing", save),
        ),
      JSON.stringify({ ...game.state, bookmarks }),
    );
    await page.reload();
    await button(page, "Seguir").click();
    await frames(page, 1);
  };

  browserTest("the title, a damaged save, a question and the demo", async () => {
    const page = await openAdventure("adventure", screen, { "slot-auto": "{" });
    await see(page, ".title button");
    await button(page, "Nueva partida").click();
    await see(page, ".prompt button");
    await button(page, "Cancelar").click();
    await button(page, "Continuar").click();
    await see(page, ".sheet-head button, .slot:first-child :is(p, button)");
    const file = { name: "foto.png", mimeType: "image/png", buffer: Buffer.from("no") };
    await page.locator(".slot input").last().setInputFiles(file);
    await see(page, ".message");
    await button(page, "Cerrar").click();
    await button(page, "Ver al bot").click();
    await until(page.locator(".speech"));
    await see(page, ".demo-bar button");
  });

  browserTest("play, with a banner, news and a notice; and each page of the menu", async () => {
    const quests = { name: "search", supper: "serve" };
    const items = { "short-bow": 1, salve: 2, perch: 3, shard: 1 };
    const game = gameAt("johto-inn", 7, 7, { quests, items, xp: 30 });
    const page = await continueGame(game, screen, { quest: "name" });
    await button(page, "Pausa").click();
    await see(page, ".sheet-head button, .pause-choices button");
    await button(page, "Mapa").click();
    await button(page, "El mundo").click();
    await page.getByRole("img", { name: "Tartaria", exact: true }).waitFor();
    await see(page, ".chart, .chart .goal, .caption > *");
    for (const name of ["Diario", "Bolsa", "Habilidades"]) {
      await button(page, name).click();
      await see(page, ".entry >> nth=0");
    }
    await page.locator(".entry").last().click({ force: true });
    await see(page, ".refusal");

    await button(page, "Pausa").click();
    await button(page, "Ajustes").click();
    await see(page, ".setting input");
    await button(page, "Pausa").click();
    await button(page, "Partidas").click();
    await button(page, "Guardar").last().click();
    await page.locator(".notice").waitFor();
    await see(page, ".sheet-head button, .message");
    await button(page.locator(".sheet-head"), "Cerrar").click();
    await see(page, CONTROLS);

    await button(page, /^Curarse/).click();
    await page.keyboard.down("KeyS");
    await until(page.locator(".banner h2"));
    await page.keyboard.up("KeyS");
    await page
      .locator(".adventure > canvas")
      .dispatchEvent("pointerdown", { pointerType: "touch" });
    await frames(page, 14);
    await see(page, CONTROLS);
    const parts =
      ".gauges, .hud-buttons, .objective, .banner h2, .bulletins p, .hint, .thumb-button.shoot";
    expect(await page.locator(".objective, .banner h2, .bulletins p").count()).toBe(4);
    expect(await overlaps(page, parts)).toEqual([]);
  });

  browserTest("the longest questions, a shop, a find and the ending", async () => {
    const page = await continueGame(gameAt("johto-inn", 7, 6), {
      ...screen,
      reducedMotion: "reduce",
    });
    const { dialogues } = gameAt("johto-inn", 7, 6).world.content;
    const questions = Object.entries(dialogues).flatMap(([dialogue, { lines }]) =>
      Object.keys(lines).map((line) => gameAt("johto-inn", 7, 6, { talk: { dialogue, line } })),
    );
    const words = questions[0]!.world.text.es!;
    // The questions that take most room: by their number of answers, and by their letters.
    const answersOf = (game: Journey) => game.view().talk!.answers;
    const lettersOf = (game: Journey) =>
      answersOf(game).length &&
      [game.view().talk!, ...answersOf(game)].map(({ text }) => words[text]).join("").length;
    for (const size of [(game: Journey) => answersOf(game).length, lettersOf]) {
      await load(
        page,
        questions.reduce((most, game) => (size(game) > size(most) ? game : most)),
      );
      await until(page.locator(".answers"));
      await see(page, ".answers button, .speech");
    }

    const items = { "short-bow": 1, pearl: 1, pike: 1, perch: 2, salve: 1 };
    await load(page, gameAt("ryndal-forge", 5, 3, { shop: "forge", items, coins: 90 }));
    await see(page, ".shop .sheet-head .coins, .sheet-foot button");
    await page.locator(".entry").first().click();
    await page.locator(".entry").nth(1).click({ force: true });
    await see(page, ".refusal, .sheet-foot > *");
    await button(page, /^Perca/).click();
    await see(page, ".sheet-foot > *");
    await button(page, "Salir").click();
    await see(page, ".find h2, .find button");

    await load(page, gameAt("court", 9, 6, { talk: { dialogue: "robert", line: "rise" } }));
    await see(page, ".proceed, .hud-buttons .pause");
    await until(page.locator(".ending"), () => press(page, "KeyE"));
    await see(page, ".ending h1, .ending button");
  });
});
