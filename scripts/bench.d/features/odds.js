import { control } from "../../../tests/browser/support/battle.js";

export default async function odds({ tab, page, units, note }) {
  // The rules editor is the same whatever the size of the battle.
  if (units !== 24) return;
  await page.evaluate(() => (location.hash = "#/rules"));
  note("rules editor with its odds", await tab.tap(control(page, "Copy and change"), { css: ".rules-editor" }));
  await page.getByRole("textbox").first().focus();
  note("rules editor, a keystroke", await tab.input(() => page.keyboard.press("x")));
  await control(page, "Tests").tap();
  note("rules editor, a change of odds", await tab.tap(page.getByRole("button", { name: /^Raise/, disabled: false }).first()));
}
