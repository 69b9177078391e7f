/** Prints the table of docs/performance.md. `npm run bench -- armed watcher` runs only those parts. */
import { cpus } from "node:os";
import { benchArmed, benchScale, benchUnarmed, type Row } from "./hooks.ts";
import { benchWatcher } from "./watcher.ts";

const PARTS: Record<string, () => Promise<Row[]>> = {
  unarmed: benchUnarmed,
  armed: benchArmed,
  scale: benchScale,
  watcher: benchWatcher,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`The bench has no part "${unknown}". Its parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const git = Bun.spawnSync(["git", "--version"]).stdout.toString().trim();
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, ${process.platform} ${process.arch}, Bun ${Bun.version}, ${git}\n`,
);
console.log("| Work | Beside | Medians | Ratio | At most | Target |\n|---|---|---|---|---|---|");
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { work, beside, detail = "", ratio, atMost } of await measure()) {
    const target = ratio <= atMost ? "met" : "**missed**";
    console.log(`| ${[work, beside, detail, ratio.toFixed(ratio < 0.1 ? 3 : 2), atMost, target].join(" | ")} |`);
  }
}
