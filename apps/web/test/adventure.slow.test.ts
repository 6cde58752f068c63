import { PIXEL, TILE } from "@tartaria/adventure";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, downloaded } from "./actions.js";
import {
  botGame,
  continueGame,
  type Device,
  frames,
  gamepad,
  keyboard,
  openAdventure,
  pausedState,
  thumbs,
  until,
} from "./adventure-player.js";
import { browserTest, expectAccessible, PHONE } from "./browser.js";

const inTheOpen = botGame("7", ({ state }) => state.flags.arrived === 1 && !state.talk);

/** From the title, through Robert's lesson and teleporter, to the first kill, by what the screen says. */
async function playOpening(page: Page, device: Device, lesson: string) {
  const hold = async (move: Parameters<Device>[0], count: number) => {
    await device(move, true);
    await frames(page, count);
    await device(move, false);
    await frames(page, 12);
  };
  const walkUpTo = async (words: string) => {
    await device("up", true);
    await until(page.getByText(words).first());
    await device("up", false);
  };
  const readOnTo = (words: string) =>
    until(page.getByText(words), async () => {
      // An answer is taken only after a lull in the presses.
      if (await page.locator(".answers").isVisible()) await frames(page, 45);
      await hold("use", 1);
    });

  await readOnTo("Talk to Robert.");
  await hold("up", 40);
  await readOnTo(lesson);
  await hold("left", 2);
  await hold("shoot", 40);
  await until(page.getByText("Well struck!").first());
  await readOnTo("Step onto the teleporter.");
  await walkUpTo("Grass, wind");
  await readOnTo("See the mayor of Johto");
  await walkUpTo("Red marks show where it will strike");
  await until(page.locator(".gauges .coins", { hasText: /[1-9]/ }), () => hold("shoot", 40));
  const state = await pausedState(page);
  expect(state).toMatchObject({ map: "tartaria", tally: { kills: 1, falls: 0 } });
}

browserTest("the opening, to a first kill, by keyboard", async () => {
  const page = await openAdventure();
  await expectAccessible(page);
  await playOpening(page, keyboard(page), "Hold Space");
});

browserTest("the opening, to a first kill, by touch", async () => {
  const page = await openAdventure("adventure", PHONE);
  await playOpening(page, await thumbs(page), "Hold the bow button");
});

browserTest("a mouse lets go of the touch controls, as a finger does", async () => {
  const page = await continueGame(inTheOpen, PHONE);
  await page.locator(".thumb-room").click();
  await page.mouse.move(20, 400);
  await frames(page, 30);
  await page.locator(".thumb-button.shoot").click();
  await frames(page, 120);
  const { hero } = await pausedState(page);
  const { x, y, draw } = inTheOpen.state.hero;
  expect(hero).toMatchObject({ x, y, draw });
});

browserTest("the opening, to a first kill, by gamepad", async () => {
  const page = await openAdventure();
  await playOpening(page, gamepad(page), "Hold X");
});

