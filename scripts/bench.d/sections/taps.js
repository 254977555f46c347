import { Table } from "../table.js";

const TAPS_A_ROUND = 5;

export default async function taps({ others, battles, inTurn }) {
  const table = new Table("A tap, in ms: to its paint, its script, and all the main thread's work");
  await inTurn([...others, ...battles], (app) =>
    app.reopen(async (tab) => {
      const note = (kind, { paint, script, busy }) =>
        table.add(others.includes(app) ? app.name : `${app.name}: ${kind}`, { paint, script, busy });
      for (let tap = 0; tap < TAPS_A_ROUND; tap++) await app.taps(tab, note);
    }),
  );
  table.print([["paint", "baseline"], ["paint", "peer"], ["script", "peer"]]);
}
