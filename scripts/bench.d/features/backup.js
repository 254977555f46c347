import { control } from "../../../tests/browser/support/battle.js";

export default async function backup({ tab, page, units, note }) {
  await page.evaluate(() => (location.hash = "#/backup"));
  const download = await tab.download(control(page, "Download"));
  note(`backup, ${units} units`, download);
  const choose = () => page.locator("input[type=file]").setInputFiles(download.file);
  note(`restore preview, ${units} units`, await tab.input(choose, { css: ".backup-list" }));
}
