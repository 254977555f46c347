import { tile } from "../../../tests/browser/support/battle.js";
import { Table } from "../table.js";

/**
 * A feature's default export gets `{ tab, page, units, note }` with a battle of `units` open under chip rules.
 * It calls `note(label, await tab.tap(...))`, or the same with `tab.input` or `tab.download`.
 */
export default async function timeFeatures({ battles, inTurn, features }) {
  const table = new Table("Features");
  const withChips = battles.filter((app) => app.chips);
  for (const name of features) {
    const feature = await import(`../features/${name}.js`);
    await inTurn(withChips, (app) => {
      const note = (label, { paint }) => table.add(label, { ms: paint });
      return app.reopen(async (tab) => {
        const { page } = tab;
        const battle = page.url();
        await feature.default({ tab, page, units: app.units, note });
        // So that it is the one to reopen.
        await page.goto(battle);
        await tile(page).waitFor();
        await page.waitForTimeout(300);
      });
    });
  }
  table.print();
}
