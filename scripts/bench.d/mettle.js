// Mettle's own battles: each size, under chip rules and under fatigue rules.
import { control, face, startBattle, tile } from "../../tests/browser/support/battle.js";
import { App } from "./app.js";

const LARGE = { units: 240, actions: 5000, savedBattles: 50 };

/** Takes `count` actions round the units at full speed: a passed test, or a point of fatigue and its recovery. */
export function play(page, count, { undo = false } = {}) {
  return page.evaluate(
    async ([count, undo]) => {
      const press = async (button) => {
        button.click();
        await scheduler.yield();
      };
      const named = (name) =>
        [...document.querySelectorAll("button:not([data-unit], :disabled)")].find((button) =>
          (button.ariaLabel ?? button.textContent).startsWith(name),
        );
      const tiles = document.querySelectorAll("button[data-unit]");
      for (let action = 0; action < count; action++) {
        const second = action % 2 === 1;
        await press(tiles[(action >> 1) % tiles.length]);
        await press(named(second ? "Recover" : "Add fatigue") ?? named("6, Pass"));
        if (undo) await press(named("Undo"));
        // Yielding alone would starve the database of its turn.
        if (action % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    },
    [count, undo],
  );
}

async function chipTaps(tab, note) {
  const { page } = tab;
  await tile(page, 1).tap();
  note("select", await tab.tap(tile(page, 0)));
  note("die face", await tab.tap(face(page, "Morale test", 6)));
  note("undo", await tab.tap(control(page, "Undo")));
  note("end turn", await tab.tap(control(page, "End turn")));
  await control(page, "Undo").tap();
}

async function fatigueTaps(tab, note) {
  const { page } = tab;
  await tile(page, 1).tap();
  note("select", await tab.tap(tile(page, 0)));
  note("fatigue", await tab.tap(control(page, "Add fatigue")));
  note("undo", await tab.tap(control(page, "Undo")));
}

function battle(units, chips) {
  const app = new App({
    name: `Mettle, ${units} units, ${chips ? "chips" : "fatigue"}`,
    folder: "dist",
    first: { css: "a, button", text: "Try a sample" },
    game: { css: "button[data-unit]" },
    taps: chips ? chipTaps : fatigueTaps,
    async begin(page) {
      const large = units === LARGE.units;
      for (let saved = 1; large && saved < LARGE.savedBattles; saved++) {
        await startBattle(page);
        await page.evaluate(() => (location.hash = "#/"));
      }
      await startBattle(page, { units, rules: chips ? "A Tangled Mass" : "Throne and Altar" });
      if (chips) await control(page, "Orders to all").click();
      await play(page, large ? LARGE.actions : 50);
    },
  });
  return Object.assign(app, { units, chips });
}

export const mettle = (sizes) => sizes.flatMap((units) => [battle(units, true), battle(units, false)]);
