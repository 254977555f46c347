// Plays a few turns of the samples in dist/, and photographs the result.
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { control, face, tile } from "../../tests/browser/support/battle.js";
import { launchOptions, readyOffline, serve } from "../../tests/browser/support/index.js";

const LANDSCAPE = { width: 1180, height: 820 };
const PORTRAIT = { width: 820, height: 1180 };
const PHONE = { width: 390, height: 844 };

async function chips(page) {
  await control(page, "Try a sample").click();
  await control(page, "Orders to all").click();
  const turns = [
    [[7, 1], [16, 2]],
    [[6, 4], [19, 5]],
    [[2, 6], [22, 4], [3, 3]],
  ];
  for (const [turn, reactions] of turns.entries()) {
    if (turn > 0) await control(page, "End turn").click();
    for (const [unit, reaction] of reactions) {
      await tile(page, unit).click();
      await face(page, "Morale test", 1).click();
      await face(page, "Reaction", reaction).click();
    }
  }
}

async function fatigue(page) {
  await control(page, "Sortlack Wood").click();
  for (const [unit, points] of [[0, 1], [2, 2], [5, 3], [7, 2], [1, 3]]) {
    await tile(page, unit).click();
    for (let point = 0; point < points; point++) await control(page, "Add fatigue").click();
  }
}

/** Each scene is played once, and then shot at each `[file, viewport, theme]`. */
const SCENES = [
  [async () => {}, [["docs/pictures/home.png", LANDSCAPE]]],
  [
    chips,
    [
      ["docs/pictures/battle-chips.png", LANDSCAPE],
      ["docs/pictures/battle-portrait.png", PORTRAIT, "dark"],
      ["public/screenshots/wide.webp", LANDSCAPE],
      ["public/screenshots/narrow.webp", PHONE],
    ],
  ],
  [fatigue, [["docs/pictures/battle-fatigue.png", LANDSCAPE]]],
];

for (const folder of ["docs/pictures", "public/screenshots"]) mkdirSync(folder, { recursive: true });
const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const [play, shots] of SCENES) {
  const page = await browser.newPage({ viewport: LANDSCAPE, reducedMotion: "reduce" });
  await page.goto(site.url);
  await readyOffline(page);
  await play(page);
  await page.mouse.move(0, 0);
  for (const [file, viewport, colorScheme = "light"] of shots) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const picture = sharp(await page.screenshot({ animations: "disabled" }));
    await (file.endsWith(".png") ? picture.png({ compressionLevel: 9 }) : picture.webp({ quality: 70 })).toFile(file);
  }
  await page.close();
}
await browser.close();
await site.stop();
