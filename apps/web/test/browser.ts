import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "./programs.js";
import { serveSite } from "./site.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chromium.exe", "chrome.exe"];
const executablePath = process.env.TARTARIA_CHROMIUM || findProgram(NAMES);

if (!executablePath) {
  console.warn(
    "Chromium is not on PATH or in TARTARIA_CHROMIUM, so the tests in a browser are left out.",
  );
}

/** A test that needs Chromium. In CI it runs, and so fails, even without it. */
export const browserTest = test
  .extend({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    browser: [({}, use) => use(undefined).then(stopAll), { scope: "file", auto: true }],
  })
  .skipIf(!executablePath && !process.env.CI);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A name for loopback whose pages are no secure context, like those of a computer on a home network. */
export const INSECURE_HOST = "home.test";

type VisitorOptions = BrowserContextOptions & { site?: string; expected?: RegExp; today?: string };

let started: Promise<{ browser: Browser; site: string; stop: () => void }> | undefined;

// One browser and one `tartaria web` serve all the tests of a file.
async function startAll() {
  const browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
  });
  return { browser, ...(await serveSite()) };
}

async function stopAll() {
  const running = await started;
  started = undefined;
  void running?.stop();
  await running?.browser.close();
}

/**
 * A visitor with empty storage, on a desktop in English unless told otherwise. The test fails if
 * any of their tabs logs an error that is not `expected`, or asks another host for anything. No such
 * request is sent. With `today`, their clock starts at noon of that date.
 */
export async function visitor({ site: own, expected, today, ...options }: VisitorOptions = {}) {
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
  // A busy Chromium can lose a lone request for a frame, which Playwright waits for before each click.
  // Any further request brings that frame.
  await context.addInitScript(() => {
    const requestFrame = requestAnimationFrame.bind(window);
    setInterval(() => requestFrame(() => {}), 500);
  });
  if (today) await context.addInitScript(shiftDates, Date.parse(`${today}T12:00`) - Date.now());
  const faults: string[] = [];
  context.on("console", (message) => {
    // A socket that fails is logged by the browser itself, and the page cannot prevent that.
    if (message.text().startsWith("WebSocket connection to")) return;
    if (expected?.test(message.text())) return;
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

// Playwright's own clock would also take over the timers and the times of taps.
function shiftDates(ms: number) {
  const { now } = Date;
  Date.now = () => now() + ms;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [Real.now()]),
  });
}

/** A new visitor's one tab. */
export async function visit(route = "", options: VisitorOptions = {}) {
  return (await visitor(options)).open(route);
}

/** Fails on a serious or critical axe finding, a control under 44 px, or a page wider than the screen. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    const rootsOf = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
      root,
      ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
        shadowRoot ? rootsOf(shadowRoot) : [],
      ),
    ];
    const roots = rootsOf(document);
    for (const animation of roots.flatMap((root) => root.getAnimations())) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    const small = roots
      .flatMap((root) => [
        ...root.querySelectorAll<HTMLElement>("a, button, input, select, summary"),
      ])
      .filter(
        ({ offsetWidth, offsetHeight }) => offsetWidth && Math.min(offsetWidth, offsetHeight) < 44,
      )
      .map((control) => `small: ${control.outerHTML.slice(0, 120)}`);
    const { scrollWidth, clientWidth } = document.documentElement;
    return [...serious, ...small, ...(scrollWidth > clientWidth ? [`wide: ${scrollWidth}`] : [])];
  });
  expect(findings).toEqual([]);
}
