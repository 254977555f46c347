import { readFile } from "node:fs/promises";
import { control } from "./support/battle.js";
import { expect, expectAccessible, test } from "./support/index.js";
import * as saves from "./support/saves.js";

const { chooseBackup, downloaded, endTurns, expectTurn, goHome, listed, openBackups, openSample, otherTablet, restore } = saves;

async function backUp(page) {
  await openBackups(page);
  return (await downloaded(page, "Download")).text;
}

async function play(page, turns) {
  await goHome(page);
  await listed(page).first().getByRole("link").click();
  await endTurns(page, turns);
}

test("a backup is previewed, restores with its history, and restoring it again changes nothing", async ({ page, browser, site }) => {
  await openSample(page);
  await control(page, "End turn").evaluate((button) => Array.from({ length: 70 }, () => button.click()));
  // Until the stores agree, a backup holds the copy in each.
  await saves.durable(page);
  const text = await backUp(page);
  await expect(page.getByText(/Last backup: \d+ \w{3} \d{4}, \d\d:\d\d/).first()).toBeVisible();
  expect(JSON.parse(text).items.map(([key]) => key.split(":")[0]).toSorted()).toEqual(["battle", "page"]);

  const other = await otherTablet(browser, site);
  await openBackups(other);
  await other.getByLabel("Or paste a backup").fill(text);
  await expect(other.getByRole("listitem")).toHaveText([/turn 71.*New$/]);
  await expectAccessible(other);
  expect(await other.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("battle")))).toEqual([]);
  await control(other, "Restore 1 item").click();
  await play(other, 0);
  await control(other, "Undo").evaluate((button) => Array.from({ length: 70 }, () => button.click()));
  await expectTurn(other, 1);
  await openBackups(other);
  await chooseBackup(other, text);
  await expect(other.getByText("Everything in this backup is here already.")).toBeVisible();
});

test("a battle goes to another tablet and back as a file, and work done on both is kept twice", async ({ page, browser, site }) => {
  await openSample(page);
  await openSample(page, "./#/");
  await endTurns(page, 1);
  await page.goto(page.url().replace("/battle/", "/backup/"));
  await expectAccessible(page);
  const { name, text } = await downloaded(page, "Download");
  expect(name).toMatch(/^Mettle The Bridge at Ebersfurt \d{4}-\d\d-\d\d\.json$/);
  const other = await otherTablet(browser, site);
  await restore(other, text);
  await expect(listed(other)).toHaveText([/Turn 2/]);
  await play(other, 2);
  await restore(page, await backUp(other));
  await expect(listed(page)).toHaveText([/Turn 4/, /Turn 1/]);

  await play(other, 1);
  await play(page, 3);
  await openBackups(page);
  await chooseBackup(page, await backUp(other));
  await expect(page.getByText("Differs: both are kept")).toBeVisible();
  await control(page, "Restore 1 item").click();
  await expect(listed(page)).toHaveText([/Turn 7/, /other version.*Turn 5/, /Turn 1/]);
});

test("a backup can be copied or shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (globalThis.shared = await files[0].text());
  });
  await openSample(page);
  const text = await backUp(page);
  const { items } = JSON.parse(text);
  await control(page, "Copy").click();
  await expect(page.getByText(/Backup copied/)).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).items).toEqual(items);
  await control(page, "Share").click();
  await expect(page.getByText("Backup shared.")).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => globalThis.shared)).items).toEqual(items);
});

test("the rescue page's export restores, with the later of the two stores' copies", async ({ page, browser, site }) => {
  await openSample(page);
  const [key, early] = [saves.openKey(page), await saves.durable(page)];
  await endTurns(page, 2);
  await saves.durable(page);
  const text = await page.evaluate((item) => (localStorage.setItem(...item), mettleStorage.everything()), [key, early]);
  expect(JSON.parse(text).items).toHaveLength(2);
  const other = await otherTablet(browser, site);
  await restore(other, text);
  await expect(listed(other)).toHaveText([/Turn 3/]);
});

test("a version 1 backup restores its battle, army and house rules", async ({ page }) => {
  await page.goto("./");
  await restore(page, await readFile("tests/fixtures/saves/v1/backup.json", "utf8"));
  await page.reload();
  await expect(listed(page)).toHaveText([/Every kind of action/]);
  await openBackups(page);
  await expect(page.getByText(/holds 1 battle, 1 army list and 1 house ruleset/)).toBeVisible();
});

test("a file that is not a whole backup is refused with its cause", async ({ page }) => {
  await openSample(page);
  const text = await backUp(page);
  await chooseBackup(page, text.slice(0, 2000));
  await expect(page.getByRole("alert")).toHaveText(/cut short/);
  await chooseBackup(page, "Army,Unit\nTannau,Von Lauen");
  await expect(page.getByRole("alert")).toHaveText(/not a Mettle backup/);
  await expect(control(page, "Restore \\d")).toBeHidden();
});
