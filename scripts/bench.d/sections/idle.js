import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "../table.js";

export default async function idle({ others, battles }) {
  const table = new Table("Five seconds left alone, at full speed");
  for (const app of [...others, battles[0]]) {
    await app.reopen(async (tab) => {
      await app.taps(tab, () => {});
      await sleep(2000);
      const { script, busy, layouts } = await tab.cost(() => sleep(5000));
      table.add(app.name, { "script ms": script, "main thread ms": busy, "layouts and restyles": layouts });
    });
  }
  table.print();
}
