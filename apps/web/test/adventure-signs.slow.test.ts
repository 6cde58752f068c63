// Switches, lights, traps, shields and waystones in the page, in a world that has no art for them.
import type { Page } from "playwright-core";
import type { PNG } from "pngjs";
import { expect } from "vitest";
import {
  foe,
  SHIELD_KEYS,
  SHIELDS,
  thing,
  trialWorld,
  waystoneWorld,
} from "../../../packages/terminal/test/trial-world.js";
import { button } from "./actions.js";
import { browserTest, expectAccessible } from "./browser.js";
import { count, type Files, openWorld, png, readCanvas } from "./own-art.js";

const [GROUND, OFF, ON, STONE] = [0x10c801ff, 0x20c801ff, 0x30c801ff, 0x40c801ff];
const [YELLOW, RED, SKY, PINK, SAND] = [0xf8dc5cff, 0xdc4440ff, 0x90dcf0ff, 0xf4a4acff, 0xecd4acff];
const [PURPLE, VENOM, CURTAIN] = [0x8c54c0ff, 0x7cbc50ff, 0x0c0820ff];

async function begin(files: Files) {
  const tiles = png(64, 16, (x) => [GROUND, OFF, ON, STONE][x >> 4]!);
  // Enemies are invisible, so that every other colour is a sign's.
  const nothing = png(16, 16, (x, y) => (x + y === 0 ? GROUND : 0));
  const { page, wait } = await openWorld({ ...files, "t.png": tiles, "foe.png": nothing });
  await button(page, "New game").click();
  await wait(20);
  const after = async (ticks: number) => {
    await wait(ticks);
    return readCanvas(page);
  };
  const shoot = async () => {
    await page.keyboard.down("Space");
    await wait(3);
    await page.keyboard.up("Space");
  };
  return { page, after, shoot };
}

const unseen = (phase: object, more: object = {}) => foe(phase, { sprite: "foe.png", ...more });

/** The first and the last column of an image that have a colour. */
function span({ data, width }: PNG, color: number) {
  const columns = Array.from({ length: data.length / 4 }, (_, at) =>
    data.readUInt32BE(4 * at) === color ? at % width : [],
  ).flat();
  return [Math.min(...columns), Math.max(...columns)] as const;
}

const widthOf = (image: PNG, color: number) => span(image, color)[1] - span(image, color)[0];
const news = (page: Page) => page.locator(".bulletins").innerText();

browserTest("a switch shows its lit tile while it is on", async () => {
  const { after, shoot } = await begin(trialWorld([thing("prop", [7, 3], { gid: 2, stays: 99 })]));
  const shown = (image: PNG) => [count(image, OFF) > 100, count(image, ON) > 100];
  expect(shown(await after(1))).toEqual([true, false]);
  await shoot();
  expect(shown(await after(60))).toEqual([false, true]);
  expect(shown(await after(120))).toEqual([true, false]);
});

browserTest("a switch with no art is found in the dark, and shows its time", async () => {
  const { after, shoot } = await begin(
    trialWorld([thing("prop", [7, 1], { stays: 400 })], {}, true),
  );
  const off = await after(1);
  await shoot();
  const [early, late] = [await after(70), await after(150)];
  expect(count(off, RED)).toBeGreaterThan(count(early, RED) + 10);
  expect(count(early, YELLOW)).toBeGreaterThan(count(late, YELLOW) + 8);
});

browserTest("a light's ring is as wide as its reach", async () => {
  const { after } = await begin(trialWorld([thing("prop", [7, 4], { shines: 50 })], {}, true));
  expect(Math.abs(widthOf(await after(1), YELLOW) - 100)).toBeLessThanOrEqual(1);
});

browserTest("a trap warns in the dark, and a hero who is hit is told why", async () => {
  const traps = [
    thing("zone", [0, 0, 4, 1], { strikes: 120 }),
    thing("zone", [7, 8], { strikes: 200 }),
  ];
  const { page, after } = await begin(trialWorld(traps, {}, true));
  const [resting, warning] = [await after(1), await after(50)];
  expect(count(warning, RED) - count(resting, RED)).toBeGreaterThan(100);
  expect(await news(page)).toBe("");
  await after(120);
  expect(await news(page)).toContain("A trap!");
});

