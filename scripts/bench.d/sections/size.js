import { spawnSync } from "node:child_process";

export default function size() {
  console.log("\n## Size\n");
  spawnSync("target/pack/debug/pack", ["weigh", "dist"], { stdio: "inherit" });
}
