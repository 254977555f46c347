import { play } from "../mettle.js";
import { Table } from "../table.js";

export default async function leak({ battles }) {
  const table = new Table("Actions, each undone");
  await battles[0].reopen(async (tab) => {
    await play(tab.page, 500, { undo: true });
    table.add("after 500", await tab.holdings());
    await play(tab.page, 5000, { undo: true });
    table.add("after 5,000 more", await tab.holdings());
  });
  table.print();
}
