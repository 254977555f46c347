import { armies } from "./support/battle.js";
import { expect, test } from "./support/index.js";
import { withWebKit } from "./support/webkit.js";

const named = (name) => `[starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]`;
const control = (name) => `//*[self::button or self::a]${named(name)}`;
const face = (row, number) => `//*[@role="group"]${named(row)}//button${named(number)}`;
const TILE = "//button[@data-unit]";

test("in WebKit, the iPad's engine, a test survives a reload and can be undone", async ({ site }) => {
  test.skip(process.platform !== "linux", "WebKit's driver exists only on Linux");
  await withWebKit(async (browser) => {
    const expectTile = (name) => expect.poll(() => browser.name(TILE)).toMatch(name);
    await browser.goto(site.url);
    await browser.click(control("Import"));
    await browser.type("//textarea", armies(2).replaceAll("\n", "\uE007"));
    await browser.click('//option[. = "A Tangled Mass"]');
    await browser.click(control("Start battle"));
    await browser.click(control("Orders to all"));
    await browser.click(TILE);
    await browser.click(face("Morale test", 1));
    await browser.click(face("Reaction", 3));
    await expectTile(/^Regiment 1, Wavering/);

    await browser.reload();
    await expectTile(/^Regiment 1, Wavering/);
    await browser.click(control("Undo"));
    await expectTile(/^Regiment 1, Steady/);
  });
});
