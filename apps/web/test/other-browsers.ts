// Firefox and WebKit, as the system installs them. Playwright drives only its own builds of those,
// so they are driven over WebDriver, by Selenium.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "./programs.js";

/** A browser that is running, with an empty profile. */
export interface Running {
  readonly driver: WebDriver;
  readonly reload: () => Promise<unknown>;
  readonly stop: () => Promise<void>;
}

const STARTS_WITHIN_MS = 60_000;

/** Each browser, with the programs that it needs. Of each list, the first on `PATH` is used. */
export const OTHER_BROWSERS = [
  { name: "Firefox", needs: [["firefox-esr", "firefox"], ["geckodriver"]], start: startFirefox },
  { name: "WebKit", needs: [["WebKitWebDriver"], ["xvfb-run"]], start: startWebKit },
].map(({ name, needs, start }) => {
  const missing = needs.filter((names) => !findProgram(names)).map((names) => names.join(" or "));
  const absence = missing.length > 0 ? `${missing.join(" and ")} must be on PATH` : undefined;
  return {
    name,
    /** Why it cannot be run here, if it cannot. */
    absence,
    start: () => {
      if (absence) throw new Error(`${name} cannot be started: ${absence}.`);
      return start(needs.map((names) => findProgram(names)!));
    },
  };
});

async function startFirefox([browser, geckodriver]: string[]): Promise<Running> {
  const options = new firefox.Options()
    .setBinary(browser)
    .addArguments("-headless")
    .setPreference("intl.accept_languages", "en-GB")
    // The site is on loopback, so Firefox has no need to find any host.
    .setPreference("network.dns.disabled", true);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(geckodriver))
    .build();
  // Its WebDriver refreshes as Shift and Reload do, passing over the service worker. The page is
  // emptied first, so that nothing of it is taken for the new one.
  const reload = () => driver.executeScript("document.body.replaceChildren(); location.reload()");
  return { driver, reload, stop: () => driver.quit() };
}

// WebKit has no headless mode, so it gets a display of its own.
async function startWebKit([webDriver, xvfb]: string[]): Promise<Running> {
  const port = await findFreePort("127.0.0.1");
  const command = ["--auto-servernum", webDriver!, "--host=127.0.0.1", `--port=${port}`];
  const folder = mkdtempSync(join(tmpdir(), "tartaria-webkit-"));
  const env = {
    ...process.env,
    TMPDIR: folder,
    LANG: "en_GB.UTF-8",
    LANGUAGE: "en",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const group = spawn(xvfb!, command, { detached: true, stdio: "ignore", env });
  const endGroup = () => {
    process.kill(-group.pid!);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, STARTS_WITHIN_MS);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    // A browser that has hung cannot quit, so its processes are ended instead.
    return { driver, reload: () => driver.navigate().refresh(), stop: async () => endGroup() };
  } catch (error) {
    endGroup();
    throw error;
  }
}
