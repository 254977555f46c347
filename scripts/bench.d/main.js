// The benchmark. Each file in sections/ prints one table, and each in features/ adds rows to the last.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { baseline, peer } from "./app.js";
import { mettle } from "./mettle.js";
import { Tab } from "./tab.js";

const SECTIONS = ["size", "cold", "reopen", "taps", "memory", "idle", "leak", "features"];
const FEATURES = readdirSync(`${import.meta.dirname}/features`).map((file) => file.replace(/\.js$/, ""));

const USAGE = `Usage: scripts/bench [SECTION or FEATURE]... [OPTION]...

Sections (all by default): ${SECTIONS.join(", ")}
Features: ${FEATURES.join(", ")}

  --rounds N          turns that each app takes (5)
  --slowdown N        how many times the CPU is slowed (4)
  --usual             leave out the battles of 240 units, which take minutes to set up
  --no-build          time dist/ as it stands
  --peer FOLDER       another built app to time in the same run, with:
  --peer-first CSS      something on its first screen
  --peer-start SELECTOR what to click to start a game (may be repeated)
  --peer-tap CSS        what to tap in a game`;

const { values: options, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    help: { type: "boolean" },
    rounds: { type: "string", default: "5" },
    slowdown: { type: "string", default: "4" },
    usual: { type: "boolean" },
    "no-build": { type: "boolean" },
    peer: { type: "string" },
    "peer-first": { type: "string" },
    "peer-start": { type: "string", multiple: true, default: [] },
    "peer-tap": { type: "string" },
  },
});

const rounds = Number(options.rounds);
Tab.slowdown = Number(options.slowdown);
const unknown = asked.some((name) => !SECTIONS.includes(name) && !FEATURES.includes(name));
if (options.help || unknown || !(rounds >= 1 && Tab.slowdown >= 1) || (options.peer && !(options["peer-first"] && options["peer-tap"]))) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 2);
}

const named = FEATURES.filter((name) => asked.includes(name));
const sections = SECTIONS.filter((name) => !asked.length || asked.includes(name) || (name === "features" && named.length));
const others = [baseline()];
if (options.peer) {
  others.push(peer({ folder: options.peer, first: options["peer-first"], start: options["peer-start"], tap: options["peer-tap"] }));
}
const battles = mettle(options.usual ? [24] : [24, 240]);

/** Calls `work` for each app in turn, round after round, so that a noisy moment falls on them all alike. */
async function inTurn(apps, work) {
  for (let round = 0; round < rounds; round++) {
    for (const app of apps) await work(app);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}. Chromium at 1180×820, CPU slowed ${Tab.slowdown}×. Medians of ${rounds} rounds.`);
try {
  for (const name of sections) {
    const section = await import(`./sections/${name}.js`);
    await section.default({ others, battles, inTurn, features: named.length ? named : FEATURES });
  }
} finally {
  await Promise.all([...others, ...battles].map((app) => app.close()));
}
