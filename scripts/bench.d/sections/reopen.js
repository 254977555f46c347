import { Table } from "../table.js";

export default async function reopen({ others, battles, inTurn }) {
  const table = new Table("Reopen a game offline");
  await inTurn([...others, ...battles], (app) => app.reopen((_, ms) => table.add(app.name, { ms })));
  table.print([["ms", "baseline"], ["ms", "peer"]]);
}
