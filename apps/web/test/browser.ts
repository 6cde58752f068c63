import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CLI } from "../../cli/test/cli.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chromium.exe", "chrome.exe"];
const executablePath =
  process.env.TARTARIA_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

if (!executablePath) {
  console.warn(
    "Chromium is not on PATH or in TARTARIA_CHROMIUM, so the tests in a browser are left out.",
  );
}

/** A test that needs Chromium. In CI it runs, and so fails, even without it. */
export const browserTest = test.skipIf(!executablePath && !process.env.CI);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let started: Promise<{ browser: Browser; site: string; stop: () => void }> | undefined;

// One browser and one `tartaria web` serve all the tests of a file.
async function startAll() {
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const server = spawn(process.execPath, [CLI, "web", "--port", "0", "--json"]);
  const [line] = await once(server.stdout, "data");
  return { browser, site: JSON.parse(line).url as string, stop: () => void server.kill() };
}

afterAll(async () => {
  const running = await started;
  running?.stop();
  await running?.browser.close();
});

/**
 * A visitor with empty storage, on a desktop in English unless told otherwise. The test fails if
 * any of their tabs logs an error or asks another host for anything. No such request is sent.
 */
export async function visitor({
  site: own,
  ...options
}: BrowserContextOptions & { site?: string } = {}) {
  started ??= startAll();
  const running = await started;
  const site = own ?? running.site;
  const context = await running.browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()}`);
  });
  context.on("weberror", (thrown) => faults.push(`thrown: ${thrown.error().stack}`));
  await context.route(
    (url) => url.protocol.startsWith("http") && url.origin !== new URL(site).origin,
    (route) => {
      faults.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  /** Opens a tab at a route, such as `combat/odds`. */
  const open = async (route = "") => {
    const page = await context.newPage();
    await page.goto(`${site}#/${route}`);
    return page;
  };
  return { context, site, open };
}

/** A new visitor's one tab. */
export async function visit(route = "", options: BrowserContextOptions = {}) {
  return (await visitor(options)).open(route);
}

/** Fails on a serious or critical axe finding, a control under 44 px, or a page wider than the screen. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    const small = [...document.querySelectorAll<HTMLElement>("a, button, input, select, summary")]
      .filter(
        ({ offsetWidth, offsetHeight }) => offsetWidth && Math.min(offsetWidth, offsetHeight) < 44,
      )
      .map((control) => `small: ${control.outerHTML.slice(0, 120)}`);
    const { scrollWidth, clientWidth } = document.documentElement;
    return [...serious, ...small, ...(scrollWidth > clientWidth ? [`wide: ${scrollWidth}`] : [])];
  });
  expect(findings).toEqual([]);
}