for (const [at, [shield, advice]] of SHIELDS.entries()) {
  browserTest(
    `a shield until ${shield.until} has its look, its thread and its advice`,
    async () => {
      const objects = [thing("enemy", [7, 4], { enemy: "ward" }), ...SHIELD_KEYS];
      const enemies = { ward: unseen({ shield }), keeper: unseen({}) };
      const { page, after, shoot } = await begin(trialWorld(objects, { enemies }));
      const image = await after(1);
      const [ring, thread] = [[SAND], [PURPLE, YELLOW], [SKY, SKY], [PINK, PINK]][at]!;
      expect(count(image, ring!)).toBeGreaterThan(30);
      if (thread) expect(widthOf(image, thread)).toBeGreaterThan(80);
      await shoot();
      await after(30);
      expect(await news(page)).toContain(advice);
    },
  );
}

browserTest("a charge's line is as long as its reach", async () => {
  const ends: number[] = [];
  for (const reach of [30, 150]) {
    const attacks = [{ kind: "charge", range: 200, reach, windup: 300, recover: 60 }];
    // Even the shorter line goes past the hero, whose hat is red too.
    const objects = [thing("enemy", [6, 8], { enemy: "ram" })];
    const { after } = await begin(trialWorld(objects, { enemies: { ram: unseen({ attacks }) } }));
    ends.push(span(await after(1), RED)[1]);
  }
  expect(ends[1]! - ends[0]!).toBe(120);
});

browserTest("a snake's shot is its own, though a boss is in view", async () => {
  const attacks = [{ kind: "spit", range: 200, windup: 30, recover: 600, speed: 20 }];
  const enemies = {
    asp: unseen({ attacks }, { look: "snake" }),
    king: unseen({}, { look: "ghost-boss", boss: true }),
  };
  const objects = [
    thing("enemy", [2, 8], { enemy: "asp" }),
    thing("enemy", [9, 3], { enemy: "king" }),
  ];
  const { after } = await begin(trialWorld(objects, { enemies }));
  const before = count(await after(1), VENOM);
  expect(count(await after(40), VENOM)).toBeGreaterThan(before + 10);
});

browserTest("a dazed enemy has stars, and one that returns is some time on its way", async () => {
  const shield = { until: "light", daze: 100, returns: true };
  const objects = [
    thing("enemy", [0, 8], { enemy: "moth" }),
    thing("prop", [5, 9], { shines: 20 }),
  ];
  const { page, after } = await begin(
    trialWorld(objects, { enemies: { moth: unseen({ shield }, { speed: 60 }) } }),
  );
  const dazed = await after(110);
  expect(count(dazed, PURPLE)).toBe(0);
  await page.evaluate(`addEventListener("adventure-event", ({ detail }) => {
    window.isRaised ||= detail.event.type === "shield-raised";
  })`);
  for (let tries = 0; tries < 30 && !(await page.evaluate("window.isRaised")); tries++)
    await after(5);
  expect(count(await after(5), PURPLE)).toBe(0);
  const back = await after(30);
  expect(count(back, PURPLE)).toBeGreaterThan(30);
  expect(count(dazed, YELLOW)).toBeGreaterThan(count(back, YELLOW) + 15);
});

browserTest(
  "a waystone is on the map and draws the curtain, and the journal has friendships",
  async () => {
    const { page, after } = await begin(waystoneWorld());
    await page.keyboard.press("KeyE");
    await after(60);
    await button(page, "say.stone.ask.go").click();
    expect(count(await after(12), CURTAIN)).toBeGreaterThan(20_000);
    await page.keyboard.press("KeyM");
    await page.locator(".chart .waystone").waitFor();
    await page.keyboard.press("KeyJ");
    await page.getByRole("heading", { name: "Friendships" }).waitFor();
    expect(await page.locator(".friend").allTextContents()).toEqual([
      "AdaShe bakes for her friends.+2",
      "person.bo-1",
    ]);
    await page.evaluate(`document.title = "A page"; document.documentElement.lang = "en"`);
    await expectAccessible(page);
  },
);
