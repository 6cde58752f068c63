import { narrate, play, replay } from "@tartaria/combat";
import { expect } from "vitest";
import { button, copyLink, crown, loggedGames, narration } from "./actions.js";
import { browserTest, expectAccessible, PHONE, visit } from "./browser.js";

browserTest(
  "a seed gives the events that it gives in Node, through a reload, and its link replays them",
  async () => {
    const page = await visit("combat/new", { ...PHONE, timezoneId: "Pacific/Kiritimati" });
    await page.getByRole("radio", { name: /^Extended/ }).check();
    await page.getByLabel("Seed").fill("7");
    await button(page, "Random characters").click();
    await button(page, "Begin the match").click();
    await button(page, "Pause").click();
    await expectAccessible(page);
    for (let step = 0; step < 4; step++) await button(page, "Step").click();
    await expectAccessible(page);
    const before = await narration(page);
    await page.reload();
    expect((await narration(page)).slice(0, before.length)).toBe(before);
    await crown(page);
    const [told, address] = [await narration(page), await copyLink(page)];
    await page.reload();
    await page.locator(".ceremony").waitFor();

    const records = await loggedGames(page);
    const { date } = replay(records[0]?.replay).game.setup;
    const { game, events } = play({ seed: 7, date, rules: "extended" });
    expect(records).toMatchObject([{ replay: game.snapshot(), text: narrate(events, "en") }]);

    const friend = await visit(address.split("#/")[1]);
    await crown(friend);
    expect(await narration(friend)).toBe(told);
    await button(friend, "Step back").click();
    await friend.locator(".duel").waitFor();
  },
);
