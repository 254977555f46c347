import { Table } from "../table.js";

export default async function memory({ battles }) {
  const table = new Table("Memory, with the battle reopened and played");
  for (const app of battles) {
    await app.reopen(async (tab) => {
      await app.taps(tab, () => {});
      const held = await tab.holdings();
      table.add(app.name, { "total MB": held["wasm MB"] + held["heap MB"], ...held });
    });
  }
  table.print();
}
