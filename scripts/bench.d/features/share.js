import { control } from "../../../tests/browser/support/battle.js";

export default async function share({ tab, page, units, note }) {
  note(`link and QR code, ${units} units`, await tab.tap(control(page, "Share"), { css: ".share-codes" }));
}
