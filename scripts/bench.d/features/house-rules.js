/** A keystroke in the house-rules editor, and a tap that changes the odds. Each includes saving and redrawing the charts. */
export default async function timeHouseRules({ tab, page, note }) {
  const button = (name, scope = page) => scope.getByRole("button", { name, exact: true });
  const openList = () => page.evaluate(() => (location.hash = "#/rules"));
  await openList();
  await button("Copy and change A Tangled Mass").click();
  await button("Tests").click();

  const time = async (dice) => {
    await page.getByRole("textbox", { name: "Name of the test" }).click();
    for (const key of "abcde") note(`House rules keystroke, ${dice}`, await tab.input(() => page.keyboard.press(key)));
    for (const way of ["Lower", "Raise", "Lower", "Raise"]) note(`Odds redrawn, ${dice}`, await tab.tap(button(`${way} Grade C`)));
  };
  await time("D6");
  for (const kind of ["", "reaction "]) {
    await button("3", page.getByRole("group", { name: `Number of ${kind}dice` })).click();
    await page.getByRole("combobox", { name: `Kind of ${kind}die` }).selectOption({ label: "D20" });
  }
  await time("3D20 twice");

  await openList();
  await button("Delete A Tangled Mass (house rules)").click();
}
