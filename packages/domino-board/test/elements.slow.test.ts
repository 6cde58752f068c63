import { foldEvents, play, replay, start } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, eventually, HOSTILE } from "../../../apps/web/test/actions.js";
import { browserTest, expectAccessible } from "../../../apps/web/test/browser.js";
import { doubleTap, expectInView, SMALL_SCREENS } from "../../../apps/web/test/small-screens.js";
import { HOSTILE_CSS } from "../../../tools/checks/src/release/hostile-css.js";
import { heard, LIT, makeMove, openPage } from "./pages.js";

const game = (attributes = "") =>
  `<tartaria-domino seed="3" pace="0" ${attributes}></tartaria-domino>`;
const actionsOf = (page: Page, id: string) =>
  page.evaluate<number>(`document.getElementById("${id}").snapshot.actions.length`);

/** Every computed style of each part, sizes and all, as a line. */
function describeLooks(parts: Element[]) {
  return parts.flatMap((part, place) => {
    const style = getComputedStyle(part);
    return [...style]
      .filter((name) => !name.startsWith("--"))
      .map(
        (name) => `${place} ${part.getAttribute("class")} ${name}: ${style.getPropertyValue(name)}`,
      );
  });
}

browserTest(
  "a match is played to its end, and the page is told every event and no secret",
  async () => {
    const page = await openPage(game(`rules="shuffle" hands="2" players="${HOSTILE},Bo,Cy,Di"`));
    const element = page.locator("tartaria-domino");
    while (await makeMove(element));
    await expectAccessible(page);
    await button(page, "Next hand").click();
    await page.locator(".verdict").waitFor({ state: "detached" });
    while (await makeMove(element));
    await eventually(() => heard(page, "domino-end")).toHaveLength(1);
    const [end] = await heard(page, "domino-end");
    const { game: match, events } = replay(end!.replay);
    expect(end!.outcome).toMatchObject({ over: true, hands: 2 });
    expect((await heard(page, "domino-event")).map(({ event }) => event)).toEqual(
      events.map((event) => match.redact(event, 0)),
    );
    expect(await heard(page, "domino-move")).toEqual([]);
    expect(await page.locator(".near-tags b").first().innerText()).toBe(HOSTILE);
    await button(page, "Play again").click();
    await page.locator(LIT).first().waitFor();
    expect(await page.evaluate("[localStorage.length, sessionStorage.length]")).toEqual([0, 0]);
  },
);

browserTest("bots play a seed as they do in Node, each game in a worker", async () => {
  const page = await openPage(game('watch hands="1" bots="expert" rules="block"'));
  const names = ["tri", "chicken-foot"] as const;
  const ends = () => heard(page, "domino-end");
  await eventually(ends).toHaveLength(1);
  const workers: unknown[] = [];
  page.on("worker", (worker) => workers.push(worker));
  for (const [place, rules] of names.entries()) {
    await page.locator("tartaria-domino").evaluate((element, name) => {
      element.setAttribute("bots", "random");
      element.setAttribute("rules", name);
    }, rules);
    await eventually(ends).toHaveLength(place + 2);
  }
  for (const [place, end] of (await ends()).entries()) {
    const { players } = replay(end.replay).game.setup;
    const bots = players.map(() => createBot(place === 0 ? "expert" : "random"));
    const setup = { seed: 3, rules: names[place - 1] ?? "block", players, hands: 1 };
    expect(end.replay).toEqual(play(setup, { bots }).game.snapshot());
  }
  expect(workers).toHaveLength(names.length);
  await eventually(async () => page.workers()).toEqual([]);
});