browserTest("the bot's whole game through the page ends in the same state as in Node", async () => {
  const page = await openAdventure("adventure/demo/7");
  for (const speed of [1, 4, 16]) await button(page, `Speed ×${speed}`).click();
  const hurry = () => frames(page, 20, 15);
  await until(page.getByRole("heading", { name: "Sacred Knight" }), hurry);
  await button(page, "Keep exploring").click();
  await until(page.getByText("The bot has finished."), hurry);
  const state = JSON.parse(await downloaded(button(page, "Export")));
  expect(state).toEqual(botGame("7").snapshot());
  expect(state.ended).toBe(true);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

browserTest("Max walks at one speed at 30, 60 and 240 Hz", async () => {
  const page = await continueGame(inTheOpen);
  let { y } = inTheOpen.state.hero;
  for (const hertz of [30, 60, 240]) {
    await page.keyboard.down("KeyS");
    await frames(page, hertz / 2, hertz);
    const { hero } = await pausedState(page);
    expect(Math.abs((hero.y - y) / PIXEL - 45)).toBeLessThanOrEqual(1.5);
    y = hero.y;
    await page.keyboard.up("KeyS");
    await button(page, "Resume").click();
  }
});

browserTest("losing the focus pauses, and lets go of every key", async () => {
  const page = await continueGame(inTheOpen);
  await page.keyboard.down("KeyS");
  await frames(page, 5);
  const before = await pausedState(page);
  await frames(page, 30);
  await button(page, "Resume").click();
  await frames(page, 10);
  const after = await pausedState(page);
  expect(before.hero.y).toBeGreaterThan(inTheOpen.state.hero.y);
  expect([after.tick, after.hero.y]).toEqual([before.tick + 10, before.hero.y]);
});

browserTest(
  "a key can be changed, is known by its place, and is kept through a reload",
  async () => {
    const page = await continueGame(inTheOpen);
    await page.keyboard.press("Escape");
    await button(page, "Settings").click();
    await button(page, /^Down/).click();
    await page.keyboard.press("KeyZ");
    await page.reload();
    await button(page, "Resume").click();
    await page.keyboard.down("KeyS");
    await frames(page, 10);
    // The key in Z's place on a French keyboard.
    await page.dispatchEvent("body", "keydown", { code: "KeyZ", key: "w" });
    await frames(page, 10);
    expect((await pausedState(page)).hero.y - inTheOpen.state.hero.y).toBe(15 * PIXEL);
  },
);

browserTest("after a click on the language, the keys still move Max", async () => {
  const page = await continueGame(inTheOpen);
  await button(page, /Español/).click();
  await page.keyboard.down("KeyS");
  await frames(page, 20);
  await page.getByText("alcaldesa de Johto").waitFor();
  expect((await pausedState(page)).hero.y).toBeGreaterThan(inTheOpen.state.hero.y + TILE);
});

browserTest("a shop, new equipment and a skill, by the keys alone", async () => {
  const game = botGame("7", ({ state }) => state.shop === "forge");
  Object.assign(game.state, { coins: 500, skills: [] });
  const page = await continueGame(game);
  await expectAccessible(page);
  for (const key of ["ArrowDown", "Enter", "Escape"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "Yew bow" }).waitFor();
  await expectAccessible(page);
  for (const key of ["KeyE", "KeyK", "ArrowRight", "Space", "Escape"])
    await page.keyboard.press(key);
  expect(await pausedState(page)).toMatchObject({
    worn: { bow: "yew-bow" },
    skills: ["quick-draw"],
  });
});

browserTest(
  "every page fits a phone in Spanish, and the art is at a whole-number scale",
  async () => {
    const asked = botGame("7", (game) => game.state.talk?.dialogue === "marela");
    const page = await continueGame(asked, { ...PHONE, deviceScaleFactor: 2.625, locale: "es" });
    await until(button(page, "Una cama, por favor."));
    await expectAccessible(page);
    await button(page, "Adiós.").tap();
    await expectAccessible(page);
    for (const name of [
      "Pausa",
      "Diario",
      "Mapa",
      "Bolsa",
      "Habilidades",
      "Pausa",
      "Partidas",
      "Pausa",
      "Ajustes",
    ]) {
      await button(page, name).tap();
      await page.getByRole("heading", { name }).waitFor();
      await expectAccessible(page);
    }
    const scale = await page.$eval(
      "canvas",
      (canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width,
    );
    expect(scale).toBeCloseTo(4, 2);
  },
);

browserTest("the knighting shows the ending, and puts the journal in the log", async () => {
  const page = await continueGame(botGame("7", ({ state }) => state.talk?.line === "kneel"));
  await until(page.getByRole("heading", { name: "Sacred Knight" }), async () => {
    await page.keyboard.press("Enter");
    await frames(page, 2);
  });
  await expectAccessible(page);
  await page.getByRole("link", { name: "Log" }).click();
  await page
    .getByText(/Finished after/)
    .first()
    .waitFor();
});

browserTest("music and sounds play after a key, and stop at no volume", async () => {
  const page = await continueGame(inTheOpen);
  await page.evaluate(() => {
    const heard = new Set<string>();
    for (const kind of [OscillatorNode, AudioBufferSourceNode])
      kind.prototype.start = kind.prototype.stop = () => void heard.add(kind.name);
    Object.assign(window, { heard });
  });
  const listen = async () => {
    await page.evaluate("heard.clear()");
    await page.keyboard.press("Space");
    await frames(page, 30);
    return page.evaluate("[...heard].sort()");
  };
  await expect
    .poll(listen, { timeout: 20_000 })
    .toEqual(["AudioBufferSourceNode", "OscillatorNode"]);
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  for (const name of ["Music", "Sounds"]) await page.getByRole("slider", { name }).fill("0");
  await page.keyboard.press("Escape");
  expect(await listen()).toEqual([]);
});

browserTest("with reduced motion, a line appears whole", async () => {
  const page = await openAdventure("adventure", { reducedMotion: "reduce" });
  await button(page, "New game").click();
  await frames(page, 1);
  expect(await page.locator(".speech").textContent()).toContain("The archer, at last");
  expect(await page.locator(".untyped").textContent()).toBe("");
});
