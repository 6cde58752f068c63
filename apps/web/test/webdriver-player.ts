// What a visitor does, over WebDriver. Unlike Playwright it waits for nothing, so all of these retry.
import { error, type WebDriver, type WebElement } from "selenium-webdriver";
import { expect } from "vitest";

const PATIENCE = { timeout: 60_000, interval: 50 };
/** What WebDriver throws when the page has changed under it. */
const PASSING_ERRORS = [
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

/** A script's `all(selector)`, which finds elements in shadow roots too, as WebDriver's own locators do not. */
const ALL = `const all = (selector, root = document) => [
  ...root.querySelectorAll(selector),
  ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ? all(selector, shadowRoot) : []),
];`;

/** Finds some elements. */
export type Target = (driver: WebDriver) => Promise<WebElement[]>;

/** The elements of a selector that pass a test, which is script about an `element`. */
export function css(selector: string, test = "true"): Target {
  const script = `${ALL} return all(arguments[0]).filter((element) => ${test});`;
  // Firefox answers null if the page unloads under the script.
  const find: Target = async (driver) => (await driver.executeScript(script, selector)) ?? [];
  return Object.assign(find, { toString: () => `${selector} where ${test}` });
}

/** A button or a link, by its label or its words. */
export const control = (name: string) =>
  css(
    "button, a",
    `[element.getAttribute("aria-label"), element.textContent.trim()].includes(${JSON.stringify(name)})`,
  );

/** Whatever has some words in its own text. */
export const words = (text: string) =>
  css("*", `[...element.childNodes].some(({ data }) => data?.includes(${JSON.stringify(text)}))`);

export function playerOf(driver: WebDriver) {
  const has = async (target: Target) => (await target(driver)).length > 0;

  /** Clicks the first of something, if it is there. Returns whether it did. */
  const tryClick = async (target: Target) => {
    try {
      const [element] = await target(driver);
      await element?.click();
      return element !== undefined;
    } catch (thrown) {
      if (PASSING_ERRORS.some((kind) => thrown instanceof kind)) return false;
      throw thrown;
    }
  };

  /** Waits for something, perhaps doing something over and over until it is there. */
  const until = async (
    target: Target,
    meanwhile: () => Promise<unknown> = () => driver.sleep(50),
  ) => {
    const deadline = Date.now() + PATIENCE.timeout;
    while (!(await has(target))) {
      if (Date.now() > deadline) {
        const shown = await driver.executeScript(
          `${ALL} return all("body, .screen").map(({ innerText }) => innerText).join("\\n")`,
        );
        expect.fail(`Never shown: ${target}\n${shown}`);
      }
      await meanwhile();
    }
  };

  const textOf = (selector: string): Promise<string> =>
    driver.executeScript(`${ALL} return all(arguments[0])[0]?.innerText`, selector);

  return {
    tryClick,
    until,
    textOf,
    /** Clicks something until it has had its effect: a click may be taken for half of a double one. */
    click: (target: Target, effect: Target) => until(effect, () => tryClick(target)),
    /** Holds a key down for a while. */
    hold: (key: string, ms = 0) => driver.actions().keyDown(key).pause(ms).keyUp(key).perform(),
    /** Holds a key down until something is there. */
    holdUntil: async (key: string, target: Target) => {
      await driver.actions().keyDown(key).perform();
      await until(target);
      await driver.actions().keyUp(key).perform();
    },
    eventually: <Value>(read: () => Promise<Value>) => expect.poll(read, PATIENCE),
  };
}
