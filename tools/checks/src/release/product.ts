// The manual's product with users of its own, built from the published packages and played by two of them.
import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { ROOT } from "../places.js";
import { launchChromium } from "./elements.js";
import { playUntil } from "./playing.js";
import { freePort, type Place, run } from "./shell.js";

/** Copies the example to a project's folder, installs and builds it, and plays two matches. */
export async function tryProduct(project: Place): Promise<void> {
  const { cwd, env } = project;
  cpSync(join(ROOT, "docs/examples/product"), cwd, { recursive: true });
  await run(project, "npm", "install", "--no-audit", "--no-fund");
  await run(project, "npm", "run", "build");
  const port = await freePort();
  const server = spawn(process.execPath, ["--import", "tsx", "server.ts"], {
    cwd,
    env: { ...env, PORT: `${port}` },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const browser = await launchChromium();
  try {
    await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const ana = await logIn(browser, `http://127.0.0.1:${port}/`, "Ana");
    await press(ana, "New table");
    await ana.getByText("send this page's link").waitFor();
    const beto = await logIn(browser, ana.url(), "Beto");
    await press(beto, "sit");
    const play = (page: Page): Promise<number> =>
      playUntil(page.locator("tartaria-board"), page.getByText("Won by"));
    await Promise.all([play(ana), play(beto)]);

    // Ana's seat is hers in another browser too.
    const phone = await logIn(browser, ana.url(), "Ana");
    for (const page of [phone, beto]) await press(page, "rematch");
    for (const page of [phone, beto]) await press(page, "resign");
    await ana.getByRole("button", { name: "rematch" }).waitFor();
    await ana.getByText("Won by").waitFor();

    const lines = readFileSync(join(cwd, "results.jsonl"), "utf8").trim().split("\n");
    const results = lines.map((line) => JSON.parse(line) as { users: unknown; winners: unknown });
    const users = ["user:ana", null, "user:beto"];
    deepStrictEqual(
      results.map((result) => result.users),
      [users, users],
    );
    deepStrictEqual(results[1]?.winners, [1]);
  } finally {
    await browser.close();
    server.kill();
  }
}

async function logIn(browser: Browser, address: string, name: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 800, height: 700 } });
  page.setDefaultTimeout(120_000);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(address);
  await page.getByLabel("Name").fill(name);
  await press(page, "Log in");
  return page;
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name }).click();
}
