import { control } from "../../../tests/browser/support/battle.js";

export default async function report({ tab, page, units, note }) {
  await control(page, "Menu").tap();
  note(`report, ${units} units`, await tab.tap(control(page, "Report"), { css: "article" }));
  note(`report as HTML, ${units} units`, await tab.download(control(page, "Download HTML")));
}
