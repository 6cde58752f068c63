import { expect } from "vitest";
import { jsonLines, user } from "../../cli/test/cli.js";
import {
  button,
  crown,
  deal,
  drop,
  eventually,
  exportLog,
  link,
  loggedGames,
  shows,
  untilAsked,
} from "./actions.js";
import { browserTest, expectAccessible, PHONE, visit, visitor } from "./browser.js";

browserTest("the CLI imports and verifies an export, with an unfinished game in it", async () => {
  const page = await visit("combat");
  await button(page, "Step").click();
  await button(page, "Watch").click();
  await crown(page);
  await link(page, "Dominoes").click();
  await deal(page, "Three heads", "2", ["greedy"]);
  await untilAsked(page);
  const player = user();
  player.write("export.json", await exportLog(page));
  expect((await player.run("logs import export.json")).stdout).toContain("Games added: 3.");
  const { code, stdout } = await player.run("logs verify --json");
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ ok: true, records: 3, replays: 3 }]]);
  expect(player.records()[0].summary).toMatch(/unfinished after 1 round/);
});

browserTest("the CLI's games are imported once, read, replayed and deleted", async () => {
  const player = user();
  await player.run("combat play --seed 7");
  await player.run("domino play --players greedy,greedy --rules draw --hands 1");
  const { stdout } = await player.run("logs export");
  const page = await visit("logs", PHONE);
  await shows(page, "No games yet");
  await drop(page, "cut.json", stdout.slice(0, 300));
  await shows(page, /cut\.json: This is not valid JSON.*line 2/s);
  await drop(page, "export.json", stdout);
  await shows(page, "Games added: 2. Already in the log: 0.");
  await drop(page, "export.json", stdout);
  await shows(page, "Games added: 0. Already in the log: 2.");
  await page.reload();
  await button(page, "Read").last().click();
  expect(await page.locator("pre").textContent()).toBe(player.records()[0].text);
  await expectAccessible(page);

  await link(page, "Replay").last().click();
  await crown(page);
  expect(await exportLog(page)).toBe(stdout);
  await button(page, "Delete this game").first().click();
  await expectAccessible(page);
  await button(page, "Delete").click();
  await button(page, "Delete all").click();
  await button(page, "Cancel").click();
  await eventually(() => page.locator(".entry h2").allTextContents()).toEqual([
    player.records()[0].summary,
  ]);
  await button(page, "Delete all").click();
  await button(page, "Delete").click();
  await shows(page, "No games yet");
});

browserTest("two tabs lose no log, and each resumes its own match", async () => {
  const { open } = await visitor();
  const tabs = [await open("combat"), await open("combat")];
  const seedOf = async (page: (typeof tabs)[0]) =>
    /seed (\d+)/.exec(await page.getByRole("log").innerText())![1];
  const played = await Promise.all(
    tabs.map(async (page) => {
      const seeds = [];
      await button(page, "Watch").click();
      for (let match = 0; match < 3; match++) {
        if (match > 0) await button(page, "Play again").click();
        seeds.push(await seedOf(page));
        await page.reload();
        expect(await seedOf(page)).toBe(seeds.at(-1));
        await crown(page);
      }
      return seeds;
    }),
  );
  const finished = (await loggedGames(tabs[0]!)).filter(({ summary }) =>
    summary.includes(" beat "),
  );
  expect(finished.map(({ replay }) => Object(replay?.setup).seed).sort()).toEqual(
    played.flat().sort(),
  );
});

browserTest.for([
  ["SecurityError", "the browser blocks storage"],
  ["QuotaExceededError", "the browser's storage is full"],
])(
  "when storage throws %s, play goes on and the game can still be exported",
  async ([name, cause]) => {
    const { context, open } = await visitor();
    await context.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("refused", name);
      };
      Storage.prototype.setItem = refuse;
      IDBObjectStore.prototype.add = refuse;
      if (name !== "SecurityError") return;
      IDBFactory.prototype.open = refuse;
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get: refuse });
    }, name);
    const page = await open("combat");
    await shows(page, "You can play on");
    await button(page, "Close").click();
    await crown(page);
    await shows(page, `Could not write to the log: ${cause}.`);
    await link(page, "Log").click();
    await page.locator(".entry").waitFor();
    while (await button(page, "Close").count()) await button(page, "Close").first().click();
    expect(await loggedGames(page)).toMatchObject([{ game: "combat" }]);
  },
);
