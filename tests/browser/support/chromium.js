// Finds the machine's Chromium. Run as a program, it fails if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its full path.");

export const launchOptions = {
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
