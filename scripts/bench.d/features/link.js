import { control } from "../../../tests/browser/support/battle.js";

/** Receiving: from a pasted link to its preview, and from a photo of a QR code to what it says. */
export default async function timeLink({ tab, page, units, note }) {
  const battle = page.url();
  await control(page, "Share").click();
  const link = await page.locator(".share-link").inputValue();
  const buffer = await page.screenshot({ type: "jpeg" });
  await page.evaluate(() => (location.hash = "#/import"));
  const paste = (text) => page.getByRole("textbox", { name: /^Paste/ }).fill(text);
  await paste("");
  note(`Link preview, ${units} units`, await tab.input(() => paste(link), { css: ".share-tree" }));
  await paste("");
  await control(page, "Scan a QR code").click();
  await page.getByText("The camera is not available").waitFor();
  const choose = () => page.getByLabel("Use a photo").setInputFiles({ name: "code.jpg", mimeType: "image/jpeg", buffer });
  note(`QR photo, ${units} units`, await tab.input(choose, { css: ".share-tree, .share-held .held" }));
  await page.goto(battle);
}
