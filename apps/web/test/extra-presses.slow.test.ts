// One press too many does no harm.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { button, eventually, link, narration } from "./actions.js";
import { browserTest, PHONE, visit, visitor } from "./browser.js";
import { doubleTap } from "./small-screens.js";

const countClicks = (page: Page) =>
  page.evaluate(() => {
    sessionStorage.clicks = 0;
    document.addEventListener("click", () => sessionStorage.clicks++);
  });

browserTest.for([
  ["tap", doubleTap],
  ["click", (target: Locator) => target.dblclick()],
] as const)("a double %s counts once, except on a control that repeats", async ([, pressTwice]) => {
  const page = await visit("domino/new", PHONE);
  await countClicks(page);
  // The rack of the new match comes under the finger.
  await pressTwice(button(page, "Deal"));
  await page.locator(".board").waitFor();
  expect(await page.evaluate(() => sessionStorage.clicks)).toBe("1");
  await pressTwice(button(page, /^Speed/));
  await button(page, "Speed 4×").waitFor();
});

browserTest("Enter in a field goes to the next one, and a held Enter presses once", async () => {
  const page = await visit("combat/new");
  const focused = (field: Locator) => field.evaluate((one) => one === document.activeElement);
  await page.getByLabel(/^name/).first().press("Enter");
  expect(await focused(page.getByLabel(/^nickname/).first())).toBe(true);
  await page.evaluate(() => location.assign("#/domino/new"));
  await page.getByLabel(/^Seat 1/).press("Enter");
  expect(await focused(page.getByLabel("Who plays seat 1"))).toBe(true);
  await page.getByLabel("Seed").press("Enter");
  expect(page.url()).toMatch(/new$/);

  await button(page, /^ES/).focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("Enter");
  await button(page, "Repartir").waitFor();
});

browserTest("an update reloads only the tab that asks, even on a first visit", async () => {
  const dist = fileURLToPath(new URL("../dist", import.meta.url));
  const files = sirv(dist);
  let version = 1;
  const host = createServer((request, response) => {
    if (request.url !== "/sw.js") return files(request, response);
    response.writeHead(200, { "content-type": "text/javascript" });
    response.end(`${readFileSync(`${dist}/sw.js`)}\n// ${version}`);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void host.close());
  await once(host, "listening");
  const site = `http://127.0.0.1:${(host.address() as AddressInfo).port}/`;
  const { open } = await visitor({ site, serviceWorkers: "allow" });
  const first = await open();
  await first.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const playing = await open("domino");
  await link(playing, "Table").waitFor();
  const loadedAt = (page: Page) => page.evaluate(() => performance.timeOrigin);
  const before = await loadedAt(playing);

  version++;
  await first.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await Promise.all([first.waitForEvent("load"), button(first, "Reload").click()]);
  await eventually(() =>
    first.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
  ).toBeNull();
  expect(await loadedAt(playing)).toBe(before);
  await Promise.all([playing.waitForEvent("load"), button(playing, "Reload").click()]);
});

browserTest("a second Enter does not choose a friend's card", async () => {
  const page = await visit("combat");
  await button(page, "A friend").click();
  await page.locator('.pickable[aria-disabled="false"]').first().waitFor();
  // From inside the page, so that the second press comes as soon as there is something to press.
  await page.evaluate(async () => {
    const board = document.querySelector("tartaria-combat-board")!.shadowRoot!;
    board.querySelector<HTMLElement>(".pickable")!.click();
    while (!board.querySelector(".picked")) await new Promise(requestAnimationFrame);
    board.querySelector<HTMLElement>(".pickable")!.click();
  });
  await page.locator('.lineup:has(.picked) .pickable[aria-disabled="false"]').first().waitFor();
  expect(await narration(page)).not.toContain("Round 1");
});
