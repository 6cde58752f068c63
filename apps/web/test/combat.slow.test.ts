import { readFileSync } from "node:fs";
import {
  FIELDS,
  generateCharacters,
  makeRoster,
  odds,
  replay,
  simulate,
  start,
} from "@tartaria/combat";
import { expect } from "vitest";
import {
  button,
  copyLink,
  crown,
  downloaded,
  drop,
  eventually,
  exportLog,
  HOSTILE,
  link,
  loggedGames,
  narration,
  shows,
} from "./actions.js";
import { browserTest, expectAccessible, PHONE, visit, visitor } from "./browser.js";

const LABELS = { birthDate: "birth date", image: undefined } as Record<string, string | undefined>;
const DATE = "2026-12-25";

browserTest(
  "typed characters play, a bad one is named, and a hostile name stays text everywhere",
  async () => {
    const page = await visit("combat/new");
    const characters = generateCharacters(3).map((one, place) =>
      place % 3 ? one : { ...one, name: HOSTILE },
    );
    for (const [place, character] of characters.entries()) {
      const sheet = page.getByRole("group", { name: `Character ${place + 1}` });
      await sheet.getByRole("combobox").selectOption(character.race);
      for (const field of FIELDS.filter((one) => one !== "race" && one !== "image")) {
        await sheet.getByLabel(RegExp(`^${LABELS[field] ?? field}`)).fill(String(character[field]));
      }
    }
    const speed = page.getByLabel(/^speed/).last();
    await speed.fill("11");
    await button(page, "Begin the match").click();
    await shows(page, 'speed: found "11"; expected a whole number from 1 to 10');
    await expectAccessible(page);
    await page.reload();
    await speed.fill(String(characters[5]!.speed));
    expect(await downloaded(button(page, "Save as CSV"))).toBe(`\ufeff${makeRoster(characters)}`);
    await button(page, "Begin the match").click();
    await crown(page);
    expect(await page.locator(".card-name").first().textContent()).toContain(HOSTILE);
    expect(await narration(page)).toContain(HOSTILE);
    await expectAccessible(page);

    const [record] = await loggedGames(page);
    expect(record?.replay?.setup).toMatchObject({ characters });
    await button(page, "Read").click();
    expect(await page.locator("pre").textContent()).toContain(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
    for (const format of ["text", "csv"]) expect(await exportLog(page, format)).toContain(HOSTILE);
    await page.setContent(await exportLog(page, "html"));
    expect(await page.locator("pre").textContent()).toContain(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
  },
);

browserTest(
  "a dropped roster plays; a bad one is placed, and one with unclear dates is asked about",
  async () => {
    const page = await visit("combat");
    await page.locator(".hall").waitFor();
    const header =
      "Raza;Nombre;Apodo;Fecha de nacimiento;Velocidad;Destreza;Fuerza;Nivel;Armadura\r\n";
    const rows = [1, 2, 3, 4, 5, 6]
      .map((n) => `Elfo;Íñigo ${n};Niño;0${n}/07/1990;${n};4;9;9;2\r\n`)
      .join("");
    await drop(
      page,
      "bad.csv",
      header + rows.replaceAll("/07/1990", "/27/1990").replace(";3;4;", ";30;4;"),
    );
    await shows(page, /bad\.csv: The roster is not valid.*row 4, column Velocidad/s);
    await drop(page, "roster.csv", Buffer.from(header + rows, "latin1"));
    await button(page, "The month").click();
    await shows(page, "6 characters read");
    await button(page, "Begin the match").click();
    await crown(page);
    const record = (await loggedGames(page)).at(-1);
    expect(replay(record?.replay).game.setup.characters[1]).toMatchObject({
      race: "elf",
      name: "Íñigo 2",
      birthDate: "1990-02-07",
    });
  },
);

browserTest.for(["Play the bot", "A friend"])(
  "tactical play goes by keys to the throne: %s",
  async (rival) => {
    const page = await visit("combat", { reducedMotion: "reduce" });
    await button(page, rival).click();
    let picks = 0;
    for (; ; picks++) {
      const next = await page.waitForFunction(() => {
        document.querySelector<HTMLElement>('[aria-label="Skip ahead"]')?.click();
        const board = document.querySelector("tartaria-combat-board")?.shadowRoot;
        return board?.querySelector(".pickable, .ceremony")?.className;
      });
      if ((await next.jsonValue()) !== "pickable") break;
      if (picks === 0) {
        const moving = page
          .locator(".hall")
          .evaluate((hall) => hall.getAnimations({ subtree: true }).length);
        expect(await moving).toBe(0);
        await expectAccessible(page);
      }
      await page.locator('.pickable[aria-disabled="false"]').first().press("Enter");
    }
    const [record] = await loggedGames(page);
    const { rounds } = replay(record?.replay).game.outcome;
    expect(picks).toBe(rival === "A friend" ? 2 * rounds : rounds);
  },
);

browserTest("the heat map and the charts show the engine's figures", async () => {
  const page = await visit("combat/new", PHONE);
  await page.getByLabel("Seed").fill("5");
  await button(page, "Random characters").click();
  await button(page, "Begin the match").click();
  await link(page, "Odds").click();
  const wins = odds(start({ seed: 5, date: DATE }).view(0)).filter(({ starter }) => starter === 0);
  await eventually(() => page.locator(".heat-map td b").allTextContents()).toEqual(
    wins.map(({ win }) => `${Math.round(100 * win)}%`),
  );
  await shows(page, "100,000 played");
  const tally = simulate({ seed: 5, date: DATE, characters: generateCharacters(5) }, 100_000);
  expect(await page.locator(".rates b").first().textContent()).toBe(
    `${(tally.wins[0] / 1000).toFixed(1)}%`,
  );
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page);
});

browserTest(
  "an uploaded portrait is on its card but not in the link, and names come from the API",
  async () => {
    const { context, open } = await visitor();
    const results = [..."ABCDEF"].map((letter) => ({
      name: { first: `Ana${letter}` },
      login: { username: letter },
    }));
    await context.route("https://randomuser.me/**", (route) =>
      route.fulfill({ json: { results } }),
    );
    const page = await open("combat/new");
    const upload = page.locator('input[accept="image/*"]').first();
    await upload.setInputFiles({
      name: "notes.png",
      mimeType: "image/png",
      buffer: Buffer.from("text"),
    });
    await shows(page, "notes.png is not a picture");
    const buffer = readFileSync(new URL("../public/icon-512.png", import.meta.url));
    await upload.setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
    await button(page, "Remove the portrait").waitFor();
    await button(page, /randomuser/).click();
    await eventually(() => page.getByLabel(/^name/).last().inputValue()).toBe("AnaF");
    await button(page, "Begin the match").click();
    await page.locator(".card img").waitFor();
    await crown(page);
    expect((await copyLink(page)).length).toBeLessThan(1500);
    expect((await loggedGames(page))[0]?.text).toContain("image data:image/jpeg;base64…");
  },
);
