import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { user } from "../../cli/test/cli.js";
import { button, link, loggedGames, narration, shows } from "./actions.js";
import { browserTest, expectAccessible, INSECURE_HOST, visitor } from "./browser.js";
import { changeSeat, guest, LIT, playOn, sit } from "./online-players.js";
import { doubleTap, expectInView, SMALL_SCREENS } from "./small-screens.js";

const LONG = { timeout: 300_000 };
const HOSTILE_NAME = "<img src=x onerror=a()>";
const ICON = fileURLToPath(new URL("../dist/icon.svg", import.meta.url));

/** Opens a table from the form, and resolves to its invitation. */
async function openTable(page: Page, name: string, ...choices: string[]) {
  await page.getByLabel("Your name").fill(name);
  for (const choice of choices)
    await page.getByRole("radio", { name: choice, exact: true }).check();
  await button(page, "Open a table").click();
  return page.getByLabel("Invitation").inputValue();
}

browserTest(
  "four profiles go from an invitation to their logs, through a reload, an outage and a timeout",
  LONG,
  async () => {
    const { site } = await visitor();
    const ana = await guest(`${site}#/`);
    await link(ana, "Play with friends").click();
    await shows(ana, "There are none just now.");
    const invitation = await openTable(ana, "Ana", "One hand", "15 s");
    await expectAccessible(ana);

    const phone = await guest(invitation.replace("127.0.0.1", INSECURE_HOST), SMALL_SCREENS[0]);
    expect(await phone.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
      false,
      false,
    ]);
    await expectInView(button(phone, "Sentarme"));
    await sit(phone, "Beto");
    await button(phone, "Copiar la invitación").click();
    await shows(phone, "Enlace copiado.");
    expect(await ana.evaluate(() => navigator.clipboard.readText())).toBe(phone.url());
    await expectAccessible(phone);
    const carla = await sit(await guest(invitation), HOSTILE_NAME);
    const onlooker = await guest(invitation);
    const dani = await sit(await guest(invitation), "Dani");

    await ana.locator(".board").waitFor();
    await ana.reload();
    // Chromium now and then asks for the tab's icon again, and would log an error during the outage.
    await phone.route("**/icon.svg", (route) => route.fulfill({ path: ICON }));
    await phone.context().setOffline(true);
    await expectInView(phone.getByText("Reconectando… Tu asiento se conserva."));
    await phone.context().setOffline(false);
    const playing = Promise.all([ana, phone, carla].map((page) => playOn(page)));

    await dani.locator(LIT).first().waitFor({ timeout: 120_000 });
    expect(await dani.title()).toContain("Your turn");
    expect(await button(dani, "Hint").count()).toBe(0);
    expect(await onlooker.locator(".board .open, .held").count()).toBe(0);
    await button(dani, "I'm back").waitFor({ timeout: 60_000 });
    expect(await dani.locator(LIT).count()).toBe(0);
    await button(dani, "I'm back").click();
    await Promise.all([playing, playOn(dani)]);
    await onlooker.locator(".verdict.final").waitFor();
    await expectInView(button(phone, "Revancha"));
    await expectAccessible(ana);

    await button(phone, "EN: English").click();
    const records = [];
    for (const page of [ana, phone, carla, dani]) records.push(...(await loggedGames(page)));
    expect(records.map(({ replay }) => replay)).toEqual(Array(4).fill(records[0]!.replay));
    expect(records[0]!.replay!.setup.players).toEqual(["Ana", "Beto", HOSTILE_NAME, "Dani"]);
    await phone.goto(phone.url().replace("#/logs", `#/domino/log/${records[1]!.id}/review/1`));
    await phone.locator(".study").waitFor({ timeout: 120_000 });
  },
);

