// The table, and tables of rules and of units, on a phone with text at twice the usual size.
import { control, tile } from "./support/battle.js";
import { expect, test } from "./support/index.js";
import { linkBox } from "./support/sharing.js";

test.use({ viewport: { width: 390, height: 844 } });

test.beforeEach(async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
});

/** Waits for a table, then expects nothing to stick out of the page or of any card or sheet that holds one. */
async function expectFit(page, table) {
  await page.locator(table).first().scrollIntoViewIfNeeded();
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  const tooWide = (all) => all.filter((frame) => frame.scrollWidth > frame.clientWidth).map((frame) => frame.textContent.slice(0, 40));
  expect(await page.locator("main, .card, .sheet").evaluateAll(tooWide)).toEqual([]);
}

test("no ruleset's reference scrolls sideways", async ({ page }) => {
  await page.goto("./#/rules");
  await control(page, "Read").waitFor();
  const addresses = await page.getByRole("link", { name: /^Read/ }).evaluateAll((links) => links.map((link) => link.href));
  expect(addresses.length).toBeGreaterThan(3);
  for (const address of addresses) {
    await page.goto(address);
    await expectFit(page, ".rules-reference table");
    await control(page, "Back").click();
    await control(page, "Read").waitFor();
  }
});

test("the odds and a shared chart do not scroll sideways", async ({ page }) => {
  await page.goto("./#/rules");
  await control(page, "Copy and change").click();
  await expectFit(page, ".rules-exact");
  await control(page, "Share").click();
  await page.goto(await linkBox(page).inputValue());
  await expectFit(page, ".rules-chart table");
});

test("the print preview and the next day's armies do not scroll sideways", async ({ page }) => {
  await page.goto("./#/samples");
  await tile(page).waitFor();
  const battle = page.url();
  await page.goto(battle.replace("#/battle", "#/print"));
  await expectFit(page, ".sheet .rules-table");
  await page.goto(battle.replace("#/battle", "#/finish"));
  await expectFit(page, ".report-panel table");
});

test("a big battle does not scroll sideways, and its search has room", async ({ page }) => {
  await page.goto("./#/import");
  const rows = Array.from({ length: 40 }, (_, at) => `Kaiserliche Hauptarmee ${at % 2},Reservegrenadierdivision ${at % 4},Regiment ${at},4`);
  await page.getByRole("textbox", { name: /^Paste/ }).fill(["Army,Division,Unit,Resilience", ...rows].join("\n"));
  await page.getByRole("combobox", { name: /^Rules/ }).selectOption({ label: "Throne and Altar" });
  await control(page, "Start battle").click();
  await expectFit(page, ".tile");
  expect(await page.locator(".ground").evaluate((ground) => ground.scrollWidth - ground.clientWidth)).toBe(0);
  expect((await page.getByRole("searchbox").boundingBox()).width).toBeGreaterThan(96);
});
