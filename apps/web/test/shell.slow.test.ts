import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { generateCharacters, play } from "@tartaria/combat";
import { makeLink } from "@tartaria/log-store/links";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { crown, deal, link, loggedGames, shows, untilAsked } from "./actions.js";
import { browserTest, expectAccessible, PHONE, visit, visitor } from "./browser.js";

browserTest("the language follows the browser, and the switch is remembered", async () => {
  const page = await visit("credits", { ...PHONE, locale: "es-MX" });
  await page.getByRole("heading", { name: "Créditos" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await page.getByRole("heading", { name: "Credits" }).waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});

browserTest.for([{}, PHONE])(
  "each game is one click from the home page, which loads none of them",
  async (screen) => {
    const page = await visit("", screen);
    await expectAccessible(page);
    const loaded = () =>
      page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect((await loaded()).filter((name) => /\/(page|worker)-/.test(name))).toEqual([]);
    for (const [door, game] of [".hall", ".board", "canvas"].entries()) {
      await page.locator(".door").nth(door).click();
      await page.locator(game).first().waitFor();
      await page.goBack();
    }
  },
);

browserTest("under a sub-path it is installable, and works after its host has gone", async () => {
  const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)));
  const host = createServer((request, response) => {
    if (!request.url?.startsWith("/games/")) return void response.writeHead(404).end();
    request.url = request.url.slice("/games".length);
    files(request, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void host.close());
  await once(host, "listening");
  const site = `http://127.0.0.1:${(host.address() as AddressInfo).port}/games/`;
  const { context, open } = await visitor({ site, serviceWorkers: "allow" });
  const page = await open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.close();
  host.closeAllConnections();
  await context.setOffline(true);
  await page.reload();
  await link(page, "Dominoes").click();
  await deal(page, "Block", "1", ["expert"]);
  await untilAsked(page);
  await link(page, "Iron Throne").click();
  await crown(page);
  expect(await loggedGames(page)).toMatchObject([{ game: "domino" }, { game: "combat" }]);
  await link(page, "Max's journey").click();
  await page.locator("canvas").first().waitFor();
});

browserTest("a broken link or stored game gets a plain message, and play goes on", async () => {
  const { game } = play({ seed: 7, date: "2026-12-25" });
  const snapshot = game.snapshot();
  const good = makeLink(snapshot);
  const page = await visit("nowhere");
  await shows(page, "There is no such page.");
  for (const [route, message] of [
    [`combat/replay/${good.slice(0, -40)}`, "This link is broken."],
    [`combat/replay/2${good.slice(1)}`, "A later version of Tartaria made this link."],
    [`domino/replay/${good}`, 'game: found "combat"'],
    [
      `combat/replay/${makeLink({ ...snapshot, actions: [] })}`,
      "does not lead to its recorded outcome",
    ],
    ["combat/log/missing", "has no such game"],
  ] as const) {
    await page.evaluate((hash) => location.assign(hash), `#/${route}`);
    await shows(page, message);
  }
  await expectAccessible(page);
  await page.evaluate(() => localStorage.setItem("tartaria.combat", '{"format":1,"replay":'));
  await page.reload();
  await shows(page, "could not be resumed");
  await link(page, "Go and play").click();
  await page.locator(".hall").waitFor();
  expect(await page.evaluate(() => localStorage.getItem("tartaria.combat.unread"))).toContain(
    "replay",
  );
});

browserTest("someone else's link cannot make the page fetch a picture", async () => {
  const characters = generateCharacters(7).map((one) => ({
    ...one,
    image: "https://pictures.invalid/me.png",
  }));
  const page = await visit(
    `combat/replay/${makeLink(play({ seed: 7, date: "2026-12-25", characters }).game.snapshot())}`,
  );
  await page.locator(".hall").waitFor();
  expect([await page.locator("svg.portrait").count(), await page.locator("img").count()]).toEqual([
    6, 0,
  ]);
});
