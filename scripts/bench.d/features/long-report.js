// Opening the report of 120 units and 1,000 actions, from the tap in the menu.
import { control, startBattle, tile } from "../../../tests/browser/support/battle.js";

const UNITS = 120;
const ACTIONS = 1000;
/** The address of the battle, which is played in the first round and kept. */
let played;

/** Twenty turns of tests round the units. Two in seven fail, with every reaction among them. */
function play(page) {
  return page.evaluate(async (actions) => {
    const press = async (button) => {
      button.click();
      await scheduler.yield();
    };
    const named = (name, within = document) =>
      [...within.querySelectorAll("button:not([data-unit], :disabled)")].find((button) =>
        (button.ariaLabel ?? button.textContent).startsWith(name),
      );
    const face = (row, number) => {
      const dice = document.querySelector(`[role=group][aria-label^="${row}"]`);
      return dice && named(`${number},`, dice);
    };
    const tiles = document.querySelectorAll("button[data-unit]");
    for (let done = 0, step = 0; done < actions; step++) {
      await press(tiles[(step * 7) % tiles.length]);
      const fails = done % 7 < 2;
      const first = face("Morale test", fails ? 1 : 6);
      if (!first) continue;
      await press(first);
      if (fails) await press(face("Reaction", 6 - (done % 11) % 6));
      if (++done % 50 > 0) continue;
      if (done < actions) await press(named("End turn"));
      // Yielding alone would starve the database of its turn.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, ACTIONS);
}

export default async function longReport({ tab, page, units, note }) {
  if (units > UNITS) return;
  const usual = page.url();
  if (played) {
    await page.goto(played);
  } else {
    await page.evaluate(() => (location.hash = "#/"));
    await startBattle(page, { units: UNITS });
    await control(page, "Orders to all").click();
    await play(page);
    played = page.url();
  }
  // As after reopening the app: the report's code has not yet been loaded or run.
  await page.reload();
  await tile(page, UNITS - 1).waitFor();
  await page.waitForTimeout(1500);
  await control(page, "Menu").tap();
  note("report, 120 units and 1,000 actions", await tab.tap(control(page.getByRole("dialog"), "Report"), { css: ".report" }));
  await page.goto(usual);
  await page.locator(".report").waitFor({ state: "detached" });
  await tile(page).waitFor();
}
