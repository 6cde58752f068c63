import { openTable, playAtTable } from "@tartaria/online";
import { expect } from "vitest";
import { button, eventually, link, loggedGames, shows } from "./actions.js";
import { browserTest, expectAccessible, visitor } from "./browser.js";
import { changeSeat, client, firstLegal, guest, LIT, playOn, sit } from "./online-players.js";

/** A hand of `block` can end before a seat has moved, so these play `draw`. */
const SHORT_DRAW = { extends: "draw", set: { hand: 3 } };
const ONE_HAND = { game: "domino", settings: { rules: SHORT_DRAW, hands: 1 }, seats: [null, null] };

browserTest("a match reaches the log of a player who left it and was then unseated", async () => {
  const { site } = await visitor();
  const { url, token } = await openTable(site, ONE_HAND, "Ana");
  const ana = await client(url, { token });
  const beto = await sit(await guest(url), "Beto");
  await beto.locator(".board").waitFor();
  await beto.goto(`${site}#/online`);
  await shows(beto, /House rules, 1 hand.*Ana and Beto.*left in mid-match/);
  await ana.until(({ table }) => !table.seats[1].connected);
  await ana.ask({ type: "hand-over", seat: 1 });
  const replay = await playAtTable(ana, firstLegal);
  await ana.ask({ type: "free", seat: 1 });

  await link(beto, "Go back").click();
  await shows(beto, "The host has freed your seat.");
  expect(await loggedGames(beto)).toMatchObject([
    { replay, seats: [1], text: expect.stringContaining("A bot moves for Beto.") },
  ]);
});

browserTest(
  "no stray key fills a seat or frees one, and an absent host blocks nothing",
  async () => {
    const { site } = await visitor();
    const { url } = await openTable(site, { ...ONE_HAND, seats: [null, null, null] });
    const ana = await sit(await guest(url), "Ana");
    const beto = await sit(await guest(url), "Beto");
    await ana.getByText("Add a bot…").press("ArrowDown");
    await changeSeat(ana, 2, "Free the seat");
    await shows(ana, "Free the seat of Beto?");
    await button(ana, "Cancel").click();
    await ana.getByText("Add a bot…").click();
    await expectAccessible(ana);
    const names = (await client(url, {})).state.table.seats.map(({ name }) => name);
    expect(names).toEqual(["Ana", "Beto", null]);

    await ana.close();
    await changeSeat(beto, 3, "Bot 2: Casual");
    await beto.locator(".board").waitFor();
  },
);

browserTest(
  "the private link stays up, a watcher hears no result early, and a rematch waits",
  async () => {
    const { site } = await visitor();
    const { url } = await openTable(site, ONE_HAND);
    const ana = await sit(await guest(url), "Ana");
    const watcher = await guest(url);
    await ana.getByText("Move my seat to another device").click();
    const beto = await client(url, { name: "Beto" });
    const played = playAtTable(beto, firstLegal);
    await button(watcher, "Pause").click();
    await shows(ana, "It is your turn.");
    expect(await ana.getByLabel("Private link").isVisible()).toBe(true);
    await button(ana, "Back to the game").click();
    await ana.locator(LIT).first().waitFor();
    await Promise.all([played, playOn(ana)]);

    await link(ana, "Review").click();
    await beto.ask({ type: "rematch" });
    await button(watcher, "Rules, seats and links").click();
    await shows(watcher, "wants a rematch");
    expect(await watcher.locator(".table-bar").innerText()).not.toMatch(/1 win|Beto\s+[01]/);
    await watcher.keyboard.press("Escape");
    await button(watcher, "Skip ahead").click();
    await eventually(() => watcher.locator(".table-bar").innerText()).toMatch(/Beto\s+[01]/);

    await shows(ana, "Beto wants a rematch.");
    await button(ana, "Accept the rematch").click();
    await eventually(async () => ana.url()).toBe(url);
  },
);

browserTest(
  "the form opens a table with its target and its bots, under its preset's name",
  async () => {
    const { open } = await visitor();
    const page = await open("online");
    const heading = async () => {
      await button(page, "Open a table").click();
      await page.locator(".table-rules").waitFor();
      return page.locator(".waiting-room header p").innerText();
    };
    await page.getByLabel("Your name").fill("Ana");
    await page.getByLabel("Points to win").fill("many");
    await button(page, "Open a table").click();
    await shows(page, /Points to win: .*"many"/);
    await page.getByLabel("Points to win").fill("1,000");
    expect(await heading()).toBe("Partnership, to 1000");

    await page.goBack();
    await page.getByRole("radio", { name: "The Iron Throne" }).check();
    await shows(page, "Draft your cards");
    expect(await heading()).toBe("Conquest");

    await page.goto(page.url().replace(/online.*/, "domino/new"));
    await page.getByLabel("Who plays seat 3").selectOption("human");
    await page.getByLabel("Who plays seat 4").selectOption("expert");
    await link(page, "Play with friends").click();
    expect(await heading()).toBe("Partnership");
    expect(await page.locator(".online-seats p").allInnerTexts()).toEqual(
      [/Ana/, /Club player/, /Free seat/, /Expert/].map((text) => expect.stringMatching(text)),
    );
  },
);

browserTest("a table that cannot start says why", async () => {
  const { site, context, open } = await visitor();
  const { table } = await openTable(site, ONE_HAND);
  const fault = { code: "no-tiles", summary: { en: "No tiles today.", es: "Hoy no hay fichas." } };
  // This server refuses at their opening all rules that could fail, so its word is changed on the way.
  await context.routeWebSocket(/tables$/, (page) => {
    page.connectToServer().onMessage((text) => {
      page.send(String(text).replace('"fault":null', `"fault":${JSON.stringify(fault)}`));
    });
  });
  await shows(await open(`online/${table}`), "No tiles today.");
});

browserTest(
  "whoever resigns is asked first, and both players are told, and can play again",
  async () => {
    const { site } = await visitor();
    for (const asked of [ONE_HAND, { game: "combat", seats: [null, null] }]) {
      const { url } = await openTable(site, asked);
      const [ana, beto] = [await sit(await guest(url), "Ana"), await sit(await guest(url), "Beto")];
      await button(ana, "Rules, seats and links").click();
      await button(ana, "Resign").click();
      await shows(ana, "the match is lost");
      await ana.locator("dialog .primary").click();
      for (const page of [ana, beto]) await shows(page, "Ana resigned. Beto wins.");
      await beto.reload();
      await shows(beto, "Ana resigned. Beto wins.");
      await expectAccessible(beto);
      await button(ana, "Rematch").click();
      await button(beto, "Accept the rematch").click();
      await ana.getByText("Ana resigned.").waitFor({ state: "detached" });
      expect(await loggedGames(beto)).toMatchObject([{ replay: { resigned: { winners: [1] } } }]);
      expect(await link(beto, "Play on").count()).toBe(0);
    }
  },
);
