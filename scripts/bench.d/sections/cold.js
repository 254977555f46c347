import { chromium } from "@playwright/test";
import { LAUNCH, TABLET } from "../app.js";
import { Tab } from "../tab.js";
import { Table } from "../table.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** When the page first showed anything, and how much it had fetched by the time that it worked. */
function loading(started) {
  const fetched = performance.getEntries().filter((entry) => entry.responseEnd <= started);
  return {
    "first paint ms": performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? started,
    "fetched kB": fetched.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000,
  };
}

export default async function cold({ others, battles, inTurn }) {
  const table = new Table("Cold start to a working first screen, at 1.6 Mbit/s and 150 ms");
  const browser = await chromium.launch(LAUNCH);
  await inTurn([...others, battles[0]], async (app) => {
    const context = await browser.newContext(TABLET);
    const tab = await Tab.open(context, app.first);
    await tab.cdp.send("Network.enable");
    await tab.cdp.send("Network.emulateNetworkConditions", NETWORK);
    const url = await app.url();
    const ms = await tab.slowly(() => tab.load(url));
    table.add(app === battles[0] ? "Mettle" : app.name, { ms, ...(await tab.page.evaluate(loading, ms)) });
    await context.close();
  });
  await browser.close();
  table.print([["ms", "baseline"], ["ms", "peer"]]);
}
