// The packages of elements, used as a page's author would: with script tags, and through a bundler.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { build, preview } from "vite";
import which from "which";
import { listPublished, ROOT } from "../places.js";
import { HOSTILE_CSS } from "./hostile-css.js";
import { expectOwnStyles, playHand, playOpening, playOwnBoard } from "./playing.js";
import { expectOutput, type Place, run } from "./shell.js";

/** The packages that {@link tryElements} needs. */
export const ELEMENT_PACKAGES = listPublished()
  .filter(({ hasElements }) => hasElements)
  .map(({ name }) => name);

const GAMES = `
<tartaria-domino rules="cuban" bots="expert" seed="3" hands="1" pace="0"></tartaria-domino>
<tartaria-adventure></tartaria-adventure>
<tartaria-combat watch bots="greedy" seed="3" pace="0"></tartaria-combat>`;

const PLAIN_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<style>${HOSTILE_CSS}</style>
<script src="node_modules/@tartaria/domino-board/dist/tartaria-domino.js"></script>
<script src="node_modules/@tartaria/adventure-player/dist/tartaria-adventure.js"></script>
<script src="node_modules/@tartaria/combat-board/dist/tartaria-combat.js"></script>
${GAMES}
<script>addEventListener("domino-end", ({ detail }) => (document.title = \`Hands: \${detail.outcome.hands}\`));</script>`;

const BUNDLED_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="main.ts"></script>
${GAMES}
<tartaria-board id="table"></tartaria-board>`;

const BUNDLED_SCRIPT = `import "@tartaria/adventure-player";
import "@tartaria/combat-board";
import "@tartaria/domino-board";
import "./own-board.js";

document.querySelector("tartaria-domino")?.addEventListener("domino-end", ({ detail }) => {
  document.title = \`Hands: \${detail.outcome.hands}\`;
});
document.querySelector("tartaria-combat")?.snapshot?.setup.seed satisfies string | undefined;
document.querySelector("tartaria-adventure")?.reload satisfies (() => Promise<void>) | undefined;
`;

/** Plays the elements that a project has installed, in Chromium. */
export async function tryElements(project: Place): Promise<void> {
  for (const name of ELEMENT_PACKAGES) {
    const notices = join(project.cwd, "node_modules", name, "dist/THIRD-PARTY-NOTICES.txt");
    expectOutput(`The licences of ${name}`, readFileSync(notices, "utf8"), /^preact /m);
    await run(project, process.execPath, "--input-type=module", "-e", `import "${name}"`);
  }
  await tryPlainPage(project);
  await tryBundledPage(project);
}

/** Starts the Chromium that is on the PATH, or in `TARTARIA_CHROMIUM`. */
export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.TARTARIA_CHROMIUM || which.sync("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

async function tryPlainPage({ cwd }: Place): Promise<void> {
  const file = join(cwd, "plain.html");
  writeFileSync(file, PLAIN_PAGE);
  await visit(pathToFileURL(file).href, async (page) => {
    await playHand(page);
    await playOpening(page);
    await expectOwnStyles(page);
  });
}

async function tryBundledPage(project: Place): Promise<void> {
  const manual = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const files = {
    "index.html": BUNDLED_PAGE,
    "main.ts": BUNDLED_SCRIPT,
    "own-board.ts": /^```ts\n(.*?)^```/ms.exec(manual)?.[1] ?? "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project.cwd, name), text);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const options = ["--noEmit", "--strict", "--module", "preserve", "--target", "es2023"];
  await run(project, process.execPath, tsc, ...options, "main.ts");

  const config = { root: project.cwd, configFile: false, logLevel: "error" } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await visit(server.resolvedUrls?.local[0] ?? "", async (page) => {
      await playHand(page);
      await playOwnBoard(page);
      await playOpening(page);
    });
  } finally {
    await server.close();
  }
}

// It fails if the page logs an error, or asks another host for anything. No such request is sent.
async function visit(address: string, play: (page: Page) => Promise<void>): Promise<void> {
  const browser = await launchChromium();
  const faults: string[] = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    await page.route(
      ({ protocol, origin }) => protocol.startsWith("http") && origin !== new URL(address).origin,
      (route) => {
        faults.push(`It asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    await page.goto(address);
    await play(page);
    await page.locator("tartaria-combat .ceremony").waitFor();
  } catch (error) {
    faults.push(String(error));
  } finally {
    await browser.close();
  }
  if (faults.length > 0) throw new Error(`At ${address}:\n${faults.join("\n")}`);
}
