// What a player on a small phone can see and reach.
import type { Locator } from "playwright-core";
import { expect } from "vitest";

const TOUCH = { hasTouch: true, isMobile: true, locale: "es-ES" };

/** A small phone in Spanish, upright and on its side. Spanish has the longer words. */
export const SMALL_SCREENS = [
  { ...TOUCH, viewport: { width: 360, height: 640 } },
  { ...TOUCH, viewport: { width: 640, height: 360 } },
];

/** Fails unless there is such an element, and each is whole on the screen with nothing over it. It never scrolls. */
export async function expectInView(elements: Locator) {
  await elements.first().waitFor();
  await expect
    .poll(() => elements.evaluateAll(findHidden), { timeout: 10_000, message: String(elements) })
    .toEqual([]);
}

function findHidden(elements: Element[]) {
  if (elements.length === 0) return ["it has gone"];
  return elements.flatMap((element) => {
    const name = element.outerHTML.slice(0, 100);
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width === 0 || height === 0) return `${name} has no size`;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      return `${name} is off screen, at ${[left, top, right, bottom].map(Math.round)}`;
    }
    // The middle, and near the middle of each side: corners may be rounded.
    const points = [
      [0.5, 0.5],
      [0.1, 0.5],
      [0.9, 0.5],
      [0.5, 0.1],
      [0.5, 0.9],
    ] as const;
    const root = element.getRootNode() as Document | ShadowRoot;
    const cover = points
      .map(([x, y]) => root.elementFromPoint(left + x * width, top + y * height))
      .find((found) => !element.contains(found));
    return cover === undefined ? [] : `${name} is under ${cover?.outerHTML.slice(0, 100)}`;
  });
}

/** One tap, late enough after the last that the page cannot take the two for a double tap, wherever they land. */
export async function tap(target: Locator) {
  await target.page().waitForTimeout(500);
  await target.tap();
}

/** Two taps on one spot, 150 ms apart by their own clock however busy the machine is. It needs `hasTouch`. */
export async function doubleTap(target: Locator) {
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const page = target.page();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    const touch = (type: "touchStart" | "touchEnd", touchPoints: (typeof point)[]) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await touch("touchStart", [point]);
    await touch("touchEnd", []);
    await page.waitForTimeout(150);
  }
  await session.detach();
}
