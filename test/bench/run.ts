/**
 * Prints the table of docs/performance.md.
 * `--only PATTERN` runs the parts whose names match. `--keep DIR` keeps the generated repositories there for the next run.
 */

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import * as hooks from "./hooks.ts";
import { benchFindingPlans } from "./plans.ts";
import { benchFreeDay, benchFreeMinute } from "./quota.ts";
import { benchReplay } from "./replay.ts";
import { benchReport } from "./report.ts";
import { keepRepositoriesIn } from "./repositories.ts";
import type { Row } from "./rows.ts";
import { benchTokens } from "./tokens.ts";
import { benchWatcher } from "./watcher.ts";

const PARTS: Record<string, () => Promise<Row[]>> = {
  unarmed: hooks.benchUnarmed,
  "edit-armed": hooks.benchArmedEdit,
  "edit-long-turn": hooks.benchEditInLongTurn,
  "stop-after-edits": hooks.benchStopAfterEdits,
  "stop-after-shell": hooks.benchStopAfterShell,
  "large-reindented": hooks.benchReindented,
  "large-requoted": hooks.benchRequoted,
  "scale-files": hooks.benchManyFiles,
  "scale-pack": hooks.benchLargePack,
  "scale-ignored": hooks.benchIgnoredFiles,
  "scale-transcript": hooks.benchLongTranscript,
  replay: benchReplay,
  "finding-plans": benchFindingPlans,
  watcher: benchWatcher,
  report: benchReport,
  "quota-day": benchFreeDay,
  "quota-minute": benchFreeMinute,
  "quota-tokens": benchTokens,
};

const { values } = parseArgs({ options: { only: { type: "string", default: "" }, keep: { type: "string" } } });
const chosen = Object.entries(PARTS).filter(([name]) => new RegExp(values.only, "i").test(name));
if (chosen.length === 0) {
  console.error(`No part of the bench matches "${values.only}". Its parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
using _ = keepRepositoriesIn(values.keep);

const git = Bun.spawnSync(["git", "--version"]).stdout.toString().trim();
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, ${process.platform} ${process.arch}, Bun ${Bun.version}, ${git}\n`,
);
console.log("| Work | Beside | Medians | Processor time | Ratio | At most | Target |\n|---|---|---|---|---|---|---|");
for (const [, measure] of chosen) {
  for (const { work, beside, detail = "", processor = "", ratio, atMost } of await measure()) {
    const [shown, target] = [ratio.toFixed(ratio < 0.1 ? 3 : 2), ratio <= atMost ? "met" : "**missed**"];
    console.log(`| ${[work, beside, detail, processor, shown, atMost, target].join(" | ")} |`);
  }
}
console.log(`\nThe run took ${Math.round(performance.now() / 1000)} seconds.`);
