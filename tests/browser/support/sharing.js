// Steps that the link, QR and print tests have in common.
import { readFileSync } from "node:fs";
import { control, tile } from "./battle.js";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
export const tiles = (page) => page.locator("button[data-unit]");
export const linkBox = (page) => page.getByRole("textbox", { name: /^Link/ });

/** Imports a table, starts its battle and opens Share. */
export async function shareRoster(page, csv, rules = "A Tangled Mass") {
  await page.goto("./");
  await control(page, "Import").click();
  await page.getByRole("textbox", { name: /^Paste/ }).fill(csv);
  await page.getByRole("combobox", { name: /^Rules/ }).selectOption({ label: rules });
  await control(page, "Start battle").click();
  await tile(page).waitFor();
  await control(page, "Share").click();
  await linkBox(page).waitFor();
}
