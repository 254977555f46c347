const TROOPS = ["Musketeers, average, 48 figures", "Grenadiers (A)", "Dragoons - veteran - 24 figs", "Militia"];

/** Two armies as a blog's list, in brigades of six. */
function list(units) {
  const line = (_, unit) => {
    const army = unit % (units / 2) ? "" : `\n${unit ? "Austrian" : "Prussian"} Army (Marshal Orlitz)\n`;
    const brigade = unit % 6 && !army ? "" : `Brigade ${unit + 1}: General Brandt\n`;
    return `${army}${brigade}  - ${unit + 1}th ${TROOPS[unit % TROOPS.length]}`;
  };
  return Array.from({ length: units }, line).join("\n");
}

/** From a paste to the frame that shows its summary and first screenful. */
export default async function timeFreeText({ tab, page, units, note }) {
  const battle = page.url();
  await page.evaluate(() => (location.hash = "#/import"));
  const box = page.locator("textarea");
  await box.waitFor();
  // As long as a player takes to reach for Paste.
  await page.waitForTimeout(500);
  const paste = (text) =>
    box.evaluate((area, value) => {
      const pasted = new Event("input", { bubbles: true });
      area.value = value;
      area.dispatchEvent(pasted);
    }, text);
  for (const size of units < 240 ? [units] : [units, 2000]) {
    const shown = { css: "[role=status]", text: `2 armies, ${size} units` };
    note(`free text preview, ${size} units`, await tab.input(() => paste(list(size)), shown));
    await paste("");
    await page.getByText("Your armies will appear here").waitFor();
  }
  await page.goto(battle);
}
