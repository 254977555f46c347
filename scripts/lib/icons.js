// Draws the app's PNG icons from public/icons/icon.svg.
import { readFile } from "node:fs/promises";
import sharp from "sharp";

const rounded = await readFile("public/icons/icon.svg", "utf8");

/** For systems that cut their own shape: square corners, and the chip scaled to stay clear of the cut. */
const square = (scale) =>
  rounded.replace(' rx="28"', "").replace('id="chip"', `transform="translate(64 64) scale(${scale}) translate(-64 -64)"`);

const icons = [
  ["192", 192, rounded],
  ["512", 512, rounded],
  ["maskable", 512, square(0.72)],
  ["apple-touch", 180, square(0.95)],
];

for (const [name, size, svg] of icons) {
  // Sixteen colours keep the icons small.
  await sharp(Buffer.from(svg), { density: (72 * size) / 128 })
    .png({ palette: true, colours: 16, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(`public/icons/${name}.png`);
}
