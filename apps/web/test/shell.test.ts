import { expect } from "vitest";
import { browserTest, expectAccessible, PHONE, visit } from "./browser.js";

browserTest("the language follows the browser, and the switch is remembered", async () => {
  const page = await visit("credits", { ...PHONE, locale: "es-MX" });
  await page.getByRole("heading", { name: "Créditos" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await page.getByRole("heading", { name: "Credits" }).waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});
