/**
 * How much of real diffs is masked, and how fast. The figures are in docs/privacy.md.
 * `bun test/bench/masking.ts [--show] [--commits N] REPOSITORY...` reads the last commits of each, merges apart.
 * `--show` prints each masked line beside its original, so mind where the output goes.
 */
import { parseArgs } from "node:util";
import { createRedactor } from "../../src/base/secrets/redact.ts";
import { isSecretFile } from "../../src/base/secrets/secret-files.ts";

const { values, positionals } = parseArgs({
  options: { show: { type: "boolean" }, commits: { type: "string", default: "300" } },
  allowPositionals: true,
});
const redact = createRedactor([]);
const total = { lines: 0, masked: 0, chars: 0, ms: 0 };

for (const repository of positionals) {
  const log = ["log", "--no-merges", `-${values.commits}`, "--format=", "--patch", "--no-ext-diff", "--no-textconv"];
  const patches = Bun.spawnSync(["git", "-C", repository, ...log]).stdout.toString();
  for (const patch of patches.split(/^diff --git a\/.* b\//m)) {
    const path = patch.slice(0, patch.indexOf("\n"));
    if (isSecretFile(path)) continue;
    // Files are masked before they are compared, so the signs come off.
    const lines = (patch.match(/^[+ ].*/gm) ?? []).slice(1);
    const text = lines.map((line) => line.slice(1)).join("\n");
    const started = performance.now();
    const masked = redact(text).split("\n");
    total.ms += performance.now() - started;
    total.chars += text.length;
    for (const [nth, line] of lines.entries()) {
      if (line[0] !== "+") continue;
      total.lines++;
      if (masked[nth] === line.slice(1)) continue;
      total.masked++;
      if (values.show) console.log(JSON.stringify([path, line.slice(1), masked[nth]]));
    }
  }
}
const perMegabyte = total.ms / (total.chars / 1e6);
console.error(
  `${total.masked} of ${total.lines} added lines had something masked, at ${perMegabyte.toFixed(0)} ms a megabyte.`,
);
