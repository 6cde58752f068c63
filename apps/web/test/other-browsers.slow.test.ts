// The site's main paths in Firefox and WebKit. One visitor takes them in order, so that the log and
// the offline visit find the games that were played before.
import { Key, type WebDriver } from "selenium-webdriver";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { OTHER_BROWSERS, type Running } from "./other-browsers.js";
import { serveSite } from "./site.js";
import { control, css, playerOf, type Target, words } from "./webdriver-player.js";

const TIMEOUT_MS = 180_000;
const SKIP = control("Skip ahead");
const LIT_TILE = css('.held[aria-disabled="false"]');
/** The deal is random, and once in a long while a hand ends before the visitor can play a tile. */
const TURN_OR_VERDICT = css('.held[aria-disabled="false"], .verdict');

for (const { name, absence, start } of OTHER_BROWSERS) {
  const isLeftOut = absence !== undefined && !process.env.CI;
  if (isLeftOut) console.warn(`The tests in ${name} are left out: ${absence}.`);

  describe.skipIf(isLeftOut)(name, { timeout: TIMEOUT_MS }, () => {
    let running: Running | undefined;
    let server: Awaited<ReturnType<typeof serveSite>> | undefined;
    let driver: WebDriver;
    let player: ReturnType<typeof playerOf>;

    /** What the page has thrown since it was loaded. WebDriver has no standard way to ask. */
    const watchErrors = () =>
      driver.executeScript(`
        window.thrown = [];
        addEventListener("error", ({ message }) => thrown.push(message));
        addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));`);
    const expectNoErrors = async () =>
      expect(await driver.executeScript("return thrown")).toEqual([]);
    const reload = async () => {
      await expectNoErrors();
      await running!.reload();
      await player.until(css("main"));
      await watchErrors();
    };
    const enter = async (game: string, screen: string, door = ".door") => {
      await player.click(css('header a[href="#/"]'), css(".door"));
      await player.click(css(`${door}[href="#/${game}"]`), css(screen));
    };
    /** Clicks the first of some controls that is there, over and over, until a result shows. */
    const playOn = (controls: Target[], result: Target) =>
      player.until(result, async () => {
        for (const next of controls) if (await player.tryClick(next)) return;
      });
    const narration = () => player.textOf('[role="log"]');

    beforeAll(async () => {
      running = await start();
      ({ driver } = running);
      player = playerOf(driver);
      server = await serveSite();
      await driver.manage().window().setRect({ width: 1100, height: 850 });
      await driver.get(server.site);
      await watchErrors();
    }, TIMEOUT_MS);

    afterEach(expectNoErrors);

    afterAll(async () => {
      await running?.stop();
      await server?.stop();
    });

    test("a classic card match is fought to its crowning, which a reload keeps", async () => {
      await enter("combat", ".hall", ".door-watch");
      await player.click(SKIP, css(".ceremony"));
      const told = await narration();
      expect(told).toMatch(/throne/i);
      await reload();
      await player.until(css(".ceremony"));
      await player.eventually(narration).toBe(told);
    });

    test("a conquest is played against a bot, from the draft to its crowning", async () => {
      await enter("combat", ".drafting");
      const choice = css('.conquest button[aria-disabled="false"]');
      await playOn([css('.take[aria-disabled="false"]'), choice, SKIP], css(".ceremony"));
      await player.eventually(narration).toMatch(/throne/i);
    });

    test("a hand of dominoes is played against bots, through a reload, to its verdict", async () => {
      await enter("domino", ".board");
      await player.click(SKIP, TURN_OR_VERDICT);
      const told = await narration();
      await reload();
      await player.until(TURN_OR_VERDICT);
      expect(await narration()).toBe(told);
      await playOn([css(".plays button"), LIT_TILE, SKIP], css(".verdict"));
      await player.eventually(narration).toMatch(/Score/);
    });

    test("Max has his lesson and makes a first kill, which a reload keeps", async () => {
      const readOnTo = (text: string) =>
        player.until(words(text), async () => {
          if (!(await player.tryClick(css(".answers button")))) await player.hold("e", 50);
        });
      const shoot = () => player.hold(Key.SPACE, 800);
      await enter("adventure", ".adventure .title");
      await player.click(control("New game"), css(".dialogue"));
      await readOnTo("Talk to Robert.");
      await player.holdUntil("w", css(".hint", 'element.textContent.includes("Talk to")'));
      await readOnTo("Face the target.");
      // He only turns. On a busy machine a real tap lasts until he is out of line with the teleporter.
      await driver.executeScript(`
        for (const type of ["keydown", "keyup"])
          document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyA", bubbles: true }));`);
      await player.until(words("Well struck!"), shoot);
      await readOnTo("Step onto the teleporter.");
      await player.holdUntil("w", words("Grass, wind"));
      await readOnTo("See the mayor of Johto");
      await player.holdUntil("w", words("Red marks show"));
      await player.until(css(".gauges .coins", "element.textContent > 0"), shoot);
      const colours = await driver.executeScript(`
        const canvas = document.querySelector("tartaria-adventure").shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;`);
      expect(colours).toBeGreaterThan(10);
      await reload();
      await player.click(control("Resume"), css(".gauges"));
      expect(Number(await player.textOf(".gauges .coins"))).toBeGreaterThan(0);
    });

    const loggedCount = async () => (await css("main .entry")(driver)).length;
    const openLog = async () => {
      await player.click(css('header a[href="#/logs"]'), control("Export all"));
      await player.eventually(loggedCount).toBeGreaterThan(0);
      return loggedCount();
    };

    test("the log has the card match, also after a reload", async () => {
      const count = await openLog();
      await reload();
      await player.eventually(loggedCount).toBe(count);
      expect(await player.textOf("main")).toContain("Iron Throne");
    });

    test("with its host gone, the site reloads, and every game and the log open", async () => {
      const state = () => driver.executeScript("return navigator.serviceWorker.controller?.state");
      await player.eventually(state).toBe("activated");
      await server!.stop();
      await reload();
      await enter("combat", ".hall");
      await enter("domino", ".board");
      await enter("adventure", ".adventure > canvas");
      await openLog();
    });
  });
}
