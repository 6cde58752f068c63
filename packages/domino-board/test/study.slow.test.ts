// The rules form, the score sheet, the typed hand and the review, in pages that are not ours.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { foldEvents, parseRules, play, readHands, scoreRows } from "@tartaria/domino";
import { review } from "@tartaria/domino/bots";
import { build } from "esbuild";
import { expect } from "vitest";
import { button, eventually, HOSTILE, shows } from "../../../apps/web/test/actions.js";
import { browserTest, expectAccessible } from "../../../apps/web/test/browser.js";
import { doubleTap, expectInView, SMALL_SCREENS } from "../../../apps/web/test/small-screens.js";
import { openHost } from "./hosts.js";
import { LIT, openPage } from "./pages.js";

const MANUAL = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");

/** The manual's first example in some language that has a text. */
function example(language: string, text: string) {
  const blocks = [...MANUAL.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  return blocks.find(([, kind, code]) => kind === language && code!.includes(text))![2]!;
}

browserTest("the manual's form refuses a slip, and then starts a game by its rules", async () => {
  const page = await openPage(example("html", "<tartaria-domino-rules"), SMALL_SCREENS[0]);
  const setup = () => page.evaluate('document.querySelector("tartaria-domino").snapshot?.setup');
  await page.getByLabel("Start again from").selectOption("block");
  await page.getByLabel("Name").fill(HOSTILE);
  await page.getByLabel("How many points win").fill("many");
  await doubleTap(button(page, "Play by these rules"));
  await expectInView(page.getByRole("alert").filter({ hasText: '"many" is not a whole number' }));

  await page.evaluate('document.documentElement.lang = "es"');
  await page.getByLabel("¿A cuántos puntos se juega?").fill("1.500");
  await page.locator(LIT).first().waitFor();
  await expectAccessible(page);
  await button(page, "Play by these rules").tap();
  await eventually(setup).toMatchObject({
    rules: parseRules({ extends: "block", name: HOSTILE, score: { target: 1500 } }),
  });
});

browserTest("the manual's typed hand is mended, and reviewed move by move", async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: example("ts", "domino-review"),
      loader: "ts",
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    write: false,
  });
  const page = await openHost(example("html", "<tartaria-domino-hand"), {
    script: outputFiles[0]!.text,
  });
  await page.getByRole("textbox").fill("66 63 35 61 6-1");
  await button(page, "Review").click();
  await shows(page, "move 5: [1|6] has already appeared, as move 4");
  expect(await page.locator(".study").count()).toBe(0);
  await button(page, "[5|5]").click();
  await button(page, "Review").click();

  const { snapshot, guessed } = readHands("66 63 35 61 55")[0]!;
  const movers = review(snapshot, 1, { fair: true, guessed }).map(({ seat }) => `P${seat + 1}`);
  await eventually(() => page.locator(".moves b:not(.cost)").allTextContents()).toEqual(movers);
  await page.locator(".moves button").nth(2).click();
  await page.keyboard.press("ArrowRight");
  await shows(page, "4. P4:");
  await eventually(() => page.locator(".chain .laid").count()).toBe(4);
  await expectAccessible(page);
});

browserTest("the score sheet has each hand's points, and a page's own link", async () => {
  const { events } = play({ seed: 7, rules: "block", players: [HOSTILE, "Bo"], hands: 2 });
  const [state, rows] = [foldEvents(events), scoreRows(events)];
  const page = await openPage(
    '<tartaria-domino-scores><a slot="hand-2" href="#last">Last</a></tartaria-domino-scores>',
  );
  await page
    .locator("tartaria-domino-scores")
    .evaluate((sheet, given) => void Object.assign(sheet, given), { state, rows });
  const cells = (part: string) => page.locator(part).allTextContents();
  expect(await cells("thead th")).toEqual(["Hand", HOSTILE, "Bo"]);
  expect(await cells("tfoot td")).toEqual(state.scores.map(String));
  const points = (await cells("tbody td")).map((text) => Number(text) || 0);
  expect([0, 1].map((team) => points[team]! + points[team + 2]!)).toEqual(state.scores);
  await page.getByRole("link", { name: "Last" }).click();
  await page.waitForURL(/#last$/);
});

browserTest(
  "a hand is read by rules of the page's own, given as a rules file has them",
  async () => {
    const page = await openPage("<tartaria-domino-hand></tartaria-domino-hand>");
    await page.evaluate(`Object.assign(document.querySelector("tartaria-domino-hand"), {
    text: "99 97",
    houseRules: [{ extends: "cuban", name: "Havana" }],
  })`);
    await page.getByRole("alert").waitFor();
    await page.getByLabel("Rules").selectOption({ label: "Havana" });
    await page.getByRole("alert").waitFor({ state: "detached" });
    await button(page, "[9|8]").click();
    await eventually(() => page.getByRole("textbox").inputValue()).toBe("99 97 9-8");
  },
);

browserTest("a wrong property is refused by name, where it is set", async () => {
  const page = await openPage("");
  for (const [tag, name, value, told] of [
    ["rules", "draft", "cuban", /draft.*what draftRules returns/],
    ["hand", "rules", "cubn", /cubn/],
    ["hand", "houseRules", [{ extends: "cubn" }], /cubn/],
    ["review", "snapshot", {}, /snapshot.*a match's snapshot/],
    ["review", "moves", 3, /moves.*a list/],
    ["scores", "state", [], /state.*what foldEvents returns/],
  ] as const) {
    const set = `document.createElement("tartaria-domino-${tag}").${name} = ${JSON.stringify(value)}`;
    await expect(page.evaluate(set), set).rejects.toThrow(told);
  }
});