browserTest(
  "a browser shares a table with a terminal, moves its seat, and gets a rematch",
  LONG,
  async () => {
    const { site } = await visitor();
    const ana = await guest(`${site}#/online`);
    const invitation = await openTable(ana, "Ana", "One hand", "Anyone");
    const passerBy = await guest(`${site}#/online`);
    await link(passerBy, "Join").waitFor();
    await changeSeat(ana, 2, "Bot 2: Casual");
    await changeSeat(ana, 4, "Bot 5: Expert");
    const terminal = user();
    const joined = terminal.run(`online join ${invitation} --name Tere --as blocker`);
    await ana.locator(LIT).first().waitFor();
    const seen = await narration(ana);

    await button(ana, "Rules, seats and links").click();
    await ana.getByText("Move my seat to another device").click();
    await ana.getByLabel("Private link").waitFor();
    const moved = await guest(await ana.getByLabel("Private link").inputValue());
    await shows(ana, "This seat has moved to another device.");
    await shows(ana, "Watching");
    await moved.locator(LIT).first().waitFor();
    expect([moved.url(), await narration(moved)]).toEqual([invitation, seen]);
    await button(moved, "Say something").click();
    await button(moved, "Good luck!").click();
    await shows(ana, "Ana: Good luck!");

    const secondTab = await moved.context().newPage();
    await secondTab.goto(invitation);
    await playOn(secondTab);
    expect(await joined).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("Ana: Good luck!"),
    });
    await button(secondTab, "Rematch").click();
    await shows(secondTab, "The rematch is about to start…");
    await secondTab.locator(".verdict").waitFor({ state: "detached" });
    expect(await loggedGames(moved)).toMatchObject([{ replay: terminal.records()[0].replay }]);
  },
);

browserTest("the card game is played between a phone on its side and a desktop", LONG, async () => {
  const { site } = await visitor();
  const ana = await guest(`${site}#/online`);
  const invitation = await openTable(ana, "Ana", "The Iron Throne");
  const phone = await guest(invitation, SMALL_SCREENS[1]);
  await phone.locator("[name=nickname]").fill("Beto");
  await expectInView(button(phone, "Sentarme"));
  await doubleTap(button(phone, "Sentarme"));
  await phone.locator(".conquest").waitFor();
  await Promise.all(
    [ana, phone].map((page) =>
      page.waitForFunction(
        () => {
          document.querySelector<HTMLElement>(".transport button:nth-child(3)")?.click();
          const board = document.querySelector("tartaria-combat-board")?.shadowRoot;
          board?.querySelector<HTMLElement>('.conquest button[aria-disabled="false"]')?.click();
          return board?.querySelector(".ceremony");
        },
        undefined,
        { polling: 50, timeout: 200_000 },
      ),
    ),
  );
  expect(await loggedGames(ana)).toMatchObject([
    { game: "combat", summary: expect.stringMatching(/beat/) },
  ]);
});

browserTest("a static host says how to run a server, and takes one's address", async () => {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const host = createServer(async ({ url }, response) => {
    const file = new URL(`../dist${url === "/" ? "/index.html" : url}`, import.meta.url);
    const body = await readFile(file).catch(() => "");
    response.writeHead(200, { "Content-Type": types[extname(file.pathname)] ?? "" }).end(body);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void host.close());
  await once(host, "listening");
  const { site, context } = await visitor(SMALL_SCREENS[0]);
  await context.unrouteAll();
  const page = await context.newPage();
  const plan = encodeURIComponent('{"game":"domino","settings":{"rules":"cuban"},"seats":4}');
  await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/#/online/new/${plan}`);
  await expectInView(page.getByText("web --host 0.0.0.0"));
  await page.getByLabel("La dirección de un servidor").fill(new URL(site).host);
  await button(page, "Ir allí").click();
  await shows(page, "Dominó · Cubano · 4 jugadores");
  await button(page, "Abrir una mesa").click();
  await expectInView(page.getByText("Escribe antes tu nombre"));
  expect(page.url()).toContain(site);
});