browserTest(
  "a bad attribute is named, in the page's language, and mending it starts the game",
  async () => {
    const mistakes = [
      ['rules="cubano"', /cubano.*cuban/s],
      [`rules='{"extends": "block", "set": {"hand": 99}}'`, /set\.hand/],
      ['rules="{"', /JSON/],
      ['bots="genius"', /bots: found "genius"; expected random, greedy/],
      ['bots="random,greedy"', /bots: .*each bot's seat \(3\)/],
      ['players="3"', /players: found 3; expected 4 players/],
      ['hands="-1"', /hands: found "-1"/],
      ['aids="no"', /aids: found "no"; expected on or off/],
      ['lang="es" pace="lento"', /pace: el valor "lento" no es válido/],
    ] as const;
    const page = await openPage(
      mistakes.map(([bad]) => `<tartaria-domino ${bad}></tartaria-domino>`).join(""),
    );
    await eventually(() => page.getByRole("alert").allInnerTexts()).toEqual(
      mistakes.map(([, message]) => expect.stringMatching(message)),
    );
    expect(await heard(page, "domino-error")).toHaveLength(mistakes.length);
    const last = page.locator("tartaria-domino").last();
    await last.evaluate((element) => element.setAttribute("pace", "0"));
    await last.getByText(/Te toca|Sales tú/).waitFor();
    await last.evaluate((element) => element.removeAttribute("lang"));
    await last.getByText(/Your move|You lead/).waitFor();
  },
);

browserTest("keys go to the game that was used last, and to none until one is", async () => {
  const page = await openPage(`<input>${game('id="one"')}${game('id="two"')}`);
  for (const id of ["#one", "#two"]) await page.locator(`${id} ${LIT}`).first().waitFor();
  const counts = async () => [await actionsOf(page, "one"), await actionsOf(page, "two")];
  const [before] = await counts();
  const key = (await page.locator(LIT).first().getAttribute("data-key"))!;
  await page.keyboard.press(key);
  expect(await page.evaluate("[document.activeElement.tagName, scrollY]")).toEqual(["BODY", 0]);
  expect([await counts(), await page.locator(".plays").count()]).toEqual([[before, before], 0]);

  await page.locator("#two .plaques").click();
  await page.keyboard.press("h");
  await page.locator("#two .plays .primary:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("#two .held:focus").waitFor();
  const played = await counts();
  expect([played[0], played[1]! > before!]).toEqual([before, true]);

  await page.locator("input").click();
  await page.keyboard.type("1234567h");
  expect([await page.locator("input").inputValue(), await counts()]).toEqual(["1234567h", played]);
});

browserTest("a page's styles change nothing within, and only the named properties do", async () => {
  const box =
    "display:block;position:fixed;inset:0;margin:0;padding:0;border:0;width:960px;height:600px;background:#fff";
  const page = await openPage(
    `${game(`style="${box.replaceAll(";", "!important;")}!important"`)}<p class="board tile">Out</p>`,
  );
  const element = page.locator("tartaria-domino");
  await page.locator(LIT).first().waitFor();
  const looks = () => element.locator(".frame :not(svg *)").evaluateAll(describeLooks);
  const plain = await looks();
  expect(
    await page.evaluate(
      "[document.styleSheets.length, document.adoptedStyleSheets.length, document.fonts.size]",
    ),
  ).toEqual([0, 0, 0]);
  await page.addStyleTag({ content: HOSTILE_CSS });
  const before = new Set(plain);
  expect((await looks()).filter((line) => !before.has(line))).toEqual([]);
  await page.addStyleTag({ content: "body { --tartaria-rail: rgb(1, 2, 3) }" });
  expect(
    await element.locator(".board").evaluate((board) => getComputedStyle(board).borderColor),
  ).toBe("rgb(1, 2, 3)");
});

browserTest("a game fits its container, whatever the window's size", async () => {
  const page = await openPage(`<div id="box">${game('rules="cuban"')}</div>`);
  await page.locator(LIT).first().waitFor();
  for (const [width, height] of [
    [340, 600],
    [1100, 500],
    [700, 410],
    [700, 760],
  ]) {
    await page.evaluate(`box.style.cssText = "width: ${width}px; height: ${height}px"`);
    await eventually(() => page.locator(".game").boundingBox()).toMatchObject({ width, height });
    await expectInView(page.locator(".held, .prompt > *, .chain"));
  }
  // What cannot fit scrolls, and covers nothing of the page.
  await page.evaluate('box.style.cssText = "width: 300px; height: 300px"');
  await eventually(() => page.evaluate("document.elementFromPoint(150, 330).tagName")).toBe("HTML");
});

browserTest.for(SMALL_SCREENS)(
  "on a phone of $viewport, a double tap is one press",
  async (screen) => {
    const page = await openPage(`<body style="margin:0">${game('fullpage lang="es"')}`, screen);
    await expectInView(page.locator(`${LIT}, .switch`));
    await expectAccessible(page);
    await doubleTap(button(page, "Marcador y reglas"));
    await expectInView(page.locator(".scores, .story"));
    await expectAccessible(page);
  },
);

browserTest(
  "a game that is moved goes on, and so does one that is resumed after a reload",
  async () => {
    const page = await openPage(game('id="one"'));
    const element = page.locator("#one");
    await makeMove(element);
    await page.locator(LIT).first().waitFor();
    const [laid, snapshot] = [
      await page.locator(".laid").count(),
      await page.evaluate("one.snapshot"),
    ];
    await page.evaluate("document.body.prepend(one)");
    await page.locator(LIT).first().waitFor();
    expect(await page.evaluate("one.snapshot")).toEqual(snapshot);
    await page.reload();
    await expect(page.evaluate("one.resume({})")).rejects.toThrow(/replay/);
    await page.evaluate(`one.resume(${JSON.stringify(snapshot)})`);
    await eventually(() => page.locator(".laid").count()).toBe(laid);
    while (await makeMove(element));
  },
);

browserTest(
  "a game that is removed leaves no worker, timer or listener, and is collected",
  async () => {
    const page = await openPage("");
    const session = await page.context().newCDPSession(page);
    const listeners = async () => {
      const found: string[] = [];
      for (const expression of ["window", "document"]) {
        const { result } = await session.send("Runtime.evaluate", { expression });
        const { listeners } = await session.send("DOMDebugger.getEventListeners", {
          objectId: result.objectId!,
        });
        found.push(...listeners.map(({ type }) => type));
      }
      return found;
    };
    // Only plain scripts look at the games: a locator would hold on to them.
    await page.evaluate(`{
    const { setTimeout: set, clearTimeout: clear } = window;
    window.timers = new Set();
    window.setTimeout = (run, ms) => {
      const id = set(() => [timers.delete(id), run()], ms);
      timers.add(id);
      return id;
    };
    window.clearTimeout = (id) => [timers.delete(id), clear(id)];
  }`);
    const before = await listeners();
    await page.evaluate(`{
    document.body.innerHTML = '${game()}<tartaria-domino watch pace="10000"></tartaria-domino>';
    window.games = [...document.body.children].map((element) => new WeakRef(element));
  }`);
    const isAsked = `!!document.body.firstChild.shadowRoot.querySelector("tartaria-board")?.shadowRoot.querySelector(".rack.awake")`;
    await eventually(() => page.evaluate(isAsked)).toBe(true);
    await eventually(async () => page.workers().length).toBe(2);
    expect((await listeners()).length).toBeGreaterThan(before.length);

    await page.evaluate("document.body.replaceChildren()");
    expect(await listeners()).toEqual(before);
    await eventually(async () => page.workers()).toEqual([]);
    await expect.poll(() => page.evaluate("timers.size"), { timeout: 5000 }).toBe(0);
    await eventually(async () => {
      await session.send("HeapProfiler.collectGarbage");
      return page.evaluate("games.filter((game) => game.deref()).length");
    }).toBe(0);
  },
);

browserTest("a board offers the moves that it is given, and tells of one, once", async () => {
  const match = start({ seed: 3, rules: "block", players: ["Ana", "Beto"] });
  const seen = match.apply({ type: "advance" });
  seen.push(...match.apply(match.legal()[0]!));
  const seat = match.turn!;
  const state = foldEvents(seen.map((event) => match.redact(event, seat)));
  const [move] = match.legal();
  const page = await openPage("");
  // In a template an element is not yet defined, as on a page whose script comes late.
  await page.evaluate(`{
    const template = document.createElement("template");
    template.innerHTML = '<tartaria-board id="board" seat="${seat}"><p>Please wait</p></tartaria-board>';
    document.body.append(Object.assign(template.content.firstChild, ${JSON.stringify({ state, legal: [move] })}));
  }`);
  expect([
    await page.locator(LIT).count(),
    await page.getByText("Please wait").isVisible(),
  ]).toEqual([1, false]);
  await page.locator(LIT).evaluate((tile: HTMLElement) => [tile.click(), tile.click()]);
  expect(await heard(page, "domino-move")).toEqual([
    { type: "domino-move", id: "board", actions: [move] },
  ]);
  expect([
    await page.locator(LIT).count(),
    await page.getByText("Please wait").isVisible(),
  ]).toEqual([0, true]);
  await expect(page.evaluate(`board.state = ${JSON.stringify(match.view(seat))}`)).rejects.toThrow(
    /state: .*foldEvents/,
  );
});

browserTest("a first turn that is a whole chain says so", async () => {
  const page = await openPage(game(`rules='{"extends":"mexican-train","centre":{"chain":true}}'`));
  await page.locator(LIT).first().waitFor();
  expect(await page.locator(".prompt > p").innerText()).toMatch(/^Your first turn: lay a chain/);
});
