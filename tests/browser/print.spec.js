import { control } from "./support/battle.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { fixture, linkBox, shareRoster } from "./support/sharing.js";

const SHEETS = ["Roster", "Base labels", "Rules chart"];
const sheets = (page) => page.getByRole("article");

async function choose(page, wanted) {
  for (const name of SHEETS) await page.getByRole("checkbox", { name }).setChecked(wanted.includes(name));
  await expect(sheets(page)).toHaveCount(wanted.length);
}

async function pages(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

async function openPrint(page, roster) {
  await shareRoster(page, fixture(roster));
  const link = await linkBox(page).inputValue();
  await control(page, "Print").click();
  await expect(sheets(page)).toHaveCount(3);
  return link;
}

test("each sheet of a club game is one page of A4 or Letter, and can be left out", async ({ page }) => {
  await openPrint(page, "rosters/plain.csv");
  await expectAccessible(page);
  await expect(page.getByRole("row", { name: /^Von Lauen/ })).toHaveText("Von LauenInfantryC48");
  await expect(sheets(page).nth(1).getByRole("listitem")).toHaveCount(24);
  for (const wanted of [SHEETS, ...SHEETS.map((name) => [name])]) {
    await choose(page, wanted);
    expect([await pages(page, "A4"), await pages(page, "Letter")], `${wanted}`).toEqual([wanted.length, wanted.length]);
  }
  await page.evaluate(() => (globalThis.print = () => (globalThis.printed = true)));
  await control(page, "Print").click();
  expect(await page.evaluate(() => globalThis.printed)).toBe(true);
  await choose(page, []);
  await expect(control(page, "Print")).toBeDisabled();
});

test("paper is black on white in the dark theme, and keeps each unit in one piece", async ({ page }) => {
  await openPrint(page, "links/120-units.csv");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  await expect(sheets(page).first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  const styles = await page.locator(".sheet-roster tr:has(td), .sheet-labels li").evaluateAll((units) =>
    units.map((unit) => `${getComputedStyle(unit).color} ${getComputedStyle(unit).breakInside}`),
  );
  expect(styles).toEqual(Array(240).fill("rgb(0, 0, 0) avoid"));
});

test("one photo of a printed roster's codes gives its link", async ({ page, browser, site }) => {
  const sender = await browser.newPage({ baseURL: site.url, deviceScaleFactor: 2 });
  const link = await openPrint(sender, "links/120-units.csv");
  const buffer = await sender.locator(".sheet-codes").screenshot();
  await sender.close();
  await page.goto("./#/import");
  await control(page, "Scan a QR code").click();
  await page.getByLabel("Use a photo").setInputFiles({ name: "page.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("textbox", { name: /^Paste/ })).toHaveValue(link, { timeout: 60_000 });
});

test("a saved army is printed for the rules that are chosen", async ({ page }) => {
  await page.goto(`./#${fixture("links/v1-army.txt").trim().split("#")[1]}`);
  await control(page, "Save").click();
  await page.goto("./#/armies");
  await control(page, "Share").click();
  await control(page, "Print").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption({ label: "Throne and Altar" });
  await expect(page.getByRole("row", { name: /Leib Garde/ })).toContainText("1ALeib GardeInfantry4806+3○○○○○○Holds the bridge");
  await expect(page.getByRole("row", { name: /^First Brigade/ })).toContainText("Orlitz · Demoralised at 300 points");
});
