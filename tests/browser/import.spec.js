import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { armies, control } from "./support/battle.js";
import { expect, expectAccessible, test } from "./support/index.js";

const path = (name) => fileURLToPath(new URL(`../fixtures/rosters/${name}`, import.meta.url));
const roster = (name) => readFileSync(path(name), "utf8");
const box = (page) => page.getByRole("textbox", { name: /^Paste/ });
const preview = (page) => page.getByRole("region", { name: "Preview" });
const row = (page, name) => preview(page).getByRole("button", { name: new RegExp(`^${name}`) });
const inSheet = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
const tiles = (page) => page.locator("button[data-unit]");
const chooseRules = (page, label) => page.getByRole("combobox", { name: /^Rules/ }).selectOption({ label });

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await control(page, "Import").click();
});

test("a pasted table starts a battle under its title", async ({ page }) => {
  await expectAccessible(page);
  await box(page).fill(roster("plain.csv"));
  await expect(preview(page)).toContainText("2 armies, 24 units");
  await page.getByLabel("Battle title").fill("Club night");
  await control(page, "Start battle").click();
  await expect(tiles(page)).toHaveCount(24);
  await expect(page.getByRole("heading", { name: "Club night" })).toBeVisible();
});

test("a file from Excel is read, and its title row is listed as not used", async ({ page }) => {
  await page.getByLabel("Open a file").setInputFiles(path("excel.csv"));
  await expect(preview(page)).toContainText("1 army, 5 units");
  await expect(row(page, "Club night, 14 March")).toContainText("Line 1");
  await expect(page.getByLabel("Battle title")).toHaveAttribute("placeholder", "Club night, 14 March");
});

test("guesses and defaults are marked, and a tap corrects them", async ({ page }) => {
  await box(page).fill(`${roster("bare-names.txt")}Total: 3 units`);
  await expect(row(page, "Ducal Artillery")).toContainText("Grade C (default)");
  await expect(row(page, "Town Militia")).toContainText("Grade E? (guess)");
  await expectAccessible(page);
  await row(page, "Town Militia").click();
  await expect(page.getByRole("dialog")).toContainText("From the word “Militia”");
  await expectAccessible(page);
  await inSheet(page, "B").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Town Guard");
  await inSheet(page, "Done").click();
  await expect(row(page, "Town Guard")).toHaveText("Town GuardGrade B");

  await box(page).fill(`Club night\n${await box(page).inputValue()}`);
  await expect(row(page, "Town Guard")).toHaveText("Town GuardGrade B");
  await control(page, "Start battle").click();
  await expect(tiles(page).nth(5)).toHaveAccessibleName(/^Town Guard/);
});

test("a line can be taken in, left out or made a formation, and that can be undone", async ({ page }) => {
  await box(page).fill("French\nTessier\n41st Line\nTotal Guard");
  await row(page, "Total Guard").click();
  await inSheet(page, "Unit").click();
  await expect(preview(page)).toContainText("1 army, 3 units");
  await row(page, "Tessier").click();
  await inSheet(page, "Formation").click();
  await expect(row(page, "Tessier")).toContainText("2 units");
  await row(page, "41st Line").click();
  await inSheet(page, "Leave out").click();
  await expect(row(page, "41st Line")).toContainText("You left it out");
  await control(page, "Undo correction").click();
  await expect(row(page, "Tessier")).toContainText("2 units");
});

test("the playing level follows the rules until the player picks one", async ({ page }) => {
  await box(page).fill(roster("bullets.txt"));
  await expect(preview(page)).toContainText("6 units");
  await chooseRules(page, "Throne and Altar");
  await expect(preview(page)).toContainText("1 army, 3 units");
  await page.getByRole("button", { name: "Units (6)" }).click();
  await control(page, "Start battle").click();
  await expect(tiles(page)).toHaveCount(6);
});

test("an army's break point follows its factor into the battle", async ({ page }) => {
  await box(page).fill(roster("plain-fatigue.csv"));
  await chooseRules(page, "Throne and Altar");
  const settings = page.getByRole("group", { name: "Break settings of Empire" });
  await expect(settings).toContainText("Breaks at 10 points");
  await settings.getByRole("textbox", { name: "Factor" }).fill("60");
  await expect(settings).toContainText("Breaks at 15 points");
  await expectAccessible(page);
  await control(page, "Start battle").click();
  await expect(page.getByText("0 of 15 points").first()).toBeVisible();
});

test("a bad value names its row and starts nothing", async ({ page }) => {
  await box(page).fill("Unit,Grade\nLeib Garde,A\nErbprinz,Z");
  await expect(page.getByRole("alert")).toContainText("Row 3: “Z” is not a grade. Use A, B, C, D or E");
  await control(page, "Start battle").click();
  await expect(preview(page)).toBeFocused();
  await expect(tiles(page)).toHaveCount(0);
  await expectAccessible(page);
});

test("2,000 units are shown and one more is refused", async ({ page }) => {
  await box(page).fill(armies(2000));
  await expect(preview(page)).toContainText("2 armies, 2000 units");
  await box(page).fill("2001 x Line");
  await expect(page.getByRole("alert")).toContainText("over 2,000 units");
});

test("markup in a name stays text", async ({ page }) => {
  await box(page).fill("Unit,Grade\n<img src=x onerror=alert(1)>,A");
  await expect(row(page, "<img src=x")).toBeVisible();
  await expect(preview(page).locator("img")).toHaveCount(0);
});

test("Save puts each army in the library", async ({ page }) => {
  await box(page).fill(roster("counts.txt"));
  await control(page, "Save").click();
  await expect(box(page)).toHaveCount(0);
  await expect(page.getByText("Margravate", { exact: true })).toBeVisible();
  await expect(page.getByText("Bishopric", { exact: true })).toBeVisible();
});

test("typing survives a tap on Back, and Clear can be undone", async ({ page }) => {
  await box(page).fill("Leib Garde");
  await control(page, "Back").click();
  await control(page, "Import").click();
  await expect(box(page)).toHaveValue("Leib Garde");
  await control(page, "Clear").click();
  await expect(box(page)).toHaveValue("");
  await control(page, "Undo").click();
  await expect(box(page)).toHaveValue("Leib Garde");
});

test("a backup is pointed to its own screen, and a cut link is not read as units", async ({ page }) => {
  await box(page).fill('{"format": "backup"}');
  await expect(page.getByRole("link", { name: "Go to Backup" })).toBeVisible();
  await box(page).fill("https://example.org/mettle/#m1.400.eJy");
  await expect(preview(page)).toContainText("cut short or damaged");
});

test("a file that replaces typed text, and Clear, can each be undone with the title", async ({ page }) => {
  const [text, title] = [box(page), page.getByRole("textbox", { name: "Battle title" })];
  await text.fill("Leib Garde\nHussars");
  await title.fill("Zorndorf");
  await page.getByLabel("Open a file").setInputFiles(path("excel.csv"));
  await expect(text).not.toHaveValue("Leib Garde\nHussars");
  await control(page, "Undo").click();
  await expect(text).toHaveValue("Leib Garde\nHussars");
  await control(page, "Clear").click();
  await expect(title).toHaveValue("");
  await control(page, "Undo").click();
  await expect(text).toHaveValue("Leib Garde\nHussars");
  await expect(title).toHaveValue("Zorndorf");
});

test("Done keeps a name that is still being typed, and returns the keyboard to its row", async ({ page }) => {
  await box(page).fill("Leib Garde\nHussars");
  await control(page, "Hussars").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).press("End");
  await page.keyboard.type(" of Stollen");
  // As on an iPad, where a tap on a button leaves the keyboard in its field.
  await control(page, "Done").dispatchEvent("click");
  await expect(control(page, "Hussars of Stollen")).toBeFocused();
  await expect(control(page, "Undo correction")).toBeInViewport();
});

test("a pasted ruleset file opens, or says what is wrong with it", async ({ page }) => {
  const file = readFileSync(new URL("../fixtures/rules/version-1.txt", import.meta.url), "utf8");
  const text = box(page);
  await text.fill(file.replace('"grades"', '"graids"'));
  await control(page, "Open these rules").click();
  await expect(page.getByRole("alert")).toContainText("graids");
  await text.fill(file);
  await control(page, "Open these rules").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(JSON.parse(file).ruleset.name);
});
